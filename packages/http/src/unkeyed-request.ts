import { causeChain, networkVerdictOf, propertyOf, Race, RepeatBan } from '@retrykit/core/internal';
import { isMalformed, isUnsendable } from './malformed-request.js';
import type { OutgoingRequest } from './outgoing-request.js';
import type { Reply } from './reply.js';
import { watchBody } from './response-body.js';

const NOT_IDEMPOTENT = 'The request has no idempotency key, or isRepeatable refused it';
const IN_DOUBT = 'A request that is not safe to repeat may have been carried out';
const SUCCEEDED =
  'A request that is not safe to repeat has been carried out. ' +
  'Give it an idempotency key, or allow it with isRepeatable if it is harmless';
const MAYBE_REDIRECTED =
  'The connection that failed may have followed a redirect. ' +
  "Pass redirect: 'error' to let a request that was never sent move to another target, " +
  'or be repeated by an outer run';

/** A request that must not be sent twice. It keeps the runs around it from repeating it. */
export class UnkeyedRequest {
  /** Whether a server may have got it. */
  mayBeSent = false;

  readonly #request: OutgoingRequest;
  readonly #ban: RepeatBan;
  readonly #abort: Race;
  /** Whether only the chance of a redirect leaves it in doubt. */
  #mayBeRedirected = false;

  constructor(request: OutgoingRequest) {
    const { input, signals } = request;
    this.#request = request;
    this.#ban = RepeatBan.begin(signals);
    // An outer run may time out while a guard holds the request back, and it is sent later.
    this.#ban.impose(IN_DOUBT);
    if (typeof input !== 'string') this.#ban.mark([input]);
    this.#abort = new Race(signals, Infinity, () =>
      this.mayBeSent ? this.#ban.extendToAborter() : this.#ban.lift(),
    );
  }

  /** Why the fetch itself does not send it again. */
  get explanation(): string {
    return this.#explain(NOT_IDEMPOTENT);
  }

  /** The request is about to be sent. */
  onSend(): void {
    this.mayBeSent = true;
  }

  /** The wrapped fetch has rejected. Its error does not show whether a redirect came before. */
  onFailure(error: unknown): void {
    const request = this.#request;
    const isLastHopUnsent = isUnsendable(error) || wasNotConnected(request, error);
    this.#mayBeRedirected = isLastHopUnsent && request.followsRedirects;
    this.mayBeSent = isLastHopUnsent ? request.followsRedirects : !isMalformed(request, error);
  }

  /** Gives the response for the caller. */
  onReply({ response, error }: Reply): Response {
    const { status, redirected } = response;
    const isSuccess = status >= 200 && status < 300;
    const isClientError = status >= 400 && status < 500 && !error;
    this.#abort.cancel();
    if (isSuccess) this.#ban.succeed(SUCCEEDED);
    else if (!redirected && (status === 429 || isClientError)) this.#ban.lift();
    this.#ban.mark([response]);
    return isSuccess ? watchBody(response, (cut) => this.#ban.mark(causeChain(cut))) : response;
  }

  /** The call of fetch is about to reject with this error. */
  onRejection(error: unknown): void {
    this.#abort.cancel();
    if (!this.mayBeSent) return this.#ban.lift();
    // It was never sent, or was answered with a redirect. A run that may repeat a success goes on.
    if (this.#mayBeRedirected) this.#ban.succeed(this.#explain(IN_DOUBT));
    // Some clients keep only the cause of fetch's error.
    this.#ban.mark(causeChain(error));
  }

  #explain(reason: string): string {
    return this.#mayBeRedirected ? `${reason}. ${MAYBE_REDIRECTED}` : reason;
  }
}

function wasNotConnected({ method }: OutgoingRequest, error: unknown): boolean {
  // Bun resends only idempotent methods by itself.
  const isRefusedOnBun =
    /^(ConnectionRefused|ECONNREFUSED)$/.test(String(propertyOf(error, 'code'))) &&
    propertyOf(error, 'path') !== undefined &&
    /^(POST|PATCH)$/.test(method);
  return isRefusedOnBun || networkVerdictOf(error) === 'safe';
}
