// Nothing on a Request says whether it was made from a stream, which must be recorded as it goes,
// or from a body of known length, which must keep that length. But the Fetch standard makes
// `new Request` throw for a stream in the mode `no-cors`, which tells the two apart.
const PROBE = { method: 'POST', mode: 'no-cors', signal: null } as const;

const followsStandard = new WeakMap<object, boolean>();

/** Whether this request's class tells streams apart. Those of Bun and Deno do not. */
export function tellsStreamsApart(request: Request): boolean {
  if (!followsStandard.has(request.constructor)) {
    const streamed = { body: new ReadableStream(), duplex: 'half' };
    followsStandard.set(request.constructor, !probe(request, request.url, streamed));
  }
  return followsStandard.get(request.constructor)!;
}

/** Moves the request's body into a new request, unless it was made from a stream or is in use. */
export function takeUnlessStream(request: Request): Request | undefined {
  return probe(request, request);
}

function probe(model: Request, input: Request | string, init?: RequestInit): Request | undefined {
  try {
    return new (model.constructor as typeof Request)(input, { ...PROBE, ...init });
  } catch {
    return undefined;
  }
}
