import { isStream, type OutgoingRequest } from './outgoing-request.js';
import { RecordedStream } from './recorded-stream.js';
import { takeUnlessStream, tellsStreamsApart } from './request-source.js';
import type { FetchSettings } from './settings.js';

/** A body that every attempt can send: one that nobody can change, or a recording. */
export type ReplayableBody = BodyInit | RecordedStream | undefined;

type BodySettings = Pick<FetchSettings, 'maxReplayBytes' | 'hasOwnFetch'>;

/**
 * Takes the request's body as it is now, as fetch does. Sets the `Content-Type` of a form, and
 * throws for a stream that is already in use.
 */
export function captureBody(
  request: OutgoingRequest,
  settings: BodySettings,
): ReplayableBody | Promise<ReplayableBody> {
  const [{ bodyHolder, init }, { maxReplayBytes }] = [request, settings];
  if (bodyHolder) return captureFromRequest(bodyHolder, maxReplayBytes);
  const { body } = init;
  if (body === undefined || body === null) return undefined;
  if (isStream(body)) return record(body, maxReplayBytes);
  const isSmallForm =
    tagOf(body) === '[object FormData]' && sizeOf(body as FormData) <= maxReplayBytes;
  return isSmallForm ? encodeForm(body as FormData, request) : copyBody(body, settings);
}

/** A copy that later changes to the body do not reach. Text, a `Blob` or a stream is not copied. */
export function copyBody(body: BodyInit, { hasOwnFetch }: BodySettings): BodyInit {
  if (ArrayBuffer.isView(body) || tagOf(body) === '[object ArrayBuffer]') {
    const bytes = body as BufferSource;
    // Before version 24, Node's fetch can follow a 307 with a Blob, but not with bytes.
    // A user's own fetch may need the bytes, as one that signs requests does.
    return hasOwnFetch ? copyBytes(bytes) : new Blob([bytes]);
  }
  switch (tagOf(body)) {
    case '[object URLSearchParams]':
      return new URLSearchParams(body as URLSearchParams);
    case '[object FormData]':
      // The wrapped fetch may have its own classes, and knows only those.
      return copyForm(body as FormData, new (body.constructor as typeof FormData)());
    default:
      return body;
  }
}

function copyBytes(bytes: BufferSource): BufferSource {
  if (!ArrayBuffer.isView(bytes)) return bytes.slice(0);
  return new Uint8Array(bytes.buffer, bytes.byteOffset, bytes.byteLength).slice();
}

function tagOf(body: BodyInit): string {
  return Object.prototype.toString.call(body);
}

function copyForm(form: FormData, copy: FormData): FormData {
  for (const [name, value] of form) copy.append(name, value);
  return copy;
}

function record(body: BodyInit, maxBytes: number): RecordedStream {
  return new RecordedStream(new Response(body).body!, maxBytes);
}

function captureFromRequest(
  request: Request,
  maxBytes: number,
): ReplayableBody | Promise<ReplayableBody> {
  if (!tellsStreamsApart(request)) return record(request.body!, maxBytes).readAhead();
  const sized = takeUnlessStream(request);
  return sized ? toBlob(sized, '') : record(request.body!, maxBytes);
}

function sizeOf(form: FormData): number {
  return [...form].reduce(
    (sum, [, part]) => sum + (typeof part === 'string' ? part.length : part.size),
    0,
  );
}

/** Encoding a form once keeps its boundary, and so its bytes, the same in every attempt. */
function encodeForm(form: FormData, request: OutgoingRequest): Promise<Blob> {
  const encoded = new Response(copyForm(form, new FormData()));
  const type = encoded.headers.get('content-type')!;
  // A Blob puts its type in lower case, which spoils the boundaries of some runtimes.
  if (!request.headers.has('content-type')) request.setHeaders({ 'content-type': type });
  return toBlob(encoded, type);
}

async function toBlob(message: Body, type: string): Promise<Blob> {
  return (await message.blob()).slice(0, undefined, type);
}
