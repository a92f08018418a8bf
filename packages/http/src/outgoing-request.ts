import { causeChain, isObject, propertyOf, read } from '@retrykit/core/internal';
import type { RequestSummary } from './idempotency.js';
import type { RetryingFetchOptions } from './options.js';

/** The second argument of a retrying fetch: that of fetch, and more. */
export interface RetryingRequestInit extends RequestInit {
  /** Sets the `Idempotency-Key` header, which lets any method be retried. */
  idempotencyKey?: string | undefined;
  /**
   * `false` sends the request once. Options override the fetch's, for this request. A number is
   * another client's option, and is ignored.
   */
  retry?: RetryingFetchOptions | boolean | number | undefined;
  /** Fetch requires `'half'` beside a streamed body. */
  duplex?: 'half';
}

const INIT_MEMBERS =
  `body cache credentials dispatcher duplex headers integrity keepalive method mode
  priority redirect referrer referrerPolicy signal window`.split(/\s+/);
// Fetch reports these like network failures, though the request never left.
const INVALID_REQUEST =
  /^UND_ERR_(INVALID_ARG|NOT_SUPPORTED|REQ_CONTENT_LENGTH_MISMATCH)$|^(bad port|unknown scheme)$/;
const INVALID_URL = /invalid.url|parse url|scheme|protocol must/i;
// A missing or unawaited value, turned into text. Every such request would share the key.
const MISSING_KEY = /^\s*(undefined|null|false|NaN|\[object \w+\])\s*$/;

/** The arguments of one call of fetch, with `init` copied in case the caller changes it. */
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
    if (headers) init.headers = copyHeaders(headers);

    this.url = request?.url ?? String(resource);
    this.input = request ?? this.url;
    this.init = init;
    this.method = String(init.method ?? request?.method ?? 'GET').toUpperCase();
    const signal = init.signal === undefined ? request?.signal : init.signal;
    this.signals = signal ? [read.signal('signal', signal)] : [];
    const key = readIdempotencyKey(given?.idempotencyKey);
    if (key && !isMissingKey('idempotency-key', key)) this.headers.set('idempotency-key', key);
  }

  /** The headers that will be sent. Made on demand, since fetch is slow to read a `Headers`. */
  get headers(): Headers {
    return (this.#headers ??= this.init.headers = new Headers(this.init.headers));
  }

  /** Needed for resuming: a range counts compressed bytes, but fetch gives decompressed ones. */
  askForNoCompression(): void {
    if (!this.headers.has('accept-encoding')) this.headers.set('accept-encoding', 'identity');
  }

  /** A copy with these headers too. */
  withHeaders(more: Readonly<Record<string, string>>): OutgoingRequest {
    const copy = new OutgoingRequest(this.input, this.init);
    for (const [name, value] of Object.entries(more)) copy.headers.set(name, value);
    return copy;
  }

  /** The `Request`, if the body to send is its own. */
  get bodyHolder(): Request | undefined {
    const { input, init } = this;
    const isOverridden = init.body !== undefined && init.body !== null;
    return typeof input !== 'string' && input.body && !isOverridden ? input : undefined;
  }

  /** Whether fetch would follow a redirect of it. */
  get followsRedirects(): boolean {
    return (this.setting('redirect') ?? 'follow') === 'follow';
  }

  /** One of its settings, from `init` or else from the `Request`. */
  setting(name: keyof RequestInit): unknown {
    return this.init[name] ?? propertyOf(this.input, name);
  }

  /** A copy that goes to the same path at another origin. */
  at(origin: string): OutgoingRequest {
    const { pathname, search } = new URL(this.url);
    return this.to(origin + pathname + search);
  }

  /** A copy that goes to another URL. It has the settings of a `Request`, but not its body. */
  to(url: string): OutgoingRequest {
    const inherited = typeof this.input === 'string' ? {} : settingsOf(this.input);
    return new OutgoingRequest(url, { ...inherited, ...this.init });
  }
}

/** True for a body that can be read only once. */
export function isStream(body: unknown): boolean {
  return ['getReader', Symbol.asyncIterator].some(
    (key) => typeof propertyOf(body, key) === 'function',
  );
}

/**
 * Whether fetch failed because of the request itself. Asked only after a failure, since making a
 * `Request` costs a good share of a whole call on a fast network.
 */
export function isMalformed(
  { input, url, method, init }: OutgoingRequest,
  error: unknown,
): boolean {
  const isAbsolute = /^https?:/i.test(url);
  // Only the error tells whether the wrapped fetch can resolve a URL such as `/stock`.
  if (says(error, INVALID_REQUEST) || (!isAbsolute && says(error, INVALID_URL))) return true;
  try {
    const inherited = typeof input !== 'string' && input.body ? '' : null;
    const body = isStream(init.body) ? new ReadableStream() : (init.body ?? inherited);
    new Request(isAbsolute ? url : 'http://localhost/', { ...init, method, body, signal: null });
    return false;
  } catch {
    return true;
  }
}

function says(error: unknown, pattern: RegExp): boolean {
  return causeChain(error)
    .flatMap((each) => [propertyOf(each, 'code'), propertyOf(each, 'message')])
    .some((text) => typeof text === 'string' && pattern.test(text));
}

function settingsOf(request: Request): RequestInit {
  const names = INIT_MEMBERS.filter((name) => name in request && name !== 'body');
  return Object.fromEntries(names.map((name) => [name, propertyOf(request, name)]));
}

/** Fetch also reads the getters of a class, such as the `signal` of an attempt's context. */
function copyInit(given: RetryingRequestInit | undefined): RetryingRequestInit {
  const copy: Record<string, unknown> = {};
  for (const key in given) {
    if (key !== 'idempotencyKey' && key !== 'retry') copy[key] = given[key as keyof RequestInit];
  }
  for (const key of INIT_MEMBERS) {
    if (isObject(given) && key in given && !(key in copy)) copy[key] = given[key];
  }
  return copy;
}

/** Leaves out the headers that have no value, which fetch would send as "undefined" or "null". */
function copyHeaders(headers: HeadersInit): HeadersInit {
  const hasValue = ([name, value]: readonly unknown[]): boolean =>
    value !== undefined && value !== null && !isMissingKey(name, value);
  return Symbol.iterator in Object(headers)
    ? new Headers([...(headers as [string, string][])].filter(hasValue))
    : Object.fromEntries(Object.entries(headers).filter(hasValue));
}

function isMissingKey(name: unknown, value: unknown): boolean {
  return String(name).toLowerCase() === 'idempotency-key' && MISSING_KEY.test(String(value));
}

function readIdempotencyKey(key: unknown): string {
  if (key === undefined || key === null) return '';
  // Every object becomes "[object Object]", so different requests would share one key.
  if (typeof key !== 'string' && !Number.isSafeInteger(key)) {
    throw new TypeError(
      `idempotencyKey must be text or a whole number, but got this ${typeof key}`,
    );
  }
  const text = String(key).trim();
  if (/[^ -~]/.test(text)) throw new TypeError('idempotencyKey must be printable ASCII text');
  return text;
}
