import type { Attempt } from '@retrykit/core/internal';
import type { HttpStatusError } from './failure.js';
import { cancel, detach } from './response-body.js';

/** The result of an attempt that got a response. */
export interface Reply {
  response: Response;
  readonly attempt: Attempt;
  /** How listeners, guards and the back-off see the response, if it counts as a failure. */
  readonly error?: HttpStatusError | undefined;
}

/** Tells the engine what to do with replies. A run that gives up returns its last one. */
export const REPLY_HANDLING = {
  failsWith: 'last-outcome',
  failureOf: (reply: unknown) => (reply as Reply).error,
  discard: (reply: unknown) => cancel((reply as Reply).response),
  beforeWait(reply: unknown): void {
    (reply as Reply).response = detach((reply as Reply).response);
  },
} as const;
