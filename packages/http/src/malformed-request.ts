// Fetch reports a request that it refuses as it does a network failure, but no retry can help.

import { causeChain, propertyOf } from '@retrykit/core/internal';
import { isStream, type OutgoingRequest } from './outgoing-request.js';

const UNSENDABLE =
  /^UND_ERR_(INVALID_ARG|NOT_SUPPORTED|REQ_CONTENT_LENGTH_MISMATCH)$|^(bad port|unknown scheme)$/;
const INVALID_URL = /invalid.url|parse url|scheme|protocol must/i;

/**
 * Whether fetch refused its arguments, and so sent nothing. Asked only after a failure, since making
 * a `Request` costs a good share of a whole call on a fast network.
 */
export function isMalformed(
  { input, url, method, init }: OutgoingRequest,
  error: unknown,
): boolean {
  const isAbsolute = /^https?:/i.test(url);
  // Only the error tells whether the wrapped fetch can resolve a URL such as `/stock`.
  if (!isAbsolute && says(error, INVALID_URL)) return true;
  try {
    const inherited = typeof input !== 'string' && input.body ? '' : null;
    const body = isStream(init.body) ? new ReadableStream() : (init.body ?? inherited);
    new Request(isAbsolute ? url : 'http://localhost/', { ...init, method, body, signal: null });
    return false;
  } catch {
    return true;
  }
}

/** Whether fetch refused to send the request, or the one that a redirect led to. */
export function isUnsendable(error: unknown): boolean {
  return says(error, UNSENDABLE);
}

function says(error: unknown, pattern: RegExp): boolean {
  return causeChain(error)
    .flatMap((each) => [propertyOf(each, 'code'), propertyOf(each, 'message')])
    .some((text) => typeof text === 'string' && pattern.test(text));
}
