import { isStream, type OutgoingRequest } from './outgoing-request.js';
import { RecordedStream } from './recorded-stream.js';
import { takeUnlessStream, tellsStreamsApart } from './request-source.js';

/** A body that every attempt can send: one that nobody can change, or a recording. */
export type ReplayableBody = BodyInit | RecordedStream | undefined;

/**
 * Takes the request's body as it is now, as fetch does. Sets the `Content-Type` of a form, and
 * throws for a stream that is already in use.
 */
export function captureBody(
  request: OutgoingRequest,
  maxBytes: number,
): ReplayableBody | Promise<ReplayableBody> {
  const { bodyHolder, init } = request;
  if (bodyHolder) {
    init.duplex = 'half';
    return captureFromRequest(bodyHolder, maxBytes);
  }
  const { body } = init;
  if (body === undefined || body === null) return undefined;
  if (isStream(body)) return record(body, maxBytes);
  return tagOf(body) === '[object FormData]'
    ? captureForm(body as FormData, request.headers, maxBytes)
    : copyBody(body);
}

/** A copy that later changes to the body do not reach. Text, a `Blob` or a stream is not copied. */
export function copyBody(body: BodyInit): BodyInit {
  // Unlike bytes, a Blob cannot change, and Node's fetch can send it again after a 307.
  if (ArrayBuffer.isView(body)) return new Blob([body]);
  switch (tagOf(body)) {
    case '[object ArrayBuffer]':
      return new Blob([body as ArrayBuffer]);
    case '[object URLSearchParams]':
      return new URLSearchParams(body as URLSearchParams);
    case '[object FormData]':
      // The wrapped fetch may have its own classes, and knows only those.
      return copyForm(body as FormData, new (body.constructor as typeof FormData)());
    default:
      return body;
  }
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
  return sized ? toUntypedBlob(sized) : record(request.body!, maxBytes);
}

/** Encoding a form once keeps its boundary, and so its bytes, the same in every attempt. */
function captureForm(form: FormData, headers: Headers, maxBytes: number): BodyInit | Promise<Blob> {
  const size = [...form].reduce(
    (sum, [, part]) => sum + (typeof part === 'string' ? part.length : part.size),
    0,
  );
  if (size > maxBytes) return copyBody(form);
  const encoded = new Response(copyForm(form, new FormData()));
  if (!headers.has('content-type')) {
    headers.set('content-type', encoded.headers.get('content-type')!);
  }
  return toUntypedBlob(encoded);
}

async function toUntypedBlob(message: Body): Promise<Blob> {
  return (await message.blob()).slice();
}
