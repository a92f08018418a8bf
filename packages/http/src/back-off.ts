import { retryAfterOf, type BackOff } from '@retrykit/core';
import { HttpStatusError } from './failure.js';
import type { FetchOptions } from './options.js';

const JITTER = 0.2;

/** The delays of a fetch with these options, which a server's hints may replace. */
export function createBackOff(options: FetchOptions, takesHints: boolean): BackOff {
  const { backOff = intervalBackOff(options) } = options;
  return takesHints ? withServerHints(backOff) : backOff;
}

function intervalBackOff(options: FetchOptions): BackOff {
  const { initialInterval = 250, exponentiationFactor = 2, maxInterval = 3000 } = options;
  const cap = Math.min(maxInterval, Number.MAX_SAFE_INTEGER);
  return {
    start() {
      let next = initialInterval;
      return {
        nextBackOff() {
          const base = Math.min(next, cap);
          next = base * exponentiationFactor;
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
