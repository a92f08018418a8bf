/** An item's place in a {@link LinkedQueue}. */
export interface Place<T> {
  readonly item: T;
  /** None once the item has left. */
  queue: LinkedQueue<T> | undefined;
  ahead: Place<T> | undefined;
  behind: Place<T> | undefined;
}

/** A first-in first-out queue that an item can leave from anywhere, all in constant time. */
export class LinkedQueue<T> {
  size = 0;
  #first: Place<T> | undefined;
  #last: Place<T> | undefined;

  get first(): T | undefined {
    return this.#first?.item;
  }

  push(item: T): Place<T> {
    const place = { item, queue: this, ahead: this.#last, behind: undefined };
    if (this.#last) this.#last.behind = place;
    else this.#first = place;
    this.#last = place;
    this.size++;
    return place;
  }

  shift(): T | undefined {
    const first = this.#first;
    if (first) this.remove(first);
    return first?.item;
  }

  /** Takes out an item that is still in the queue. */
  remove(place: Place<T>): void {
    const { ahead, behind } = place;
    // A place that has left must not keep the others from being collected.
    place.queue = place.ahead = place.behind = undefined;
    if (ahead) ahead.behind = behind;
    else this.#first = behind;
    if (behind) behind.ahead = ahead;
    else this.#last = ahead;
    this.size--;
  }
}
