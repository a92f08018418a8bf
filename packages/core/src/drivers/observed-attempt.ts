import type { Attempt, Operation } from '../engine/attempts/attempt.js';
import { failed, succeeded, type Outcome } from '../engine/steps/outcome.js';
import { ignore } from '../runtime/promises.js';
import { observeUntil, whenKnown, type Observer, type Subscriber } from './observable-source.js';

/** An attempt that is one subscription to a source, and lasts as long as that. */
export class ObservedAttempt {
  readonly attempt: Attempt;
  /** Whether the run has taken its first item, or its end if it had none. */
  hasDelivered = false;
  /** True until {@link start} has returned. */
  isStarting = true;

  readonly #subscriber: Subscriber;
  readonly #report: (observed: ObservedAttempt, outcome: Outcome) => void;
  readonly #subscription = new AbortController();
  #endWork: (error: unknown) => void = ignore;

  /** `report` is told of the first item or the end, and of any failure. */
  constructor(
    attempt: Attempt,
    subscriber: Subscriber,
    report: (observed: ObservedAttempt, outcome: Outcome) => void,
  ) {
    this.attempt = attempt;
    this.#subscriber = subscriber;
    this.#report = report;
  }

  /** Subscribes to what `open` gives. Items are passed on synchronously. */
  start(open: Operation): void {
    const { attempt } = this;
    const observer: Observer = {
      next: (item) => this.#accept(item) && this.#subscriber.next(item),
      complete: () => this.#accept(undefined) && this.#subscriber.complete(),
      error: (error) => this.#fail(error),
    };
    const work = (): Promise<unknown> =>
      // This promise never resolves: the first item is reported synchronously, through `#accept`.
      new Promise((_resolve, reject) => {
        this.#endWork = reject;
        attempt.signal.addEventListener('abort', () => this.#interrupt());
        const subscribing = whenKnown(open.attempt(attempt), (source) =>
          observeUntil(this.#subscription.signal, source, observer),
        );
        Promise.resolve(subscribing).catch(reject);
      });
    attempt.start({ attempt: work }).catch((error: unknown) => this.#fail(error));
    this.isStarting = false;
  }

  /** The run has taken the first item. */
  deliver(): void {
    this.hasDelivered = true;
  }

  /** Unsubscribes, and ends the attempt as a success unless it has ended otherwise. */
  stop(): void {
    this.attempt.end('success');
    this.#unsubscribe();
  }

  #accept(item: unknown): boolean {
    if (this.hasDelivered) return true;
    this.attempt.keepOpen();
    this.#report(this, succeeded(item));
    if (!this.hasDelivered) this.#unsubscribe();
    return this.hasDelivered;
  }

  #fail(error: unknown): void {
    if (this.#subscription.signal.aborted) return;
    this.#unsubscribe();
    this.#report(this, failed(error));
  }

  #interrupt(): void {
    // Before the first item, the attempt's own race reports this.
    if (this.hasDelivered) this.#fail(this.attempt.signal.reason);
  }

  #unsubscribe(): void {
    this.#subscription.abort(null);
    this.#endWork(undefined);
  }
}
