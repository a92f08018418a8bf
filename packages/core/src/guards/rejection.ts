import type { RetryGuard } from '../api/guard.js';
import type { Stop } from '../engine/decisions/stop.js';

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
  return refuse('The rate limit has no room', wait, waiting);
}

/** The same during a pause, which no higher limit would shorten. */
export function refuseForPause(wait: number, waiting: number): Stop {
  const explanation = 'A RateLimiter is paused, since the server has asked for a wait';
  return { ...refuse('A server’s hint has paused calls', wait, waiting), explanation };
}

function refuse(cause: string, wait: number, waiting: number): RetryGuard.Refusal {
  const message = `${cause} for ${Math.ceil(wait)} ms, with ${waiting} waiting`;
  return { reason: 'rate-limit', error: new InvocationRejectedError(message, undefined, wait) };
}
