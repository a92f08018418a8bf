import {
  callUserCallback,
  causeChain,
  codeOf,
  concealMessage,
  extendPlan,
  Fatal,
  isObject,
  networkVerdictOf,
  runAsync,
  WeakFollower,
  type Attempt,
  type Work,
} from '@retrykit/core/internal';
import { defaultShouldRetry, HttpStatusError, retryAdviceOf } from './failure.js';
import { hasKey } from './gate.js';
import { isMalformed, type OutgoingRequest } from './outgoing-request.js';
import { RecordedStream } from './recorded-stream.js';
import type { ReplayableBody } from './replayable-body.js';
import type { Reply } from './reply.js';
import { buffer, cancel, peek } from './response-body.js';
import type { FetchSettings } from './settings.js';
import { UnkeyedRequest } from './unkeyed-request.js';

const GATE_IS_CLOSED = 'The request has no idempotency key, or isRepeatable turned it down';
const TOLD_TO_STOP = 'The server said not to retry';
const BODY_IS_GONE = 'The streamed body failed, or was longer than maxReplayBytes';

/** One call of a retrying fetch. It makes the attempts, and core's engine decides on them. */
export class Exchange implements Work {
  readonly #settings: FetchSettings;
  readonly #request: OutgoingRequest;
  /** Set if the request must not be sent twice. */
  readonly #unkeyed: UnkeyedRequest | undefined;
  readonly #body: ReplayableBody;
  readonly #recording: RecordedStream | undefined;
  #latest: Attempt | undefined;
  /** Whether an attempt's answer was lost, and nothing but a 409 has come since. */
  #isInDoubt = false;
  #isToldToStop = false;

  /** Without a `body`, the request's own is passed on as it is. */
  constructor(
    settings: FetchSettings,
    request: OutgoingRequest,
    isRepeatable: boolean,
    body: ReplayableBody,
  ) {
    this.#settings = settings;
    this.#request = request;
    this.#unkeyed = isRepeatable ? undefined : new UnkeyedRequest(request);
    this.#body = body;
    this.#recording = body instanceof RecordedStream ? body : undefined;
  }

  /** Resolves with the last response, or rejects with the last network error. */
  async run(): Promise<Response> {
    const plan = extendPlan(this.#settings.plan, {
      name: this.#settings.name ?? `HTTP ${this.#request.method}`,
      key: this.#settings.keyOf(this.#request.url),
      signal: this.#request.signals[0],
      shouldRetry: (error) => this.#shouldRetry(error),
      partsOf: (failure) => [...causeChain(failure), this.#request.input].filter(isObject),
      isSingleAttempt: !this.#settings.allowsRetries,
      whyNotRepeatable: () => this.#whyNotRepeatable(),
    });
    try {
      const { response } = (await runAsync(plan, this)) as Reply;
      const attempt = this.#latest!;
      if (response.body && this.#needsOwnSignal(attempt)) {
        new WeakFollower(attempt.controller).followWhileAlive(response.body);
      }
      return response;
    } catch (error) {
      this.#unkeyed?.onRejection(error);
      this.#recording?.cancel();
      throw error;
    } finally {
      this.#recording?.finish();
    }
  }

  async attempt(attempt: Attempt): Promise<Reply> {
    this.#latest = attempt;
    this.#unkeyed?.onSend();
    try {
      const reply = await this.#fetch(attempt);
      if (this.#unkeyed && !attempt.isOver) reply.response = this.#unkeyed.onReply(reply);
      return reply;
    } catch (error) {
      // Once the attempt is over, this is the reason of an abort or timeout, or nobody hears it.
      if (Fatal.is(error) || attempt.isOver) throw error;
      const failure = this.#toNetworkFailure(error);
      if (Fatal.is(failure)) this.#unkeyed?.onMalformed();
      throw failure;
    }
  }

  async #fetch(attempt: Attempt): Promise<Reply> {
    const { fetch, attemptTimeout, bufferResponse } = this.#settings;
    const deadline = performance.now() + attemptTimeout;
    const init = { ...this.#request.init };
    if (this.#body !== undefined) init.body = this.#recording?.open() ?? (this.#body as BodyInit);
    if (this.#needsOwnSignal(attempt)) init.signal = attempt.signal;

    const response = await fetch(this.#request.input, init);
    // A fetch that ignores its signal may answer after the run has moved on.
    const isSettled = response.ok || attempt.isOver;
    const reply = isSettled
      ? { response, error: undefined }
      : await this.#judge(response, attempt, deadline);
    if (bufferResponse && !reply.error && !attempt.isOver) {
      reply.response = await buffer(reply.response);
    }
    return reply;
  }

  /** The caller's own signal serves, unless a timeout or a scope can end the attempt too. */
  #needsOwnSignal({ plan }: Attempt): boolean {
    return plan.attemptTimeout < Infinity || plan.signals.length > this.#request.signals.length;
  }

  /** Puts a response to the rule. */
  async #judge(given: Response, attempt: Attempt, deadline: number): Promise<Reply> {
    const { shouldRetry } = this.#settings;
    // Waiting for the text must not turn a response that came in time into a timeout.
    const [response, body] =
      shouldRetry === defaultShouldRetry
        ? [given]
        : await peek(given, (deadline - performance.now()) / 2);
    if (attempt.isOver) return { response, error: undefined };

    const { status, headers } = response;
    this.#isInDoubt &&= status === 409;
    const mayBeInProgress = (this.#isInDoubt && hasKey(this.#request)) || undefined;
    const failure = { kind: 'response', status, headers, body, mayBeInProgress } as const;
    const error = new HttpStatusError(response);
    try {
      const ask = (): boolean => shouldRetry(failure, attempt.context.retryCount);
      const isWanted = callUserCallback('shouldRetry', [error], ask);
      // A service that has used up its own retries is failing, as guards and outer runs must hear.
      this.#isToldToStop = !isWanted && status >= 500 && retryAdviceOf(headers) === false;
      return { response, error: isWanted || this.#isToldToStop ? error : undefined };
    } catch (fault) {
      cancel(response);
      throw new Fatal(fault);
    }
  }

  #toNetworkFailure(error: unknown): unknown {
    // Fetch's own messages may quote the URL, with its credentials and query.
    const code = codeOf(error);
    concealMessage(error, code ? `request failed (${code})` : 'request failed');
    return isMalformed(this.#request, error) ? new Fatal(error) : error;
  }

  #shouldRetry(error: unknown): boolean {
    this.#isInDoubt ||= networkVerdictOf(error) !== 'safe';
    return this.#settings.shouldRetry({ kind: 'network', error }, this.#latest!.context.retryCount);
  }

  #whyNotRepeatable(): string | undefined {
    if (this.#isToldToStop) return TOLD_TO_STOP;
    if (this.#unkeyed) return GATE_IS_CLOSED;
    if (this.#recording?.isReplayable === false) return BODY_IS_GONE;
    this.#recording?.pause();
    return undefined;
  }
}
