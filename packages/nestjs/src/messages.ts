import { GRACE_PERIOD, Race, type GracePeriod } from '@retrykit/core/internal';
import type { ModuleSettings } from './options.js';
import { RequestScope } from './request-scope.js';

/** The messages of one app, from brokers and WebSockets. It gives each a scope. */
export class Messages {
  readonly #settings: ModuleSettings;
  readonly #gracePeriod: GracePeriod;
  /** Each with the function that tells a shutdown of its answer, if one is waiting for that. */
  readonly #unanswered = new Map<RequestScope, (() => void) | undefined>();

  constructor(settings: ModuleSettings, gracePeriod: GracePeriod) {
    this.#settings = settings;
    this.#gracePeriod = gracePeriod;
  }

  /** The scope for a message that has come. */
  open(): RequestScope {
    const { retryNested, onRetry, listeners, maxRetries } = this.#settings;
    const options = {
      retryNested,
      onRetry,
      listeners,
      maxRetries,
      [GRACE_PERIOD]: this.#gracePeriod,
    };
    const scope = new RequestScope(options);
    this.#unanswered.set(scope, undefined);
    return scope;
  }

  /** The handler in this scope has given its first value, or has ended. */
  onAnswer(scope: RequestScope): void {
    this.#unanswered.get(scope)?.();
    this.#unanswered.delete(scope);
  }

  /**
   * Waits for the handlers that are retrying, at most until the grace period is over. Unlike an HTTP
   * server, a transport closes without waiting for them.
   */
  async finishRetries(): Promise<void> {
    const retrying = [...this.#unanswered.keys()].filter(({ endings }) => endings.hasRetried);
    await Promise.all(retrying.map((scope) => this.#untilAnswered(scope)));
  }

  #untilAnswered(scope: RequestScope): Promise<unknown> | undefined {
    const { drain } = this.#gracePeriod;
    if (drain.aborted) return undefined;
    return new Promise((resolve) => {
      const race = new Race([drain], Infinity, resolve);
      this.#unanswered.set(scope, () => race.finish(undefined));
    });
  }
}
