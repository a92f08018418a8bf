import { isObject, isPlainObject, propertyOf, read } from '@retrykit/core/internal';
import { hasKey, type RequestSummary } from './idempotency.js';
import type { RetryingFetchOptions } from './options.js';
import { addHeaders, copyHeaders, readIdempotencyKey } from './request-headers.js';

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

/** What one attempt sends in place of what the caller gave. */
export interface Changes extends Pick<RequestInit, 'body' | 'signal' | 'keepalive'> {
  readonly origin?: string | undefined;
}

const INIT_MEMBERS =
  `body cache credentials dispatcher duplex headers integrity keepalive method mode
  priority redirect referrer referrerPolicy signal window`.split(/\s+/);

/** The arguments of one call of fetch. Later changes by the caller do not reach its attempts. */
export class OutgoingRequest implements RequestSummary {
  readonly input: string | Request;
  readonly method: string;
  readonly url: string;
  /** The caller's signal, if there is one. */
  readonly signals: readonly AbortSignal[];
  readonly init: RetryingRequestInit;

  readonly #request: Request | undefined;
  /** The headers that the `Request` had at the call, and any that were set since. */
  #requestHeaders: Headers | undefined;

  constructor(resource: string | URL | Request, given: RetryingRequestInit | undefined) {
    const request = isObject(resource) && 'url' in resource ? (resource as Request) : undefined;
    const init = (this.init = copyInit(given));
    this.#request = request;
    this.#requestHeaders = request?.headers && (copyHeaders(request.headers) as Headers);
    this.url = request?.url ?? String(resource);
    this.input = request ?? this.url;
    this.method = String(init.method ?? request?.method ?? 'GET').toUpperCase();
    const signal = init.signal === undefined ? request?.signal : init.signal;
    this.signals = signal ? [read.signal('signal', signal)] : [];
    const key = readIdempotencyKey(given?.idempotencyKey);
    // A wrapper of fetch that adds headers may drop those of a `Request` or a `Headers`. Losing the
    // key would make a retry unsafe, so a keyed request has them in the form that all wrappers keep.
    const headers = init.headers ?? this.#requestHeaders;
    if (headers && !isPlainObject(headers) && (key ?? hasKey(this))) {
      this.init = this.#initWith({ headers: Object.fromEntries(this.headers) });
    }
    if (key) this.setHeaders({ 'idempotency-key': key });
  }

  /** A copy of the headers that will be sent. */
  get headers(): Headers {
    return new Headers(this.init.headers ?? this.#requestHeaders);
  }

  /** The `Request`, if the body to send is its own. */
  get bodyHolder(): Request | undefined {
    const isOverridden = this.init.body !== undefined && this.init.body !== null;
    return this.#request?.body && !isOverridden ? this.#request : undefined;
  }

  /** Whether fetch would follow a redirect of it. */
  get followsRedirects(): boolean {
    return (this.init.redirect ?? this.#request?.redirect ?? 'follow') === 'follow';
  }

  /** Whether an attempt at this target goes to another URL than the caller's. */
  isMovedBy(origin: string | undefined): origin is string {
    return origin !== undefined && origin !== new URL(this.url).origin;
  }

  /** Adds or replaces headers, whose names must be in lower case. */
  setHeaders(more: Readonly<Record<string, string>>): void {
    if (this.#requestHeaders && !this.init.headers) {
      this.#requestHeaders = addHeaders(this.#requestHeaders, more) as Headers;
    } else {
      this.init.headers = addHeaders(this.init.headers ?? {}, more);
    }
  }

  /** A copy with these headers too. */
  withHeaders(more: Readonly<Record<string, string>>): OutgoingRequest {
    const copy = new OutgoingRequest(this.input, this.init);
    copy.#requestHeaders = this.#requestHeaders;
    copy.setHeaders(more);
    return copy;
  }

  /** What to call fetch with. With no changes, that is what the caller gave. */
  toArguments({ origin, ...changes }: Changes): [string | Request, RequestInit] {
    const request = this.#request;
    const url = this.isMovedBy(origin) ? moveTo(origin, this.url) : undefined;
    const { body } = changes;
    // A wrapper of fetch may change the headers that it is given.
    const init: RequestInit = { ...changes };
    if (this.init.headers) init.headers = copyHeaders(this.init.headers);
    if (!request) return [url ?? this.url, this.#initWith(init)];

    const hasNewBody = body !== undefined && this.bodyHolder !== undefined;
    const hasNewHeaders = String([...request.headers]) !== String([...this.#requestHeaders!]);
    if (!url && !hasNewBody && !hasNewHeaders) return [request, this.#initWith(init)];

    if (hasNewBody) delete init.body;
    // Node's fetch loses the abort of a `Request` that has been garbage-collected.
    init.signal ??= this.signals[0];
    const copy = new (classOf(request))(url ?? request, {
      ...settingsOf(request),
      headers: this.#requestHeaders,
      body: request.body ? body : undefined,
      duplex: 'half',
    } as RequestInit);
    return [copy, this.#initWith(init)];
  }

  /** Fetch forgets the referrer of a `Request` once `init` has any member. */
  #initWith(more: RequestInit): RequestInit {
    const request = this.#request;
    return request && isEmpty(this.init) && !isEmpty(more)
      ? {
          ...this.init,
          referrer: request.referrer,
          referrerPolicy: request.referrerPolicy,
          ...more,
        }
      : { ...this.init, ...more };
  }
}

/** True for a body that can be read only once. */
export function isStream(body: unknown): boolean {
  return ['getReader', Symbol.asyncIterator].some(
    (key) => typeof propertyOf(body, key) === 'function',
  );
}

function moveTo(origin: string, url: string): string {
  const { pathname, search } = new URL(url);
  return origin + pathname + search;
}

function isEmpty(init: RequestInit): boolean {
  return INIT_MEMBERS.every((name) => propertyOf(init, name) === undefined);
}

/** The wrapped fetch may have its own `Request` class, and knows only that. */
function classOf(request: Request): typeof Request {
  return request instanceof Request ? Request : ((request as object).constructor as typeof Request);
}

function settingsOf(request: Request): RequestInit {
  const names = INIT_MEMBERS.filter((name) => name in request);
  const settings = Object.fromEntries(names.map((name) => [name, propertyOf(request, name)]));
  // No getter gives the dispatcher. Node keeps it under this symbol until version 24 hides it.
  const key = Object.getOwnPropertySymbols(request).find(
    (each) => each.description === 'dispatcher',
  );
  return key ? ({ ...settings, dispatcher: propertyOf(request, key) } as RequestInit) : settings;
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
  if (copy.headers) copy.headers = copyHeaders(copy.headers as HeadersInit);
  return copy;
}
