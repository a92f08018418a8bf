import { ignore, startTimer } from '@retrykit/core/internal';

const MAX_PEEK_BYTES = 64 * 1024;
const MAX_PEEK_MILLIS = 1000;

// `Response.clone` would be shorter than all this. But on Node 20 the original's body is lost when
// the clone is collected, and aborting a cloned response raises an unhandled rejection.

/** Splits off a response's body. Returns the response, still unread, and the start of its text. */
export function peek(
  response: Response,
  maxMillis: number,
): [Response, Promise<string | undefined>] {
  if (!response.body) return [response, Promise.resolve(undefined)];
  const [theirs, ours] = response.body.tee();
  return [
    withBody(response, theirs),
    readStart(ours.getReader(), Math.min(Math.max(maxMillis, 0), MAX_PEEK_MILLIS)),
  ];
}

/** The same response with its whole body in memory, still unread. Rejects if the body is cut. */
export async function buffer(response: Response): Promise<Response> {
  return response.body ? withBody(response, await response.arrayBuffer()) : response;
}

/** Frees the connection behind a response. Cancelling may never finish, so it is not awaited. */
export function discard(response: Response): void {
  (async () => response.body?.cancel())().catch(ignore);
}

async function readStart(
  reader: ReadableStreamDefaultReader<Uint8Array<ArrayBuffer>>,
  maxMillis: number,
): Promise<string | undefined> {
  const stop = (): void => void reader.cancel().catch(ignore);
  const cancelTimer = startTimer(maxMillis, stop);
  const decoder = new TextDecoder();
  let text = '';
  try {
    for (let room = MAX_PEEK_BYTES; room > 0;) {
      const { done, value } = await reader.read();
      if (done) break;
      text += decoder.decode(value.subarray(0, room), { stream: true });
      room -= value.byteLength;
    }
  } catch {
    // The status still stands. Whoever reads the response will meet this error themselves.
  }
  cancelTimer();
  stop();
  return text || undefined;
}

function withBody(original: Response, body: BodyInit): Response {
  const { status, headers } = original;
  // The constructor refuses the statuses above 599 that servers can send.
  return passFor(original, new Response(body, { status: Math.min(status, 599), headers }));
}

function passFor(original: Response, copy: Response): Response {
  for (const name of ['status', 'statusText', 'url', 'redirected', 'type'] as const) {
    Object.defineProperty(copy, name, { value: original[name] });
  }
  const clone = (): Response => passFor(copy, Response.prototype.clone.call(copy));
  return Object.defineProperty(copy, 'clone', { value: clone, writable: true });
}
