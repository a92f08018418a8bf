import { findAborted } from './abort.js';
import { Race } from './race.js';

let owners: FinalizationRegistry<FollowingController> | undefined;

/** An abort controller that also aborts with any of some other signals, while it follows them. */
export class FollowingController {
  readonly #controller = new AbortController();
  readonly #others: readonly AbortSignal[];
  #race: Race | undefined;

  constructor(others: readonly AbortSignal[]) {
    this.#others = others;
  }

  get signal(): AbortSignal {
    return this.#controller.signal;
  }

  abort(reason: unknown): void {
    this.stopFollowing();
    this.#controller.abort(reason);
  }

  follow(): void {
    const aborted = findAborted(this.#others);
    if (aborted) this.abort(aborted.reason);
    else this.#race = new Race(this.#others, Infinity, (first) => this.abort(first!.reason));
  }

  stopFollowing(): void {
    this.#race?.cancel();
  }

  /** Nothing tells when a body has been read, so as in fetch itself, collecting it is the end. */
  followWhileAlive(owner: object): void {
    if (this.#others.length === 0) return;
    this.follow();
    owners ??= new FinalizationRegistry((controller) => controller.stopFollowing());
    owners.register(owner, this);
  }
}
