/** What went wrong in an attempt: no usable response came, or one outside 200 to 299 did. */
export type HttpFailure =
  | {
      /** The request or a buffered body failed, or `attemptTimeout` passed. */
      readonly kind: 'network';
      /** What fetch rejected with, or an `AttemptTimeoutError`. */
      readonly error: unknown;
    }
  | {
      /** The server answered. */
      readonly kind: 'response';
      /** The response's status. */
      readonly status: number;
      /** The response's headers. */
      readonly headers: Headers;
      /** For a custom rule: as much of the text as came within 64 KiB and 1 second, if any. */
      readonly body?: string | undefined;
    };

const TRANSIENT_CLIENT_ERRORS = [408, 425, 429];

/**
 * Accepts network failures and the statuses 408, 425, 429 and 5xx, except where Restate marks the
 * response as a handler's final outcome.
 */
export function defaultShouldRetry(failure: HttpFailure): boolean {
  if (failure.kind === 'network') return true;
  const { status, headers } = failure;
  if (headers.get('x-restate-error-source')?.toLowerCase() === 'invocation') return false;
  return TRANSIENT_CLIENT_ERRORS.includes(status) || (status >= 500 && status <= 599);
}

/**
 * How listeners, guards and back-offs see a response that deserves a retry. The caller of fetch
 * never does: it gets the response.
 */
export class HttpStatusError extends Error {
  /** Always `'HttpStatusError'`. */
  override readonly name = 'HttpStatusError';
  /** The response's status. */
  readonly status: number;
  /** The status again, so that a number can match it, as in `BackOff.byError`. */
  readonly code: number;
  readonly #headers: Headers;

  /** Describes a response. */
  constructor({ status, headers }: Pick<Response, 'status' | 'headers'>) {
    super(`HTTP ${status}`);
    this.status = this.code = status;
    this.#headers = headers;
  }

  /** The response's headers, which logging the error does not print. */
  get headers(): Headers {
    return this.#headers;
  }
}
