import { isStream, type OutgoingRequest } from './outgoing-request.js';
import { RecordedStream } from './recorded-stream.js';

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
  const { input, init } = request;
  const { body } = init;
  if (body === undefined || body === null) {
    if (typeof input === 'string' || !input.body) return undefined;
    return takeSizedBody(input) ?? recordBodyOf(input, init, maxBytes);
  }
  if (isStream(body)) return record(body, maxBytes);
  // Unlike bytes, a Blob cannot change, and Node's fetch can send it again after a 307.
  if (ArrayBuffer.isView(body)) return new Blob([body]);
  switch (Object.prototype.toString.call(body)) {
    case '[object ArrayBuffer]':
      return new Blob([body as ArrayBuffer]);
    case '[object URLSearchParams]':
      return new URLSearchParams(body as URLSearchParams);
    case '[object FormData]':
      return captureForm(body as FormData, request.headers, maxBytes);
    default:
      return body;
  }
}

function record(body: BodyInit, maxBytes: number): RecordedStream {
  return new RecordedStream(new Response(body).body!, maxBytes);
}

function recordBodyOf(
  request: Request,
  init: OutgoingRequest['init'],
  maxBytes: number,
): RecordedStream {
  init.duplex = 'half';
  return record(request.body!, maxBytes);
}

/** The body of a request that was not made from a stream, which must keep its known length. */
function takeSizedBody(request: Request): Promise<Blob> | undefined {
  try {
    // Nothing on a Request says how it was made, but the standard refuses this mode for a stream.
    const probe = { method: 'POST', mode: 'no-cors', signal: null } as const;
    return toUntypedBlob(new (request.constructor as typeof Request)(request, probe));
  } catch {
    return undefined;
  }
}

/** Encoding a form once keeps its boundary, and so its bytes, the same in every attempt. */
function captureForm(form: FormData, headers: Headers, maxBytes: number): FormData | Promise<Blob> {
  const entries = [...form];
  const size = entries.reduce(
    (sum, [, part]) => sum + (typeof part === 'string' ? part.length : part.size),
    0,
  );
  // The wrapped fetch may have its own classes, and knows only those.
  const copy = size > maxBytes ? new (form.constructor as typeof FormData)() : new FormData();
  for (const [name, value] of entries) copy.append(name, value);
  if (size > maxBytes) return copy;
  const encoded = new Response(copy);
  if (!headers.has('content-type'))
    headers.set('content-type', encoded.headers.get('content-type')!);
  return toUntypedBlob(encoded);
}

async function toUntypedBlob(message: Body): Promise<Blob> {
  return (await message.blob()).slice();
}
