import { currentScope, type ScopedCall } from '@retrykit/core/internal';
import { outsideRetryScope, withRetryScope, type RetryScopeOptions } from '@retrykit/core/scope';
import { Endings } from './endings.js';

/** The scope of one request or message. It is open for as long as a response or handler holds it. */
export class RequestScope {
  readonly endings = new Endings();

  readonly #options: RetryScopeOptions;
  readonly #deadline: number;
  #holders = 0;
  #scope: ScopedCall | undefined;
  #close: (() => void) | undefined;

  /** `timeout` counts from now, and is in milliseconds. */
  constructor(options: RetryScopeOptions & { timeout?: number | undefined }) {
    this.#options = { ...options, listeners: [...(options.listeners ?? []), this.endings] };
    this.#deadline = performance.now() + (options.timeout || Infinity);
  }

  /** The signal that cancels the request's runs, if it has one. */
  get signal(): AbortSignal | undefined {
    return this.#options.signal;
  }

  /** The runs that have given up in it. */
  get giveUps(): ScopedCall['link']['giveUps'] {
    return this.#scope?.link.giveUps;
  }

  /** Opens the scope or keeps it open, until the returned function is called. */
  hold(): () => void {
    if (this.#holders++ === 0) this.#open();
    return () => {
      if (--this.#holders === 0) this.#close!();
    };
  }

  /** Calls `work` in the scope, which must have been opened. */
  enter<T>(work: () => T): T {
    return this.#scope!.reenter(work);
  }

  /** Called again for a handler that starts after its client has left. */
  #open(): void {
    const left = Math.max(this.#deadline - performance.now(), Number.MIN_VALUE);
    const options = { ...this.#options, timeout: left < Infinity ? left : this.#options.timeout };
    // A request that this app makes to itself in memory must not inherit its caller's scope.
    void outsideRetryScope(() =>
      withRetryScope(options, () => {
        this.#scope = currentScope();
        return new Promise<void>((resolve) => (this.#close = resolve));
      }),
    );
  }
}
