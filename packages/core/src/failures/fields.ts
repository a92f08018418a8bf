// Where clients keep an error's status, headers and codes. Each reads one error, not its causes.

import { hasMethod, isObject, propertyOf } from '../options/objects.js';
import { toNumber } from '../options/readers.js';

const MAX_HEADERS = 200;
const MAX_HEADER_LENGTH = 1000;
const MAX_BODY_LENGTH = 65_536;

/** What may hold a response: the error itself, ky, got, axios, the AWS SDK, `retryIfResult`. */
function responsesOf(error: unknown): unknown[] {
  return [error, ...['response', '$response', 'result'].map((key) => propertyOf(error, key))];
}

/** The HTTP status. */
export function statusOf(error: unknown): number | undefined {
  const candidates = responsesOf(error)
    .flatMap((holder) => [propertyOf(holder, 'status'), propertyOf(holder, 'statusCode')])
    .concat([propertyOf(propertyOf(error, '$metadata'), 'httpStatusCode')]);
  return candidates.map(toNumber).find((n) => Number.isInteger(n) && n >= 100 && n <= 599);
}

/** The response's headers: a `Headers`, or a plain object. */
export function headersOf(error: unknown): object | undefined {
  const candidates = responsesOf(error).map((holder) => propertyOf(holder, 'headers'));
  // The response's own come first, since an error's may be those of its request.
  return [...candidates.reverse(), propertyOf(error, 'responseHeaders')].find(isObject);
}

/** Gives a header's values as one text, which is empty if it is missing. Ask in lower case. */
export type ReadHeader = (name: string) => string;

/** Returns a function that reads these headers and never throws. */
export function headerReader(headers: unknown): ReadHeader {
  let plain: Map<string, unknown> | undefined;
  const find = (name: string): unknown => {
    if (hasMethod(headers, 'get')) return (headers as Headers).get(name);
    const keys = plain ? [] : Object.keys(headers ?? {}).slice(0, MAX_HEADERS);
    plain ??= new Map(keys.map((key) => [key.toLowerCase(), propertyOf(headers, key)]));
    return plain.get(name);
  };
  return (name) => {
    try {
      return [find(name)].flat().join(', ').slice(0, MAX_HEADER_LENGTH).trim();
    } catch {
      return '';
    }
  };
}

/** The `error` in a JSON body that is kept as text, as `ai` and the retrying fetch keep it. */
export function bodyErrorOf(error: unknown): unknown {
  const text = propertyOf(error, 'responseBody');
  if (typeof text !== 'string' || text.length > MAX_BODY_LENGTH) return undefined;
  try {
    // Google's streaming endpoints answer with a list.
    return propertyOf([JSON.parse(text)].flat()[0], 'error');
  } catch {
    return undefined;
  }
}

/** A gRPC error's status. Other libraries have small numbers as codes too, but no metadata. */
export function grpcStatusOf(error: unknown): unknown {
  // grpc-js has `details`, and connect-es `rawMessage`.
  const isGrpc = ['details', 'rawMessage'].some(
    (key) => typeof propertyOf(error, key) === 'string',
  );
  return isGrpc && hasMethod(propertyOf(error, 'metadata'), 'get')
    ? propertyOf(error, 'code')
    : undefined;
}

/** What a gRPC server asks to wait, as text. Anything but a whole number means "do not retry". */
export function grpcPushbackOf(error: unknown): string {
  const metadata = grpcStatusOf(error) === undefined ? undefined : propertyOf(error, 'metadata');
  return headerReader(metadata)('grpc-retry-pushback-ms');
}

/** The error's codes, the most common kind first. `errorCode` and `originalCode` are Prisma's. */
export function codesOf(error: unknown): (string | number)[] {
  return ['code', 'errorCode', 'originalCode', 'sqlState', 'errno']
    .map((key) => propertyOf(error, key))
    .filter((code): code is string | number => typeof code === 'string' || Number.isFinite(code));
}

/** The name, or that of the class where it sets none, as in the openai SDK. */
export function nameOf(error: unknown): unknown {
  const name = propertyOf(error, 'name');
  return name === 'Error' ? (propertyOf(propertyOf(error, 'constructor'), 'name') ?? name) : name;
}

/** The message, or the empty text. */
export function messageOf(error: unknown): string {
  const message = propertyOf(error, 'message');
  return typeof message === 'string' ? message : '';
}
