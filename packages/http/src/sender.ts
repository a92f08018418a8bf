import { isThenable, WeakFollower, type Attempt } from '@retrykit/core/internal';
import { originOf } from './failover.js';
import type { Changes, OutgoingRequest } from './outgoing-request.js';
import { RecordedStream } from './recorded-stream.js';
import { captureBody, copyBody, type ReplayableBody } from './replayable-body.js';
import type { Reply } from './reply.js';
import type { FetchSettings } from './settings.js';

/** Gives each attempt of one request to the wrapped fetch, with as few changes as it can. */
export class Sender {
  readonly #settings: FetchSettings;
  readonly #request: OutgoingRequest;
  /** The body for every attempt. If unset, the request's own body is passed on. */
  #body: ReplayableBody;
  #sentCount = 0;

  constructor(settings: FetchSettings, request: OutgoingRequest) {
    this.#settings = settings;
    this.#request = request;
  }

  /** Set if the body is a stream that is kept for a retry. */
  get recording(): RecordedStream | undefined {
    return this.#body instanceof RecordedStream ? this.#body : undefined;
  }

  /** Keeps the body for more than one attempt. Gives a promise if that takes time. */
  keepBody(): PromiseLike<unknown> | undefined {
    const body = captureBody(this.#request, this.#settings);
    if (isThenable(body)) return body.then((whole) => (this.#body = whole));
    this.#body = body;
    return undefined;
  }

  /** Copies the body of a request that is sent only once, if a guard may delay that. */
  copyBodyIfDelayed(): undefined {
    const { body } = this.#request.init;
    if (body && this.#settings.plan.guards.length > 0) this.#body = copyBody(body, this.#settings);
  }

  async send(attempt: Attempt): Promise<Response> {
    const { fetch, headersOfAttempt } = this.#settings;
    const origin = attempt.candidate && originOf(attempt.candidate.name);
    // A `Request` cannot go to another URL with its body, so that must be taken out of it.
    if (!this.#body && this.#request.bodyHolder && this.#request.isMovedBy(origin)) {
      await this.keepBody();
    }
    const earlier = this.#sentCount++;
    const request = headersOfAttempt
      ? this.#request.withHeaders(headersOfAttempt(this.#request, earlier))
      : this.#request;
    const changes: Changes = { origin };
    if (this.#body !== undefined) changes.body = this.recording?.open() ?? (this.#body as BodyInit);
    // Next.js answers a repeated GET from memory, unless it has a signal or `keepalive`.
    // It overlooks the signal if it is given a `Request`.
    if (earlier > 0 || this.#needsOwnSignal(attempt)) changes.signal = attempt.signal;
    if (earlier > 0 && typeof request.input !== 'string' && /^(GET|HEAD)$/.test(request.method)) {
      changes.keepalive = true;
    }
    return await fetch(...request.toArguments(changes));
  }

  /** The reply's response, whose body the run's signals can still abort. */
  toResponse({ response, attempt }: Reply): Response {
    if (response.body && (this.#sentCount > 1 || this.#needsOwnSignal(attempt))) {
      new WeakFollower(attempt.controller).followWhileAlive(response.body);
    }
    return response;
  }

  /** Whether anything but the caller's signal can end the attempt. */
  #needsOwnSignal({ mayEndAlone, plan }: Attempt): boolean {
    return mayEndAlone || plan.signals.length > this.#request.signals.length;
  }
}
