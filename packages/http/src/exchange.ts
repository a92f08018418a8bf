import { TargetPool } from '@retrykit/core';
import {
  causeChain,
  codeOf,
  concealMessage,
  extendPlan,
  Fatal,
  interruptible,
  isObject,
  retryAfterFailure,
  runAsync,
  withSignal,
  type Attempt,
  type Plan,
  type Work,
} from '@retrykit/core/internal';
import { makeResumable, type Resumption } from './download.js';
import { originOf } from './failover.js';
import { FailureJudge } from './failure-judge.js';
import { mayOverlap } from './idempotency.js';
import { isMalformed, isUnsendable } from './malformed-request.js';
import type { OutgoingRequest } from './outgoing-request.js';
import type { Reply } from './reply.js';
import { cancel, detach } from './response-body.js';
import { Sender } from './sender.js';
import type { FetchSettings } from './settings.js';
import { UnkeyedRequest } from './unkeyed-request.js';

const BODY_IS_GONE = 'The streamed body failed, or was longer than maxReplayBytes';

/** One call of a retrying fetch. It makes the attempts, and core's engine decides on them. */
export class Exchange implements Work {
  readonly failsWith = 'last-outcome';
  readonly isTimedFromFirstAttempt = true;

  readonly #settings: FetchSettings;
  readonly #request: OutgoingRequest;
  readonly #sender: Sender;
  readonly #failures: FailureJudge;
  /** Set if the request must not be sent twice. */
  readonly #unkeyed: UnkeyedRequest | undefined;
  /** Set if the request goes to one of the `targets`. */
  readonly #pool: TargetPool | undefined;

  constructor(
    settings: FetchSettings,
    request: OutgoingRequest,
    isRepeatable: boolean,
    pool = settings.origins?.includes(originOf(request.url)) ? settings.origins.pool : undefined,
  ) {
    this.#settings = settings;
    this.#request = request;
    this.#sender = new Sender(settings, request);
    this.#failures = new FailureJudge(settings, request);
    this.#unkeyed = isRepeatable ? undefined : new UnkeyedRequest(request);
    this.#pool = pool;
  }

  get name(): string {
    return `HTTP ${this.#request.method}`;
  }

  get origin(): string | undefined {
    return originOf(this.#request.url);
  }

  get firstTarget(): string | undefined {
    return this.#settings.origins?.nameOf(this.origin);
  }

  get cannotMove(): boolean {
    return this.#unkeyed !== undefined;
  }

  get isSingleAttempt(): boolean {
    return !this.#settings.allowsRetries;
  }

  /** Resolves with the last response, or rejects with the last network error. */
  async run(): Promise<Response> {
    const [{ resume, attemptTimeout }, request, sender] = [
      this.#settings,
      this.#request,
      this.#sender,
    ];
    const isDownload = resume && request.method === 'GET' && !this.#unkeyed;
    // A range counts compressed bytes, but fetch gives decompressed ones.
    if (isDownload && !request.headers.has('accept-encoding')) {
      request.setHeaders({ 'accept-encoding': 'identity' });
    }
    try {
      const reading = this.#mayBeSentTwice() ? sender.keepBody() : sender.copyBodyIfDelayed();
      if (reading) await interruptible(reading, request.signals);
      const reply = (await runAsync(this.#plan(), this)) as Reply;
      const response = sender.toResponse(reply);
      if (!isDownload) return response;
      const { plan, candidate } = reply.attempt;
      const resumeThere = (rest: Resumption): Promise<Response> =>
        this.#resume(rest, candidate?.name);
      return makeResumable(response, attemptTimeout, plan.signals, resumeThere);
    } catch (error) {
      this.#unkeyed?.onRejection(error);
      sender.recording?.cancel();
      throw error;
    } finally {
      sender.recording?.finish();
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
      this.#unkeyed?.onFailure(error);
      throw this.#toNetworkFailure(error);
    } finally {
      this.#failures.onAttemptEnd();
    }
  }

  findRefusal(error: unknown): string | undefined {
    return this.#failures.findRefusal(error);
  }

  whyNotRepeatable(): string | undefined {
    const unkeyed = this.#unkeyed;
    if (this.#failures.whyFinal) return this.#failures.whyFinal;
    if (unkeyed && (!this.#pool || unkeyed.mayBeSent)) return unkeyed.explanation;
    if (this.#sender.recording?.isReplayable === false) return BODY_IS_GONE;
    this.#sender.recording?.pause();
    return undefined;
  }

  extraIdentitiesOf(failure: unknown): unknown[] {
    return [...causeChain(failure), this.#request.input].filter(isObject);
  }

  failureOf(reply: Reply): Error | undefined {
    return reply.error;
  }

  beforeWait(reply: Reply): void {
    reply.response = detach(reply.response);
  }

  discard(reply: Reply): void {
    cancel(reply.response);
  }

  #mayBeSentTwice(): boolean {
    if (this.#unkeyed) return this.#pool !== undefined && !this.#request.followsRedirects;
    return this.#settings.allowsRetries || Boolean(this.#settings.hedge);
  }

  #plan(): Plan {
    const [settings, request] = [this.#settings, this.#request];
    return extendPlan(this.#pool ? settings.failoverPlan! : settings.plan, {
      signal: request.signals[0],
      targets: this.#pool,
      hedge: settings.hedge && this.#mayBeHedged() ? settings.hedge : false,
    });
  }

  #mayBeHedged(): boolean {
    const isAllowed = this.#settings.isRepeatable !== undefined || mayOverlap(this.#request);
    return isAllowed && !this.#unkeyed && !this.#sender.recording;
  }

  /** Asks only the target that gave the first bytes, since a tag means nothing elsewhere. */
  async #resume(rest: Resumption, target: string | undefined): Promise<Response> {
    const settings = {
      ...this.#settings,
      readInAttempt: rest.readInAttempt,
      hedge: false,
    } as const;
    const request = this.#request.withHeaders(rest.headers);
    const next = new Exchange(
      settings,
      request,
      true,
      target ? new TargetPool([target]) : undefined,
    );
    const plan = withSignal(next.#plan(), rest.signal);
    return next.#sender.toResponse((await retryAfterFailure(plan, next, rest.failure)) as Reply);
  }

  async #fetch(attempt: Attempt): Promise<Reply> {
    const { attemptTimeout, readInAttempt } = this.#settings;
    const deadline = performance.now() + attemptTimeout;
    const response = await this.#sender.send(attempt);
    // A fetch that ignores its signal may answer after the run has moved on.
    const isSettled = response.ok || attempt.isOver;
    const reply = isSettled
      ? { response, attempt }
      : await this.#failures.judge(response, attempt, deadline - performance.now());
    if (readInAttempt && !reply.error && !attempt.isOver) {
      reply.response = await readInAttempt(reply.response, attempt);
    }
    return reply;
  }

  #toNetworkFailure(error: unknown): unknown {
    // Fetch's own messages may quote the URL, with its credentials and query.
    const code = codeOf(error);
    concealMessage(error, code ? `request failed (${code})` : 'request failed');
    return isUnsendable(error) || isMalformed(this.#request, error) ? new Fatal(error) : error;
  }
}
