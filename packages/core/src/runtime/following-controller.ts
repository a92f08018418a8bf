import { findAborted } from './abort.js';
import { Race } from './race.js';

/** An abort controller that also aborts with any of some other signals, while it follows them. */
export class FollowingController {
  readonly followed: readonly AbortSignal[];
  readonly #controller = new AbortController();
  #race: Race | undefined;

  constructor(followed: readonly AbortSignal[]) {
    this.followed = followed;
  }

  get signal(): AbortSignal {
    return this.#controller.signal;
  }

  abort(reason: unknown): void {
    this.stopFollowing();
    this.#controller.abort(reason);
  }

  follow(): void {
    const aborted = findAborted(this.followed);
    if (aborted) this.abort(aborted.reason);
    else this.#race = new Race(this.followed, Infinity, (first) => this.abort(first!.reason));
  }

  stopFollowing(): void {
    this.#race?.cancel();
  }
}
