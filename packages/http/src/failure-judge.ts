import { isAccountError } from '@retrykit/core';
import {
  callUserCallback,
  Fatal,
  networkVerdictOf,
  refusePromise,
  type Attempt,
} from '@retrykit/core/internal';
import { defaultShouldRetry, HttpStatusError, retryAdviceOf } from './failure.js';
import { hasKey, type RequestSummary } from './idempotency.js';
import type { Reply } from './reply.js';
import { cancel, peek } from './response-body.js';
import type { FetchSettings } from './settings.js';

const TOLD_TO_STOP = 'The server said not to retry';
const USED_UP = 'The server said that a credit or spending limit is used up';
const LASTING = 'The error is not transient, as with a bad certificate or a redirect that fails';

/** Asks `shouldRetry` and the policy about the failures of one request. */
export class FailureJudge {
  /** Set once a response counts as a failure, but may not be retried. */
  whyFinal: string | undefined;

  readonly #settings: FetchSettings;
  readonly #request: RequestSummary;
  #retryCount = 0;
  #attemptsInFlight = 0;
  /** Whether an attempt's answer was lost, and nothing but a 409 has come since. */
  #isInDoubt = false;

  constructor(settings: FetchSettings, request: RequestSummary) {
    this.#settings = settings;
    this.#request = request;
  }

  onAttemptStart({ context }: Attempt): void {
    this.#retryCount = context.retryCount;
    this.#attemptsInFlight++;
  }

  onAttemptEnd(): void {
    this.#attemptsInFlight--;
  }

  /** Says what refuses to retry this network error or timeout, if anything does. */
  findRefusal(error: unknown): string | undefined {
    const { shouldRetry, plan } = this.#settings;
    this.#isInDoubt ||= networkVerdictOf(error) !== 'safe';
    const refusal = plan.rules.findRefusal(error);
    if (refusal) return refusal;
    const isAccepted = refusePromise(shouldRetry({ kind: 'network', error }, this.#retryCount));
    if (isAccepted) return undefined;
    return shouldRetry === defaultShouldRetry ? LASTING : 'The fetch’s shouldRetry has refused it';
  }

  /** The reply for a response outside 200 to 299. `timeLeft` is that of its attempt. */
  async judge(given: Response, attempt: Attempt, timeLeft: number): Promise<Reply> {
    const { shouldRetry, plan } = this.#settings;
    // The first attempt's answer decides, unless its hedge does better.
    if (attempt.isHedge && given.status >= 400) {
      return { response: given, attempt, error: new HttpStatusError(given) };
    }
    // A 429's text may hold its hint, or say that the credit is used up.
    const needsText = given.status === 429 || shouldRetry !== defaultShouldRetry;
    // Waiting for the text must not turn a response that came in time into a timeout.
    const [response, body] = needsText ? await peek(given, timeLeft / 2) : [given];
    if (attempt.isOver) return { response, attempt };

    const { status, headers } = response;
    const mayBeInProgress = this.#mayBeInProgress(status) || undefined;
    const failure = { kind: 'response', status, headers, body, mayBeInProgress } as const;
    const error = new HttpStatusError(response, body);
    const ask = <T>(question: () => T): T => callUserCallback('shouldRetry', [error], question);
    try {
      if (ask(() => shouldRetry(failure, this.#retryCount))) {
        // The policy has accepted the lost answer already, and such a 409 is its result.
        const { isExcluded, findRefusal } = plan.rules;
        this.whyFinal = ask(() =>
          mayBeInProgress && !isExcluded(error) ? undefined : findRefusal(error),
        );
      } else if (status >= 500 && retryAdviceOf(headers) === false) {
        // The service has used up its own retries. Guards and outer runs must see a failure.
        this.whyFinal = TOLD_TO_STOP;
      } else if (status === 429 && isAccountError(error)) {
        this.whyFinal = USED_UP;
      } else {
        return { response, attempt };
      }
      return { response, attempt, error };
    } catch (fault) {
      cancel(response);
      throw new Fatal(fault);
    }
  }

  /** A 409 to a keyed request may mean that the server is working on another attempt of it. */
  #mayBeInProgress(status: number): boolean {
    this.#isInDoubt &&= status === 409;
    return (
      status === 409 && (this.#isInDoubt || this.#attemptsInFlight > 1) && hasKey(this.#request)
    );
  }
}
