import { causeChain, propertyOf } from '@retrykit/core/internal';

// Each is tried on the codes and messages of an error and its causes. They cover Node, Bun and
// Deno. Browsers do not say why a fetch failed.
const INVALID_REQUEST =
  /^UND_ERR_(INVALID_ARG|NOT_SUPPORTED|REQ_CONTENT_LENGTH_MISMATCH)$|^(bad port|unknown scheme)$/;
const INVALID_URL = /invalid.url|parse url|scheme|protocol must/i;
const NEVER_SENT = /^(ECONNREFUSED|ENOTFOUND|EAI_AGAIN|UND_ERR_CONNECT_TIMEOUT|ConnectionRefused)$/;
const PERMANENT = [
  /^[A-Z_]*(CERT_|_CERT$|UNABLE_TO_VERIFY_LEAF|ERR_SSL_WRONG_VERSION)|invalid peer certificate/,
  /^(redirect count exceeded|unexpected redirect|TooManyRedirects|UnexpectedRedirect)$/,
  /^(URL scheme must be a HTTP\(S\) scheme|ERR_INVALID_URL|integrity mismatch)$/,
  /Maximum number of redirects|redirect mode is set to 'error'/,
];

/** Whether fetch refused the request itself, though it reports that like a network failure. */
export function isInvalidRequest(error: unknown, url: string): boolean {
  // Only the error tells whether the wrapped fetch can resolve a URL such as `/stock`.
  return says(error, INVALID_REQUEST) || (!/^https?:/i.test(url) && says(error, INVALID_URL));
}

/** Whether no connection was made, so that the server cannot have seen the request. */
export function wasNeverSent(error: unknown): boolean {
  return says(error, NEVER_SENT);
}

/** Whether another attempt would fail alike: a bad certificate, redirect or integrity hash. */
export function isPermanent(error: unknown): boolean {
  return PERMANENT.some((pattern) => says(error, pattern));
}

function says(error: unknown, pattern: RegExp): boolean {
  return causeChain(error)
    .flatMap((link) => [propertyOf(link, 'code'), propertyOf(link, 'message')])
    .some((text) => typeof text === 'string' && pattern.test(text));
}
