import {
  causeChain,
  hasMethod,
  isObject,
  isPlainObject,
  readSignal,
  wrongType,
} from '@retrykit/core/internal';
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

// Node's fetch reports these like network failures, though the request never left.
const INVALID_REQUEST_CODES: readonly unknown[] = [
  'UND_ERR_INVALID_ARG',
  'UND_ERR_NOT_SUPPORTED',
  'UND_ERR_REQ_CONTENT_LENGTH_MISMATCH',
];

/** A call of fetch, read as fetch would read it, with what its caller could still change copied. */
export class OutgoingRequest implements RequestSummary {
  readonly input: string | Request;
  readonly init: RetryingRequestInit;
  readonly method: string;
  readonly url: string;
  /** The caller's signal, if there is one. */
  readonly signals: readonly AbortSignal[];
  #headers: Headers | undefined;

  constructor(resource: string | URL | Request, given: RetryingRequestInit | undefined) {
    const request = isObject(resource) && 'url' in resource ? (resource as Request) : undefined;
    const init = copyInit(given);
    // Fetch forgets a Request's referrer unless init is empty, and ours will not be.
    if (request && Object.keys(init).length === 0) {
      init.referrer = request.referrer;
      init.referrerPolicy = request.referrerPolicy;
    }
    const headers = init.headers ?? request?.headers;
    if (headers) init.headers = isPlainObject(headers) ? { ...headers } : new Headers(headers);

    this.url = request?.url ?? String(resource);
    this.input = request ?? this.url;
    this.init = init;
    this.method = String(init.method ?? request?.method ?? 'GET').toUpperCase();
    const signal = init.signal === undefined ? request?.signal : init.signal;
    this.signals = signal ? [readSignal('signal', signal)] : [];
    const key = readIdempotencyKey(given?.idempotencyKey);
    if (key) this.headers.set('idempotency-key', key);
  }

  /** The headers that will be sent. Made on demand, since fetch is slow to read a `Headers`. */
  get headers(): Headers {
    return (this.#headers ??= this.init.headers = new Headers(this.init.headers));
  }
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
function copyInit(given: RetryingRequestInit | undefined): RetryingRequestInit {
  const copy: Record<string, unknown> = {};
  for (const key in given) {
    if (key !== 'idempotencyKey' && key !== 'retry') copy[key] = given[key as keyof RequestInit];
  }
  return copy;
}

function readIdempotencyKey(key: unknown): string {
  if (key === undefined || key === null) return '';
  // Every object would spell "[object Object]", and make different requests pass for one.
  if (typeof key !== 'string' && !Number.isSafeInteger(key)) {
    throw wrongType('idempotencyKey', 'text', key);
  }
  const text = String(key).trim();
  if (/[^ -~]/.test(text)) throw new TypeError('idempotencyKey must be printable ASCII text');
  return text;
}
