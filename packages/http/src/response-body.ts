import { ignoreRejection, propertyOf } from '@retrykit/core/internal';

const MAX_PEEK_BYTES = 64 * 1024;
const MAX_KEPT_BYTES = 256 * 1024;
const MAX_READ_MILLIS = 1000;

/** Where Node's `stream.finished` finds how a web stream ends, without locking it. */
const CLOSED = Symbol.for('nodejs.webstream.isClosedPromise');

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

/** Where the bytes of a body come from. */
export interface BodySource {
  /** The next bytes, or none at the end. */
  read(): Promise<Uint8Array | undefined>;
  cancel(reason?: unknown): Promise<void>;
}

/** The response's own body. It is locked only when read, so an unread one can still be freed. */
export function sourceOf(response: Response): BodySource {
  let reader: BodyReader | undefined;
  return {
    read: async () => (await (reader ??= response.body!.getReader()).read()).value,
    cancel: (reason) => (reader ?? response.body!).cancel(reason),
  };
}

/** The same response, whose body is read from this source, and fails once the signal aborts. */
export function relayBody(response: Response, source: BodySource, signal?: AbortSignal): Response {
  const body = new ReadableStream({
    type: 'bytes',
    start: (controller) => signal?.addEventListener('abort', () => controller.error(signal.reason)),
    async pull(controller) {
      let bytes: Uint8Array | undefined;
      do bytes = await source.read();
      while (bytes?.length === 0);
      // A byte stream takes over the memory of what it is given, which may be a shared pool.
      if (bytes) return controller.enqueue(new Uint8Array(bytes));
      controller.close();
      controller.byobRequest?.respond(0);
    },
    cancel: (reason) => source.cancel(reason),
  });
  return withBody(response, body);
}

/** The response, whose body tells `onError` if it fails. On Node and Deno it is not a copy. */
export function watchBody(response: Response, onError: (error: unknown) => void): Response {
  if (!response.body?.getReader) return response;
  const closed = propertyOf(response.body, CLOSED) as { promise: Promise<void> } | undefined;
  if (closed) {
    closed.promise.catch(onError);
    return response;
  }
  const source = sourceOf(response);
  const read: BodySource['read'] = () => {
    const bytes = source.read();
    bytes.catch(onError);
    return bytes;
  };
  return relayBody(response, { ...source, read });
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
