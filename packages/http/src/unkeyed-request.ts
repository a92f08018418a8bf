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
import { relayBody } from './response-body.js';

/**
 * Keeps outer runs from repeating a request that must not be sent twice. They may not retry from
 * the call of fetch on, until the request has succeeded or is known to have had no effect.
 */
export class UnkeyedRequest {
  readonly #request: OutgoingRequest;
  readonly #ban: RepeatBan;
  /** Set until the request is sent. */
  #abortBeforeSending: Race | undefined;

  constructor(request: OutgoingRequest) {
    const { input, signals } = request;
    this.#request = request;
    this.#ban = new RepeatBan(signals, typeof input === 'string' ? undefined : input);
    // An outer run may time out while a guard holds the request back, and it is sent later.
    this.#ban.impose();
    this.#abortBeforeSending = new Race(signals, Infinity, () => this.#ban.lift());
  }

  /** The request is about to be sent. */
  onSend(): void {
    this.#abortBeforeSending?.cancel();
    this.#abortBeforeSending = undefined;
  }

  /** The response to hand on. The ban holds again while a read of its body is pending, or fails. */
  onReply({ response, error }: Reply): Response {
    const { status, redirected } = response;
    if (status < 400 && !error) {
      this.#ban.lift();
      return relayBody(response, (read) => this.#watch(read));
    }
    const isTurnedAway = !redirected && (status === 429 || (status < 500 && !error));
    if (isTurnedAway) this.#ban.lift();
    else this.#ban.mark([response]);
    return response;
  }

  /** The attempt has failed with this error of fetch's, or as a mistake in the calling code. */
  onFailure(error: unknown): void {
    if (Fatal.is(error) || wasNeverSent(this.#request, error)) this.#ban.lift();
  }

  /** The call of fetch is about to reject with this error. */
  onRejection(error: unknown): void {
    if (this.#abortBeforeSending) this.#ban.lift();
    this.onSend();
    // Some clients keep only the cause of fetch's error.
    this.#ban.mark(causeChain(error));
  }

  async #watch<T>(read: Promise<T>): Promise<T> {
    this.#ban.impose();
    try {
      const chunk = await read;
      this.#ban.lift();
      return chunk;
    } catch (error) {
      this.#ban.mark(causeChain(error));
      throw error;
    }
  }
}

/** Whether no connection was made, and the error does not show that a redirect came before. */
export function wasNeverSent({ url, input, init }: OutgoingRequest, error: unknown): boolean {
  if (networkVerdictOf(error) !== 'safe') return false;
  const mode = init.redirect ?? propertyOf(input, 'redirect') ?? 'follow';
  if (mode !== 'follow' || !URL.canParse(url)) return true;
  return !errorsIn(error).some((each) => namesOtherServer(each, new URL(url)));
}

function namesOtherServer(error: object, url: URL): boolean {
  const [port, hostname, address, path, message] = [
    'port',
    'hostname',
    'address',
    'path',
    'message',
  ]
    .map((key) => propertyOf(error, key))
    .map((value) => String(value ?? ''));
  const host = url.hostname.replace(/^\[|\]$/g, '');
  const isAddress = /^[\d.]+$|:/.test(host);
  // Bun and Deno give the URL that failed.
  const [failedUrl] = /https?:\/\/[^\s)]+/.exec(`${path} ${message}`) ?? [];
  return Boolean(
    (port && port !== (url.port || (url.protocol === 'https:' ? '443' : '80'))) ||
    (hostname && hostname !== host) ||
    (address && isAddress && address !== host) ||
    (failedUrl && URL.canParse(failedUrl) && new URL(failedUrl).href !== url.href),
  );
}
