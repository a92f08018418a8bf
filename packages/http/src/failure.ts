import { isAccountError } from '@retrykit/core';
import { networkVerdictOf } from '@retrykit/core/internal';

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
      /** For a 429, or your own `shouldRetry`: the text that came within 64 KiB and 1 second, if any. */
      readonly body?: string | undefined;
      /** True for a 409 to a keyed request whose earlier attempt may still be in progress. */
      readonly mayBeInProgress?: boolean | undefined;
    };

const TRANSIENT_CLIENT_ERRORS = [408, 425, 429];

/**
 * Accepts transient network failures, the statuses 408, 425, 429 and 5xx, and a 409 that
 * may mean "in progress", but no 429 for a used-up credit. A server overrules the status with `x-should-retry` or
 * `stripe-should-retry`, and Restate by marking a response as a handler's final outcome.
 */
export function defaultShouldRetry(failure: HttpFailure): boolean {
  if (failure.kind === 'network') return networkVerdictOf(failure.error) !== 'neither';
  const { status, headers, body, mayBeInProgress = false } = failure;
  const restateSource = headers.get('x-restate-error-source')?.toLowerCase();
  // Restate waits for a keyed call that is in progress, so its 409 never means that.
  if (restateSource === 'invocation' || (restateSource && status === 409)) return false;
  if (status === 429 && isAccountError({ responseBody: body })) return false;
  const isTransient = TRANSIENT_CLIENT_ERRORS.includes(status) || (status >= 500 && status <= 599);
  return retryAdviceOf(headers) ?? (mayBeInProgress || isTransient);
}

/** Whether the server asks for a retry or against one, if it says. */
export function retryAdviceOf(headers: Headers): boolean | undefined {
  const text = (headers.get('x-should-retry') ?? headers.get('stripe-should-retry'))?.toLowerCase();
  return text === 'true' || text === 'false' ? text === 'true' : undefined;
}

/**
 * How listeners, guards and back-offs see a response that deserves a retry. The caller of fetch
 * never sees it, and gets the response.
 */
export class HttpStatusError extends Error {
  /** Always `'HttpStatusError'`. */
  override readonly name = 'HttpStatusError';
  /** The response's status. */
  readonly status: number;
  /** The status again, so that a number can match it, as in `BackOff.byError`. */
  readonly code: number;
  readonly #headers: Headers;
  readonly #body: string | undefined;

  /** Describes a response. */
  constructor({ status, headers }: Pick<Response, 'status' | 'headers'>, body?: string) {
    super(`HTTP ${status}`);
    this.status = this.code = status;
    this.#headers = headers;
    this.#body = body;
  }

  /** The response's headers, which logging the error does not print. */
  get headers(): Headers {
    return this.#headers;
  }

  /** As much of the response's text as was read, which logging does not print either. */
  get responseBody(): string | undefined {
    return this.#body;
  }
}
