import type { Member } from './members.js';

/** A call that waits in the queue of one target's guards, and would take another if it were free. */
export class Waiter {
  isOutdated = false;

  readonly #all: Set<Waiter>;
  readonly #queuedAt: Member;
  readonly #accepts: (member: Member) => boolean;
  /** Set while it is ready for an offer. */
  #resolve: ((member: Member) => void) | undefined;
  #offered: Member | undefined;

  /** Joins `all`, which holds a pool's waiters in the order that they came. */
  constructor(all: Set<Waiter>, queuedAt: Member, accepts: (member: Member) => boolean) {
    this.#all = all.add(this);
    this.#queuedAt = queuedAt;
    this.#accepts = accepts;
  }

  /** Offers a target, whose attempt has just ended, to the first waiter that would take it. */
  static offer(all: Set<Waiter>, member: Member): void {
    for (const waiter of all) {
      if (!waiter.#resolve || !waiter.#accepts(member)) continue;
      waiter.#resolve((waiter.#offered = member));
      waiter.#resolve = undefined;
      return;
    }
  }

  /** Wakes all that wait for a target that is down, so that they choose again. */
  static wake(all: Set<Waiter>, now: number): void {
    for (const waiter of all) {
      if (waiter.#queuedAt.health.isUpAt(now)) continue;
      waiter.isOutdated = true;
      waiter.#resolve?.(waiter.#queuedAt);
      waiter.#resolve = undefined;
    }
  }

  /** Resolves with the next target that is offered to it, or with its own if it is woken. */
  nextOffer(): Promise<Member> {
    this.#offered = undefined;
    return new Promise((resolve) => (this.#resolve = resolve));
  }

  /** Stops waiting, and passes on the latest offer unless that is the target which it has `taken`. */
  leave(taken: Member | undefined): void {
    this.#all.delete(this);
    if (this.#offered && this.#offered !== taken) Waiter.offer(this.#all, this.#offered);
  }
}
