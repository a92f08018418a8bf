import type { Attempt } from '@retrykit/core/internal';
import type { HttpStatusError } from './failure.js';

/** The result of an attempt that got a response. */
export interface Reply {
  response: Response;
  readonly attempt: Attempt;
  /** How listeners, guards and the back-off see the response, if it counts as a failure. */
  readonly error?: HttpStatusError | undefined;
}
