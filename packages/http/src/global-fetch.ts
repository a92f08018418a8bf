// A retrying fetch may itself be the global one, alone or inside somebody else's wrapper. So an
// attempt that goes to the global fetch is marked, and one that comes back is only passed on.

/** A plain fetch. */
export type Fetch = (input: string | URL | Request, init?: RequestInit) => Promise<Response>;

// This mark on `init` survives a wrapper that awaits and copies `init`. Its value is `undefined`,
// so that a test's assertions on a mock ignore it.
const IS_ATTEMPT = Symbol('retrykit attempt');
// This flag covers a synchronous wrapper that makes a new `Request`.
let isSending = false;

/** Sends an attempt through the global fetch, as it is now. */
export function sendGlobally(input: string | URL | Request, init?: RequestInit): Promise<Response> {
  isSending = true;
  try {
    return fetch(input, { ...init, [IS_ATTEMPT]: undefined } as RequestInit);
  } finally {
    isSending = false;
  }
}

/** Whether this call is an attempt that {@link sendGlobally} has sent. */
export function isAttempt(init: RequestInit | undefined): boolean {
  return isSending || IS_ATTEMPT in Object(init);
}
