import { AttemptTimeoutError, type RetryContext } from '@retrykit/core';
import {
  causeChain,
  concealMessage,
  consult,
  Halt,
  propertyOf,
  release,
  runAsync,
  type RunPlan,
} from '@retrykit/core/internal';
import { defaultShouldRetry, HttpStatusError } from './failure.js';
import { hasKey } from './gate.js';
import { createLastingSignal, releaseWithBody, type LastingSignal } from './lasting-signal.js';
import { wasNeverSent } from './network-errors.js';
import { isMalformed, type OutgoingRequest } from './outgoing-request.js';
import { RecordedStream } from './recorded-stream.js';
import type { ReplayableBody } from './replayable-body.js';
import { buffer, detach, peek } from './response-body.js';
import type { FetchSettings } from './settings.js';

/** What one attempt holds on to, until it is handed to the caller or dropped. */
interface Holdings {
  readonly number: number;
  readonly deadline: number;
  response?: Response;
  statusError?: HttpStatusError;
  link?: LastingSignal;
  isDropped?: boolean;
}

/** One call of a retrying fetch. It makes the attempts, and the template's engine decides on them. */
export class Exchange {
  readonly #settings: FetchSettings;
  readonly #request: OutgoingRequest;
  readonly #isRepeatable: boolean;
  readonly #body: ReplayableBody;
  readonly #recording: RecordedStream | undefined;
  #latest: Holdings = { number: 0, deadline: Infinity };
  /** Whether an attempt's answer was lost, and nothing but a 409 has come since. */
  #isInDoubt = false;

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
    try {
      await runAsync(this.#plan(), (context) => this.#attempt(context));
    } catch (error) {
      if (!this.#isLatestResponse(error)) {
        drop(this.#latest);
        this.#recording?.cancel();
        throw error;
      }
    } finally {
      this.#recording?.finish();
    }
    const { response, link } = this.#latest;
    if (link) releaseWithBody(link, response!);
    return response!;
  }

  #plan(): RunPlan {
    const { plan } = this.#settings;
    const { method, signals } = this.#request;
    return {
      ...plan,
      policy: {
        getBackOff: plan.policy.getBackOff,
        shouldRetry: (error) => this.#shouldRetry(error),
      },
      name: plan.name ?? `HTTP ${method}`,
      signals,
      onWait: () => {
        const held = this.#latest;
        if (held.statusError) held.response = detach(held.response!);
        else drop(held);
      },
    };
  }

  async #attempt(context: RetryContext): Promise<Response> {
    drop(this.#latest);
    const deadline = performance.now() + this.#settings.plan.attemptTimeout;
    const held: Holdings = (this.#latest = { number: context.retryCount, deadline });
    try {
      held.response = await this.#send(context, held);
      if (!held.response.ok && !held.isDropped) await this.#judge(held, held.response);
      if (this.#settings.bufferResponse && !held.statusError && !held.isDropped) {
        held.response = await buffer(held.response);
      }
    } catch (error) {
      throw error instanceof Halt ? error : this.#toNetworkFailure(error);
    } finally {
      // A fetch that ignores its signal may answer after the run has moved on.
      if (held.isDropped) drop(held);
    }
    if (held.statusError) throw held.statusError;
    return held.response;
  }

  #send(context: RetryContext, held: Holdings): Promise<Response> {
    const { fetch, plan } = this.#settings;
    const { input, signals } = this.#request;
    const init = { ...this.#request.init };
    if (this.#body !== undefined) init.body = this.#recording?.open() ?? (this.#body as BodyInit);
    if (plan.attemptTimeout < Infinity) {
      held.link = signals[0] && createLastingSignal(context.signal, signals[0]);
      init.signal = (held.link ?? context).signal;
    }
    return fetch(input, init);
  }

  /** Puts a response to the rule, and notes it as a failure if the rule wants a retry. */
  async #judge(held: Holdings, response: Response): Promise<void> {
    const { shouldRetry } = this.#settings;
    const { status, headers } = response;
    let text: Promise<string | undefined> | undefined;
    if (shouldRetry !== defaultShouldRetry) {
      // Waiting for the text must not turn a response that came in time into a timeout.
      [held.response, text] = peek(response, (held.deadline - performance.now()) / 2);
    }
    const body = await text;
    if (held.isDropped) return;
    this.#isInDoubt &&= status === 409;
    const mayBeInProgress = (this.#isInDoubt && hasKey(this.#request)) || undefined;
    const failure = { kind: 'response', status, headers, body, mayBeInProgress } as const;
    const error = new HttpStatusError(response);
    try {
      const isWanted = consult('shouldRetry', [error], () => shouldRetry(failure, held.number));
      if (isWanted) held.statusError = error;
    } catch (fault) {
      throw new Halt(fault);
    }
  }

  #toNetworkFailure(error: unknown): unknown {
    if (this.#request.signals[0]?.aborted || error instanceof AttemptTimeoutError) return error;
    // Fetch's own messages may quote the URL, with its credentials and query.
    const codes = causeChain(error).map((link) => propertyOf(link, 'code'));
    const code = codes.find((each) => typeof each === 'string');
    concealMessage(error, code ? `request failed (${code})` : 'request failed');
    return isMalformed(this.#request, error) ? new Halt(error) : error;
  }

  #shouldRetry(error: unknown): boolean {
    const { shouldRetry } = this.#settings;
    if (!this.#isRepeatable || this.#recording?.isReplayable === false) return false;
    this.#recording?.pause();
    if (this.#isLatestResponse(error)) return true;
    this.#isInDoubt ||= !wasNeverSent(error);
    return shouldRetry({ kind: 'network', error }, this.#latest.number);
  }

  #isLatestResponse(error: unknown): boolean {
    return error !== undefined && error === this.#latest.statusError;
  }
}

function drop(held: Holdings): void {
  held.isDropped = true;
  held.link?.release();
  if (held.response) release(held.response);
}
