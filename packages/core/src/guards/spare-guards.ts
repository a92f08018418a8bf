import type { RetryGuard } from '../api/guard.js';
import { propertyOf } from '../options/objects.js';
import { LinkedQueue, type QueueNode } from '../runtime/linked-queue.js';

/** What dropping a guard would lose: nothing, what it remembers, an open circuit, or a limit. */
export type Worth = 'idle' | 'remembering' | 'open' | 'limiting';

/** From the least to the most. A guard that is worth the most is never dropped. */
const WORTHS: readonly Worth[] = ['idle', 'remembering', 'open', 'limiting'];

/** The key under which a built-in guard gives its {@link Worth}. */
export const WORTH = Symbol('worth');

/** A guard, and its place among the spare ones while no run is using it. */
export interface Spare {
  readonly guard: RetryGuard;
  node?: QueueNode<this> | undefined;
}

/** The guards of a `perKey` that no run is using. It finds the one to drop in constant time. */
export class SpareGuards<S extends Spare> {
  /** Those whose worth has not been asked since their last use, oldest first. */
  readonly #unsorted = new LinkedQueue<S>();
  readonly #sorted = {
    idle: new LinkedQueue<S>(),
    remembering: new LinkedQueue<S>(),
    open: new LinkedQueue<S>(),
    limiting: new LinkedQueue<S>(),
  };

  add(spare: S): void {
    spare.node = this.#unsorted.push(spare);
  }

  remove({ node }: S): void {
    node?.queue?.remove(node);
  }

  /** Takes out the one that is worth least, unless all are still limiting calls. */
  takeLeast(): S | undefined {
    const { idle, limiting } = this.#sorted;
    // A limit ends by itself. Looking at two for each new key finds them faster than they come.
    for (let looks = 0; looks < 2 && limiting.first; looks++) this.#sort(limiting.shift()!);
    while (!idle.first && this.#unsorted.first) this.#sort(this.#unsorted.shift()!);
    for (const [place, worth] of WORTHS.slice(0, -1).entries()) {
      for (let spare; (spare = this.#sorted[worth].shift());) {
        // It may be worth more by now, as a breaker is that has been isolated.
        if (WORTHS.indexOf(worthOf(spare.guard)) <= place) return spare;
        this.#sort(spare);
      }
    }
    return undefined;
  }

  #sort(spare: S): void {
    spare.node = this.#sorted[worthOf(spare.guard)].push(spare);
  }
}

function worthOf(guard: RetryGuard): Worth {
  return (propertyOf(guard, WORTH) as Worth) ?? (guard.isIdle === false ? 'remembering' : 'idle');
}
