import { hasMethod } from '../options/objects.js';

/** Whether a stream or iterator has been used. If that is unknown, it counts as `used`. */
type Usage = 'unused' | 'used';

/** The usage of a stream, body or iterator, or `undefined` for anything else. */
export function usageOf(value: object): Usage | undefined {
  const isUnused = isUnusedSource(value as Record<PropertyKey, unknown>);
  if (isUnused === undefined) return undefined;
  return isUnused ? 'unused' : 'used';
}

function isUnusedSource(value: Record<PropertyKey, unknown>): boolean | undefined {
  if (hasMethod(value, 'pipe') && hasMethod(value, 'on')) {
    // Some loggers are streams, and a repeated line does no harm.
    return hasMethod(value, 'log') ? undefined : isUnusedNodeStream(value);
  }
  if (hasMethod(value, 'getReader')) return isUnusedWebStream(value);
  if (typeof value.bodyUsed === 'boolean' && value.body !== null) {
    return !value.bodyUsed && !(value.body as ReadableStream | undefined)?.locked;
  }
  const isOpaque =
    hasMethod(value, 'getWriter') || hasMethod(value, Symbol.asyncIterator) || isIterator(value);
  return isOpaque ? false : undefined;
}

function isUnusedNodeStream(stream: Record<PropertyKey, unknown>): boolean {
  if (stream.destroyed) return false;
  // Of the streams that are only written to, just an HTTP response tells whether that has begun.
  if (!hasMethod(stream, 'read')) return stream.headersSent === false;
  const mayHoldOutput = stream.writable && (stream.readableLength || stream.writableLength);
  return stream.readableDidRead === false && stream.readableFlowing === null && !mayHoldOutput;
}

function isUnusedWebStream(stream: object): boolean {
  try {
    // Only this constructor tells whether a stream was read and then unlocked. It reads nothing.
    return new Response(stream as ReadableStream).body === stream;
  } catch {
    return false;
  }
}

/** `next` alone is not enough: a page of results and an RxJS `Subject` have one too. */
function isIterator(value: object): boolean {
  return (
    hasMethod(value, 'next') &&
    hasMethod(value, Symbol.iterator) &&
    (value as Iterable<unknown>)[Symbol.iterator]() === value
  );
}
