/** An item's entry in a {@link LinkedQueue}. */
export interface QueueNode<T> {
  readonly item: T;
  /** None once the item has left. */
  queue: LinkedQueue<T> | undefined;
  previous: QueueNode<T> | undefined;
  next: QueueNode<T> | undefined;
}

/** A first-in first-out queue that an item can leave from anywhere, all in constant time. */
export class LinkedQueue<T> {
  size = 0;
  #first: QueueNode<T> | undefined;
  #last: QueueNode<T> | undefined;

  get first(): T | undefined {
    return this.#first?.item;
  }

  nodeAt(end: 'first' | 'last'): QueueNode<T> | undefined {
    return end === 'first' ? this.#first : this.#last;
  }

  push(item: T): QueueNode<T> {
    const node = { item, queue: this, previous: this.#last, next: undefined };
    if (this.#last) this.#last.next = node;
    else this.#first = node;
    this.#last = node;
    this.size++;
    return node;
  }

  shift(): T | undefined {
    const first = this.#first;
    if (first) this.remove(first);
    return first?.item;
  }

  /** Takes out an item that is still in the queue. */
  remove(node: QueueNode<T>): void {
    const { previous, next } = node;
    // A removed node must not keep its neighbours from being garbage-collected.
    node.queue = node.previous = node.next = undefined;
    if (previous) previous.next = next;
    else this.#first = next;
    if (next) next.previous = previous;
    else this.#last = previous;
    this.size--;
  }
}
