import {
  callUserCallback,
  codeOf,
  concealMessage,
  extendPlan,
  Fatal,
  networkVerdictOf,
  runAsync,
  type Attempt,
} from '@retrykit/core/internal';
import { defaultShouldRetry, HttpStatusError, retryAdviceOf } from './failure.js';
import { hasKey } from './gate.js';
import { isMalformed, type OutgoingRequest } from './outgoing-request.js';
import { RecordedStream } from './recorded-stream.js';
import type { ReplayableBody } from './replayable-body.js';
import type { Reply } from './reply.js';
import { buffer, cancel, peek } from './response-body.js';
import type { FetchSettings } from './settings.js';

const NOT_REPEATABLE = 'A request that is not safe to repeat may have been carried out';
const GATE_IS_CLOSED = 'The request has no idempotency key, or isRepeatable turned it down';
const TOLD_TO_STOP = 'The server said not to retry';
const BODY_IS_GONE = 'The streamed body failed, or was longer than maxReplayBytes';

/** One call of a retrying fetch. It makes the attempts, and core's engine decides on them. */
export class Exchange {
  readonly #settings: FetchSettings;
  readonly #request: OutgoingRequest;
  readonly #isRepeatable: boolean;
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
    this.#isRepeatable = isRepeatable;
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
      findObstacle: () => this.#findObstacle(),
    });
    try {
      const { response } = (await runAsync(plan, (attempt) => this.#attempt(attempt))) as Reply;
      if (response.body) this.#latest!.keepSignalFor(response.body);
      return response;
    } catch (error) {
      this.#recording?.cancel();
      throw error;
    } finally {
      this.#recording?.finish();
    }
  }

  async #attempt(attempt: Attempt): Promise<Reply> {
    this.#latest = attempt;
    // From before it is sent, since an outer run may time out while the request is on its way.
    const { input } = this.#request;
    const request = typeof input === 'string' ? undefined : input;
    const liftBan = this.#isRepeatable ? undefined : attempt.banRepeats(NOT_REPEATABLE, request);
    try {
      const reply = await this.#fetch(attempt);
      const { status, redirected } = reply.response;
      if (status === 429 ? !redirected : status < 500 && !reply.error) liftBan?.();
      return reply;
    } catch (error) {
      // Once the attempt is over, this is the reason of an abort or timeout, or nobody hears it.
      if (Fatal.is(error) || attempt.isOver) throw error;
      const failure = this.#toNetworkFailure(error);
      if (Fatal.is(failure) || networkVerdictOf(error) === 'safe') liftBan?.();
      throw failure;
    }
  }

  async #fetch(attempt: Attempt): Promise<Reply> {
    const { fetch, attemptTimeout, bufferResponse } = this.#settings;
    const deadline = performance.now() + attemptTimeout;
    const init = { ...this.#request.init };
    if (this.#body !== undefined) init.body = this.#recording?.open() ?? (this.#body as BodyInit);
    // The caller's own signal serves, unless a timeout or a scope can end the attempt too.
    const hasOtherSignals = attempt.runSignals.length > this.#request.signals.length;
    if (attemptTimeout < Infinity || hasOtherSignals) init.signal = attempt.signal;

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
      const ask = (): boolean => shouldRetry(failure, attempt.retryCount);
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
    return this.#settings.shouldRetry({ kind: 'network', error }, this.#latest!.retryCount);
  }

  #findObstacle(): string | undefined {
    if (this.#isToldToStop) return TOLD_TO_STOP;
    if (!this.#isRepeatable) return GATE_IS_CLOSED;
    if (this.#recording?.isReplayable === false) return BODY_IS_GONE;
    this.#recording?.pause();
    return undefined;
  }
}
