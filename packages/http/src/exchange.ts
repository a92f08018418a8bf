import {
  causeChain,
  codeOf,
  concealMessage,
  extendPlan,
  Fatal,
  interruptible,
  isObject,
  isThenable,
  retryAfterFailure,
  runAsync,
  WeakFollower,
  withSignal,
  type Attempt,
  type Plan,
  type Work,
} from '@retrykit/core/internal';
import { makeResumable, type Resumption } from './download.js';
import { originsFor } from './failover.js';
import { FailureJudge } from './failure-judge.js';
import { mayOverlap } from './idempotency.js';
import { isMalformed, type OutgoingRequest } from './outgoing-request.js';
import { RecordedStream } from './recorded-stream.js';
import { canFollowByHand, followByHand } from './redirect.js';
import { captureBody, type ReplayableBody } from './replayable-body.js';
import type { Reply } from './reply.js';
import type { FetchSettings } from './settings.js';
import { UnkeyedRequest } from './unkeyed-request.js';

const NOT_IDEMPOTENT = 'The request has no idempotency key, or isRepeatable refused it';
const BODY_IS_GONE = 'The streamed body failed, or was longer than maxReplayBytes';

/** One call of a retrying fetch. It makes the attempts, and core's engine decides on them. */
export class Exchange implements Work {
  readonly #settings: FetchSettings;
  readonly #request: OutgoingRequest;
  readonly #failures: FailureJudge;
  /** Set if the request must not be sent twice. */
  readonly #unkeyed: UnkeyedRequest | undefined;
  /** Set if the request goes to one of the `targets`. */
  readonly #origins: readonly string[] | undefined;
  /** The body for every attempt. If unset, the request's own body is passed on. */
  #body: ReplayableBody;

  constructor(settings: FetchSettings, request: OutgoingRequest, isRepeatable: boolean) {
    this.#settings = settings;
    this.#request = request;
    this.#failures = new FailureJudge(settings, request);
    this.#unkeyed = isRepeatable ? undefined : new UnkeyedRequest(request);
    this.#origins = originsFor(request.url, settings.origins);
  }

