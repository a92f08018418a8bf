import { causeChain, hasMethod, isObject, wrongType } from '@retrykit/core/internal';
import type { RequestSummary } from './gate.js';
import type { RetryingFetchOptions } from './options.js';

/** The second argument of a retrying fetch: that of fetch, and more. */
export interface RetryingRequestInit extends RequestInit {
  /** Sets the `Idempotency-Key` header, which lets any method be retried. */
  idempotencyKey?: string | undefined;
  /** `false` sends the request once. Options override the fetch's, for this request. */
  retry?: RetryingFetchOptions | boolean | undefined;
  /** Fetch requires `'half'` beside a streamed body. */
  duplex?: 'half';
}

/** A call of fetch, with what its caller could still change copied. */
export interface OutgoingRequest extends RequestSummary {
  readonly input: string | Request;
  readonly init: RetryingRequestInit;
  readonly signal: AbortSignal | undefined;
}

// Node's fetch reports these like network failures, though the request never left.
const INVALID_REQUEST_CODES: readonly unknown[] = [
  'UND_ERR_INVALID_ARG',
  'UND_ERR_NOT_SUPPORTED',
  'UND_ERR_REQ_CONTENT_LENGTH_MISMATCH',
];

/** Reads fetch's arguments as fetch would. */
export function readRequest(
  resource: string | URL | Request,
  given: RetryingRequestInit | undefined,
): OutgoingRequest {
  const request = isObject(resource) && 'url' in resource ? (resource as Request) : undefined;
  const url = request?.url ?? String(resource);
  const { idempotencyKey, retry, ...init } = copyMembers(given);
  const headers = new Headers(init.headers ?? request?.headers);
  setIdempotencyKey(headers, idempotencyKey);
  // Fetch forgets a Request's referrer unless init is empty, and ours never is.
  if (request && Object.keys(init).length === 0) {
    init.referrer = request.referrer;
    init.referrerPolicy = request.referrerPolicy;
  }
  return {
    input: request ?? url,
    init: { ...init, headers },
    method: String(init.method ?? request?.method ?? 'GET').toUpperCase(),
    url,
    headers,
    signal: (init.signal === undefined ? request?.signal : init.signal) ?? undefined,
  };
}

/** True for a body that can be read only once. */
export function isStream(body: unknown): boolean {
  return hasMethod(body, 'getReader') || hasMethod(body, Symbol.asyncIterator);
}

/**
 * Whether fetch failed because of the request itself. Asked only after a failure, since making a
 * `Request` costs a good share of a whole call on a fast network.
 */
export function isMalformed(
  { input, url, method, init }: OutgoingRequest,
  error: unknown,
): boolean {
  if (causeChain(error).some(({ code }) => INVALID_REQUEST_CODES.includes(code))) return true;
  try {
    const inherited = typeof input !== 'string' && input.body ? '' : null;
    const body = isStream(init.body) ? new ReadableStream() : (init.body ?? inherited);
    return !/^https?:/.test(new Request(url, { ...init, method, body, signal: null }).url);
  } catch {
    return true;
  }
}

/** Fetch reads inherited members too, as of a `Request` given as its second argument. */
function copyMembers(given: RetryingRequestInit | undefined): RetryingRequestInit {
  const copy: Record<string, unknown> = {};
  for (const key in given) copy[key] = given[key as keyof RetryingRequestInit];
  return copy;
}

function setIdempotencyKey(headers: Headers, key: unknown): void {
  if (key === undefined || key === null) return;
  // Every object would spell "[object Object]", and make different requests pass for one.
  if (typeof key !== 'string' && !Number.isSafeInteger(key)) {
    throw wrongType('idempotencyKey', 'text', key);
  }
  const text = String(key).trim();
  if (/[^ -~]/.test(text)) throw new TypeError('idempotencyKey must be printable ASCII text');
  if (text) headers.set('idempotency-key', text);
}
