import { findAborted } from './abort.js';
import type { FollowingController } from './following-controller.js';
import { Race } from './race.js';

const controllersByOwner = new WeakMap<object, FollowingController>();
let collectedOwners: FinalizationRegistry<Race> | undefined;

/** Forwards aborts to a controller after its attempt, without keeping that controller alive. */
export class WeakFollower {
  /** A strong reference to the controller. Set it while the signal has listeners. */
  keptAlive: FollowingController | undefined;
  readonly #controller: WeakRef<FollowingController>;

  constructor(controller: FollowingController) {
    this.#controller = new WeakRef(controller);
  }

  /** Forwards aborts until `owner` is garbage-collected. */
  followWhileAlive(owner: object): void {
    const controller = this.#controller.deref()!;
    const { followed, signal } = controller;
    if (followed.length === 0 || signal.aborted) return;
    if (findAborted(followed)) return controller.follow();
    const race = new Race(followed, Infinity, this.#abort.bind(this));
    controllersByOwner.set(owner, controller);
    (collectedOwners ??= new FinalizationRegistry(cancel)).register(owner, race);
  }

  #abort(first: AbortSignal | undefined): void {
    this.#controller.deref()?.abort(first!.reason);
  }
}

function cancel(race: Race): void {
  race.cancel();
}
