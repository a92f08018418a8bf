import type { RetryGuard } from '../api/guard.js';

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

/** A rate limiter's refusal of a call that would have to wait this long, behind so many others. */
export function refuseForRate(wait: number, waiting: number): RetryGuard.Refusal {
  const message = `The rate limit has no room for ${Math.ceil(wait)} ms, with ${waiting} waiting`;
  return { reason: 'rate-limit', error: new InvocationRejectedError(message, undefined, wait) };
}
