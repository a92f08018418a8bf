import { findAborted } from './abort.js';
import { Race } from './race.js';

/** How a race reaches its controller: weakly, and strongly too while the signal has listeners. */
interface Handle {
  readonly weak: WeakRef<FollowingController>;
  strong: FollowingController | undefined;
}

const keptBy = new WeakMap<object, FollowingController>();
let owners: FinalizationRegistry<Race> | undefined;

/** An abort controller that also aborts with any of some other signals, while it follows them. */
export class FollowingController {
  readonly #controller = new AbortController();
  readonly #others: readonly AbortSignal[];
  #race: Race | undefined;
  #listeners: Set<unknown> | undefined;
  #handle: Handle | undefined;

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
    if (this.#others.length === 0 || this.signal.aborted) return;
    if (findAborted(this.#others)) return this.follow();
    this.#handle = { weak: new WeakRef(this), strong: this.#listeners?.size ? this : undefined };
    this.#race = raceFor(this.#handle, this.#others);
    keptBy.set(owner, this);
    (owners ??= new FinalizationRegistry((race) => race.cancel())).register(owner, this.#race);
  }

  /** After {@link countListeners}: follows for as long as anybody holds or listens to the signal. */
  followWhileListenedTo(): void {
    if (this.#listeners) this.followWhileAlive(this.signal);
  }

  /** A signal does not tell whether it has listeners. `AbortSignal.any` knows, but leaks on Node 20. */
  countListeners(): void {
    if (this.#listeners) return;
    const [{ signal }, listeners] = [this, (this.#listeners = new Set())];
    for (const method of ['addEventListener', 'removeEventListener'] as const) {
      const native = signal[method];
      const value = (...args: Parameters<typeof native>): void => {
        listeners[method === 'addEventListener' ? 'add' : 'delete'](args[1]);
        if (this.#handle) this.#handle.strong = listeners.size > 0 ? this : undefined;
        native.apply(signal, args);
      };
      Object.defineProperty(signal, method, { value, writable: true, configurable: true });
    }
  }
}

/** Apart from the class, so that the callback holds nothing but the handle. */
function raceFor(handle: Handle, signals: readonly AbortSignal[]): Race {
  return new Race(signals, Infinity, (first) => handle.weak.deref()?.abort(first!.reason));
}
