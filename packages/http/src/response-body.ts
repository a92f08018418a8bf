import { ignoreRejection } from '@retrykit/core/internal';

const MAX_PEEK_BYTES = 64 * 1024;
const MAX_KEPT_BYTES = 256 * 1024;
const MAX_READ_MILLIS = 1000;

type BodyReader = ReadableStreamDefaultReader<Uint8Array<ArrayBuffer>>;

// `Response.clone` would be shorter than all this. But on Node 20 the original's body is lost when
// the clone is collected, and aborting a cloned response raises an unhandled rejection.

/** Splits off a response's body. Returns the response, still unread, and the start of its text. */
export async function peek(response: Response, maxMillis: number): Promise<[Response, string?]> {
  if (!response.body) return [response];
  const [theirs, ours] = response.body.tee();
  const limit = Math.min(maxMillis, MAX_READ_MILLIS);
  const { chunks } = await readStart(ours.getReader(), MAX_PEEK_BYTES, limit);
  return [withBody(response, theirs), toText(chunks)];
}

/**
 * The same response with its body in memory, so that its connection is free while the run waits.
 * Reading a body that was too large or too slow to keep fails.
 */
export function detach(response: Response): Response {
  if (!response.body) return response;
  const reader = response.body.getReader();
  const start = readStart(reader, MAX_KEPT_BYTES, MAX_READ_MILLIS);
  const body = new ReadableStream({
    async pull(controller) {
      const { chunks, isWhole } = await start;
      if (!isWhole) throw new TypeError('The body was dropped during the wait for a retry');
      for (const chunk of chunks) controller.enqueue(chunk);
      controller.close();
    },
    cancel: () => reader.cancel(),
  });
  return withBody(response, body);
}

/** The same response with its whole body in memory, still unread. Rejects if the body is cut. */
export async function buffer(response: Response): Promise<Response> {
  return response.body ? withBody(response, await response.arrayBuffer()) : response;
}

/** Where the chunks of a body come from. */
export interface BodySource {
  read(): Promise<ReadableStreamReadResult<Uint8Array>>;
  cancel(reason?: unknown): Promise<void>;
}

/** The response's own body. It is locked only when read, so an unread one can still be freed. */
export function sourceOf(response: Response): BodySource {
  let reader: BodyReader | undefined;
  return {
    read: () => (reader ??= response.body!.getReader()).read(),
    cancel: (reason) => (reader ?? response.body!).cancel(reason),
  };
}

/** The same response, whose body is read from this source. */
export function relayBody(response: Response, source: BodySource): Response {
  const body = new ReadableStream({
    type: 'bytes',
    async pull(controller) {
      let chunk: ReadableStreamReadResult<Uint8Array>;
      do chunk = await source.read();
      while (chunk.value?.length === 0);
      // A byte stream takes over the memory of what it is given, which may be a shared pool.
      if (chunk.value) return controller.enqueue(new Uint8Array(chunk.value));
      controller.close();
      controller.byobRequest?.respond(0);
    },
    cancel: (reason) => source.cancel(reason),
  });
  return withBody(response, body);
}

/** The same response, which says that a redirect led to it. */
export function markRedirected(response: Response): Response {
  const clone = response.clone.bind(response);
  return Object.defineProperties(response, {
    redirected: { value: true },
    clone: { value: () => markRedirected(clone()), writable: true },
  });
}

/** Frees the connection behind a response. Cancelling may never finish, so it is not awaited. */
export function cancel(response: Response): void {
  ignoreRejection((async () => response.body?.cancel())());
}

/** Reads until the end or a limit, and cancels the rest. */
async function readStart(
  reader: BodyReader,
  maxBytes: number,
  maxMillis: number,
): Promise<{ chunks: Uint8Array[]; isWhole: boolean }> {
  const chunks: Uint8Array[] = [];
  let [isWhole, isStopped] = [false, false];
  const stop = (): void => {
    isStopped = true;
    ignoreRejection(reader.cancel());
  };
  const timer = setTimeout(stop, Math.max(maxMillis, 0));
  try {
    for (let room = maxBytes; room > 0;) {
      const { done, value } = await reader.read();
      isWhole = done && !isStopped;
      if (done) break;
      chunks.push(value.subarray(0, room));
      room -= value.byteLength;
    }
  } catch {
    // The status still stands. Whoever reads the response will find its body broken.
  }
  clearTimeout(timer);
  stop();
  return { chunks, isWhole };
}

function toText(chunks: readonly Uint8Array[]): string | undefined {
  const decoder = new TextDecoder();
  return chunks.map((chunk) => decoder.decode(chunk, { stream: true })).join('') || undefined;
}

function withBody(original: Response, body: BodyInit): Response {
  const { status, headers } = original;
  // The constructor refuses the statuses above 599 that servers can send.
  return copyResponseFields(
    original,
    new Response(body, { status: Math.min(status, 599), headers }),
  );
}

function copyResponseFields(original: Response, copy: Response): Response {
  for (const name of ['status', 'statusText', 'url', 'redirected', 'type', 'headers'] as const) {
    Object.defineProperty(copy, name, { value: original[name], configurable: true });
  }
  const clone = (): Response => copyResponseFields(copy, Response.prototype.clone.call(copy));
  return Object.defineProperty(copy, 'clone', { value: clone, writable: true });
}
