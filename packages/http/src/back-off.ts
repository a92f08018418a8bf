import { retryAfterOf, type BackOff } from '@retrykit/core';
import { HttpStatusError } from './failure.js';
import type { FetchOptions } from './options.js';

const JITTER = 0.2;

/** The options for delays, under our names. */
export type Delays = Pick<FetchOptions, 'delay' | 'multiplier' | 'maxDelay' | 'backOff'>;

/** The fetch's delays, which a server's hints may replace. */
export function createBackOff(delays: Delays, takesHints: boolean): BackOff {
  const { backOff = intervalBackOff(delays) } = delays;
  return takesHints ? withServerHints(backOff) : backOff;
}

function intervalBackOff({ delay = 250, multiplier = 2, maxDelay = Infinity }: Delays): BackOff {
  const cap = Math.min(maxDelay, Number.MAX_SAFE_INTEGER);
  return {
    start() {
      let next = delay;
      return {
        nextBackOff() {
          const base = Math.min(next, cap);
          next = base * multiplier;
          const [low, high] = [Math.round(base * (1 - JITTER)), Math.min(base * (1 + JITTER), cap)];
          return Math.min(Math.round(low + Math.random() * (high - low)), high);
        },
      };
    },
  };
}

/** Replaces each delay with the server's hint, except for a second hint of 0 in a row. */
function withServerHints(backOff: BackOff): BackOff {
  return {
    start() {
      const delays = backOff.start();
      let previous: number | undefined;
      return {
        nextBackOff(error) {
          const delay = delays.nextBackOff(error);
          const hint = error instanceof HttpStatusError ? retryAfterOf(error) : undefined;
          const isRepeatedZero = hint === 0 && previous === 0;
          previous = hint;
          // Pass `STOP` and invalid delays on unchanged.
          return delay >= 0 && delay < Infinity && !isRepeatedZero ? (hint ?? delay) : delay;
        },
      };
    },
  };
}
