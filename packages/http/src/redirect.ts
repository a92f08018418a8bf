// Fetch's error does not show whether a refused connection was the request's own, or came after a
// server had carried the request out and redirected it. Following the first redirect by hand does.

import type { Fetch } from './global-fetch.js';
import { isStream, type OutgoingRequest } from './outgoing-request.js';
import { copyBody } from './replayable-body.js';
import { tellsStreamsApart } from './request-source.js';
import { cancel, markRedirected } from './response-body.js';

const REDIRECTS = [301, 302, 303, 307, 308];
const BODY_HEADERS = [
  'content-encoding',
  'content-language',
  'content-length',
  'content-location',
  'content-type',
];
const SAME_ORIGIN_HEADERS = ['authorization', 'cookie', 'host', 'proxy-authorization'];

/** Whether {@link followByHand} would give the same response as plain fetch. */
export function canFollowByHand(request: OutgoingRequest): boolean {
  const { bodyHolder } = request;
  return (
    request.followsRedirects &&
    !request.setting('integrity') &&
    request.setting('mode') !== 'same-origin' &&
    // A browser hides where a redirect leads.
    !('origin' in globalThis) &&
    // Node's fetch keeps a copy of the whole body anyway. Bun's and Deno's do not.
    (!bodyHolder || tellsStreamsApart(bodyHolder))
  );
}

/** Sends the request. If the answer is a redirect, calls `onRedirect` and then follows it. */
export async function followByHand(
  fetch: Fetch,
  request: OutgoingRequest,
  init: RequestInit,
  onRedirect: () => void,
): Promise<Response> {
  const [body, holder] = [init.body && copyBody(init.body), request.bodyHolder?.clone()];
  const response = await fetch(request.input, { ...init, redirect: 'manual' });
  const { status, url } = response;
  // A response with no URL comes from a mock, which would not have followed it.
  const location = REDIRECTS.includes(status) && url ? response.headers.get('location') : null;
  if (location === null) return response;
  onRedirect();
  cancel(response);

  const next = resolve(location, url);
  if (status !== 303 && isStream(body)) throw failure(`A streamed body cannot follow a ${status}`);
  const redirected = request.to(next.href);
  const { headers, method } = redirected;
  if (next.origin !== new URL(url).origin) {
    for (const name of SAME_ORIGIN_HEADERS) headers.delete(name);
  }
  const becomesGet = status === 303 ? method !== 'HEAD' : status < 303 && method === 'POST';
  if (becomesGet) for (const name of BODY_HEADERS) headers.delete(name);
  const changes = becomesGet
    ? { method: 'GET', body: null }
    : { body: body ?? (await holder?.blob()) ?? null };
  return markRedirected(
    await fetch(next.href, { ...redirected.init, ...init, headers, ...changes }),
  );
}

function resolve(location: string, base: string): URL {
  // A header's text has one character for each byte.
  const text = location.replace(
    /[\x80-\xff]/g,
    (byte) => `%${byte.charCodeAt(0).toString(16).toUpperCase()}`,
  );
  const url = URL.canParse(text, base) ? new URL(text, base) : undefined;
  if (url && /^https?:$/.test(url.protocol) && !url.username && !url.password) return url;
  throw failure('A redirect must lead to an HTTP URL without credentials');
}

/** An error in the form that Node's fetch gives. */
function failure(reason: string): TypeError {
  return new TypeError('fetch failed', { cause: new Error(reason) });
}
