// What a fetch with `targets` needs: its origins, and a request that can be sent to any of them.

import { read } from '@retrykit/core/internal';
import type { Fetch } from './global-fetch.js';
import { cancel, markRedirected } from './response-body.js';

const REDIRECTS = [301, 302, 303, 307, 308];
const BODY_HEADERS = ['content-type', 'content-length', 'content-encoding', 'content-language'];
const CREDENTIAL_HEADERS = ['authorization', 'proxy-authorization', 'cookie'];

/** Reads a list of origins. */
export function readOrigins(name: string, value: unknown): readonly string[] {
  return read.coreOptions.targets(name, read.arrayOf(readOrigin)(name, value)) as string[];
}

function readOrigin(name: string, value: unknown): string {
  const url = URL.canParse(String(value)) ? new URL(String(value)) : undefined;
  if (url && /^https?:$/.test(url.protocol) && url.href === `${url.origin}/`) return url.origin;
  // The value may hold a password.
  throw new TypeError(`${name} must be an origin, like "https://eu.example.com", and nothing more`);
}

/** The origins in the order in which a request to this URL takes them, if it goes to one of them. */
export function originsFor(
  url: string,
  origins: readonly string[] | undefined,
): string[] | undefined {
  const start = origins && URL.canParse(url) ? origins.indexOf(new URL(url).origin) : -1;
  return start < 0 ? undefined : [...origins!.slice(start), ...origins!.slice(0, start)];
}

/**
 * Follows the first redirect by hand, as fetch would, having called `onRedirect`. Fetch's own error
 * does not show whether a refused connection was the request's or that of a redirect after it.
 */
export async function fetchShowingRedirect(
  fetch: Fetch,
  url: string,
  init: RequestInit,
  onRedirect: () => void,
): Promise<Response> {
  const response = await fetch(url, { ...init, redirect: 'manual' });
  const { status } = response;
  const location = response.headers.get('location');
  if (!REDIRECTS.includes(status) || location === null) return response;
  onRedirect();
  cancel(response);

  const [next, headers] = [new URL(location, url), new Headers(init.headers)];
  if (!/^https?:$/.test(next.protocol)) throw new TypeError('URL scheme must be a HTTP(S) scheme');
  const becomesGet = status === 303 || (status < 303 && init.method?.toUpperCase() === 'POST');
  if (becomesGet) for (const name of BODY_HEADERS) headers.delete(name);
  if (next.origin !== new URL(url).origin) {
    for (const name of CREDENTIAL_HEADERS) headers.delete(name);
  }
  const changes = becomesGet ? { method: 'GET', body: null } : {};
  return markRedirected(await fetch(next.href, { ...init, headers, ...changes }));
}
