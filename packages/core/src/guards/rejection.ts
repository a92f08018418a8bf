/** The failure of a call that a `ConcurrencyLimiter` or a `RateLimiter` had no room for. */
export class InvocationRejectedError extends Error {
  /** Always `'InvocationRejectedError'`. */
  override readonly name = 'InvocationRejectedError';
  /** Milliseconds until there may be room, where that is known. */
  readonly retryAfter: number | undefined;

  /** Describes a refused call. */
  constructor(message?: string, options?: ErrorOptions, retryAfter?: number) {
    super(message, options);
    this.retryAfter = retryAfter;
  }
}
