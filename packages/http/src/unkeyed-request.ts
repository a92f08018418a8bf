import {
  causeChain,
  errorsIn,
  Fatal,
  networkVerdictOf,
  propertyOf,
  Race,
  RepeatBan,
} from '@retrykit/core/internal';
import type { OutgoingRequest } from './outgoing-request.js';
import type { Reply } from './reply.js';
import { relayBody, sourceOf } from './response-body.js';

/**
 * Keeps outer runs from repeating a request that must not be sent twice. They may not retry from
 * the call of fetch on, until the request has succeeded or is known to have had no effect.
 */
export class UnkeyedRequest {
  /** Whether a server may have got it. */
  mayBeSent = false;

  readonly #request: OutgoingRequest;
  readonly #ban: RepeatBan;
  #isRedirected = false;
  #abort: Race | undefined;

  constructor(request: OutgoingRequest) {
    const { input, signals } = request;
    this.#request = request;
    this.#ban = new RepeatBan(signals, typeof input === 'string' ? undefined : input);
    // An outer run may time out while a guard holds the request back, and it is sent later.
    this.#beginBan();
  }

  /** The request is about to be sent. */
  onSend(): void {
    this.mayBeSent = true;
  }

  /** A server has answered it with a redirect. */
  onRedirect(): void {
    this.#isRedirected = true;
  }

  /** The attempt has failed. `origin` is its target, if it has one. */
  onFailure(failure: unknown, origin: string | undefined): void {
    const request = origin ? this.#request.at(origin) : this.#request;
    // A fatal failure is a request that fetch has refused as malformed.
    this.mayBeSent = this.#isRedirected || !(Fatal.is(failure) || wasNeverSent(request, failure));
  }

  /** The response for the caller. The ban applies again during each read, and if one fails. */
  onReply({ response, error }: Reply): Response {
    const { status, redirected } = response;
    const isSuccess = status >= 200 && status < 300;
    const isClientError = status >= 400 && status < 500 && !error;
    const isRefused = !redirected && (status === 429 || isClientError);
    this.#settleBan(isSuccess || isRefused, [response]);
    if (!isSuccess || !response.body?.getReader) return response;
    const body = sourceOf(response);
    return relayBody(response, { ...body, read: () => this.#watch(body.read()) });
  }

  /** The call of fetch is about to reject with this error. */
  onRejection(error: unknown): void {
    // Some clients keep only the cause of fetch's error.
    this.#settleBan(!this.mayBeSent, causeChain(error));
  }

  async #watch<T>(read: Promise<T>): Promise<T> {
    this.#beginBan();
    try {
      const chunk = await read;
      this.#settleBan(true, []);
      return chunk;
    } catch (error) {
      this.#settleBan(false, causeChain(error));
      throw error;
    }
  }

  #beginBan(): void {
    this.#ban.impose();
    this.#abort = new Race(this.#request.signals, Infinity, () =>
      this.mayBeSent ? this.#ban.extendToAborter() : this.#ban.lift(),
    );
  }

  #settleBan(mayRepeat: boolean, failures: readonly unknown[]): void {
    this.#abort?.cancel();
    if (mayRepeat) this.#ban.lift();
    else this.#ban.mark(failures);
  }
}

/** Whether no connection was made, and the error does not show that a redirect came before. */
function wasNeverSent({ url, method, followsRedirects }: OutgoingRequest, error: unknown): boolean {
  // Bun resends only idempotent methods by itself.
  const isRefusedOnBun =
    /^(ConnectionRefused|ECONNREFUSED)$/.test(String(propertyOf(error, 'code'))) &&
    propertyOf(error, 'path') !== undefined &&
    /^(POST|PATCH)$/.test(method);
  if (networkVerdictOf(error) !== 'safe' && !isRefusedOnBun) return false;
  if (!followsRedirects || !URL.canParse(url)) return true;
  return !errorsIn(error).some((each) => namesOtherServer(each, new URL(url)));
}

function namesOtherServer(error: object, url: URL): boolean {
  const host = url.hostname.replace(/^\[|\]$/g, '');
  const expected = {
    port: Number(url.port || (url.protocol === 'https:' ? 443 : 80)),
    hostname: host,
    ...(/^[\d.]+$|:/.test(host) && { address: host }),
    // Bun gives the URL that failed.
    path: url.href,
  };
  return Object.entries(expected).some(
    ([key, value]) => (propertyOf(error, key) ?? value) !== value,
  );
}