  get #recording(): RecordedStream | undefined {
    return this.#body instanceof RecordedStream ? this.#body : undefined;
  }

  /** Resolves with the last response, or rejects with the last network error. */
  async run(): Promise<Response> {
    const { resume, attemptTimeout } = this.#settings;
    const isDownload = resume && this.#request.method === 'GET' && !this.#unkeyed;
    if (isDownload) this.#request.askForNoCompression();
    try {
      const body = this.#captureBody();
      this.#body = isThenable(body) ? await interruptible(body, this.#request.signals) : body;
      const reply = (await runAsync(this.#plan(), this)) as Reply;
      const response = this.#toResponse(reply);
      if (!isDownload) return response;
      const { signals } = reply.attempt.plan;
      return makeResumable(response, attemptTimeout, (rest) => this.#resume(rest, signals));
    } catch (error) {
      this.#unkeyed?.onRejection(error);
      this.#recording?.cancel();
      throw error;
    } finally {
      this.#recording?.finish();
    }
  }

  async attempt(attempt: Attempt): Promise<Reply> {
    this.#failures.onAttemptStart(attempt);
    this.#unkeyed?.onSend();
    try {
      const reply = await this.#fetch(attempt);
      if (this.#unkeyed && !attempt.isOver) reply.response = this.#unkeyed.onReply(reply);
      return reply;
    } catch (error) {
      // If the attempt is over, this error comes from its abort or timeout, not the network.
      if (Fatal.is(error) || attempt.isOver) throw error;
      const failure = this.#toNetworkFailure(error);
      this.#unkeyed?.onFailure(failure, attempt.context.target as string | undefined);
      throw failure;
    } finally {
      this.#failures.onAttemptEnd();
    }
  }

  #captureBody(): ReplayableBody | Promise<ReplayableBody> {
    const { allowsRetries, hedge, maxReplayBytes } = this.#settings;
    const isNeeded = this.#origins ?? (!this.#unkeyed && (allowsRetries || hedge));
    return isNeeded ? captureBody(this.#request, maxReplayBytes) : undefined;
  }

  #plan(): Plan {
    const [settings, request] = [this.#settings, this.#request];
    return extendPlan(this.#origins ? settings.failoverPlan! : settings.plan, {
      name: settings.name ?? `HTTP ${request.method}`,
      key: settings.keyOf(request.url),
      signal: request.signals[0],
      targets: this.#origins,
      hedge: settings.hedge && this.#mayBeHedged() ? settings.hedge : false,
      shouldRetry: (error) => this.#failures.isRetryable(error),
      extraIdentitiesOf: (failure) => [...causeChain(failure), request.input].filter(isObject),
      isSingleAttempt: !settings.allowsRetries,
      whyNotRepeatable: () => this.#whyNotRepeatable(),
    });
  }

  #mayBeHedged(): boolean {
    const isAllowed = this.#settings.isRepeatable !== undefined || mayOverlap(this.#request);
    return isAllowed && !this.#unkeyed && !this.#recording;
  }

  /** The reply's response, whose body the run's signals can still abort. */
  #toResponse({ response, attempt }: Reply): Response {
    if (response.body && this.#needsOwnSignal(attempt)) {
      new WeakFollower(attempt.controller).followWhileAlive(response.body);
    }
    return response;
  }

  async #resume(rest: Resumption, signals: readonly AbortSignal[]): Promise<Response> {
    const settings = {
      ...this.#settings,
      readInAttempt: rest.readInAttempt,
      hedge: false,
    } as const;
    const next = new Exchange(settings, this.#request.withHeaders(rest.headers), true);
    const plan = [...signals, rest.signal].reduce(withSignal, next.#plan());
    return next.#toResponse((await retryAfterFailure(plan, next, rest.failure)) as Reply);
  }

  async #fetch(attempt: Attempt): Promise<Reply> {
    const { attemptTimeout, readInAttempt } = this.#settings;
    const deadline = performance.now() + attemptTimeout;
    const response = await this.#send(attempt);
    // A fetch that ignores its signal may answer after the run has moved on.
    const isSettled = response.ok || attempt.isOver;
    const reply = isSettled
      ? { response, attempt }
      : await this.#failures.judge(response, attempt, deadline - performance.now());
    if (readInAttempt && !reply.error && !attempt.isOver) {
      reply.response = await readInAttempt(reply.response);
    }
    return reply;
  }

  #send(attempt: Attempt): Promise<Response> {
    const { fetch, wrapsGlobal } = this.#settings;
    const origin = attempt.context.target as string | undefined;
    const request = origin ? this.#request.at(origin) : this.#request;
    const init = { ...request.init };
    if (this.#body !== undefined) init.body = this.#recording?.open() ?? (this.#body as BodyInit);
    if (this.#needsOwnSignal(attempt)) init.signal = attempt.signal;
    // A user's own fetch may add credentials to any URL, so it is left to follow redirects itself.
    // Not so with targets, where a wrong "never sent" would repeat the request on a live server.
    const mayTakeOver = wrapsGlobal || origin !== undefined;
    return this.#unkeyed && mayTakeOver && canFollowByHand(request)
      ? followByHand(fetch, request, init, () => this.#unkeyed!.onRedirect())
      : fetch(request.input, init);
  }

  /** Whether anything but the caller's signal can end the attempt. */
  #needsOwnSignal({ mayEndAlone, plan }: Attempt): boolean {
    return mayEndAlone || plan.signals.length > this.#request.signals.length;
  }

  #toNetworkFailure(error: unknown): unknown {
    // Fetch's own messages may quote the URL, with its credentials and query.
    const code = codeOf(error);
    concealMessage(error, code ? `request failed (${code})` : 'request failed');
    return isMalformed(this.#request, error) ? new Fatal(error) : error;
  }

  #whyNotRepeatable(): string | undefined {
    if (this.#failures.whyFinal) return this.#failures.whyFinal;
    if (this.#unkeyed && (!this.#origins || this.#unkeyed.mayBeSent)) return NOT_IDEMPOTENT;
    if (this.#recording?.isReplayable === false) return BODY_IS_GONE;
    this.#recording?.pause();
    return undefined;
  }
}
