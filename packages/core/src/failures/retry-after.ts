import { errorsIn } from './causes.js';
import { grpcPushbackOf, headerReader, headersOf, statusOf, type ReadHeader } from './fields.js';
import { parseHttpDate } from './http-date.js';

const AMOUNT = /^\d+(\.\d+)?$/;
const RATE_LIMIT_PREFIXES = ['ratelimit', 'x-ratelimit', 'x-rate-limit'];
/** 2001 in seconds since 1970, and over 30 years as a wait. */
const EARLIEST_EPOCH = 1e9;

/**
 * The milliseconds that the server asks to wait, by the headers on any client's error or on a
 * response, or by gRPC's pushback. `retry-after-ms` wins over `Retry-After`. A 429 with neither
 * gives the time until its rate limit resets. Never throws.
 */
export function retryAfterOf(error: unknown): number | undefined {
  return longest(errorsIn(error).map(hintOn));
}

function hintOn(error: object): number | undefined {
  const headers = headersOf(error);
  if (!headers) return parseAmount(grpcPushbackOf(error), 1);
  const read = headerReader(headers);
  // Some APIs tell of their rate limit in every response.
  return askedWait(read) ?? (statusOf(error) === 429 ? timeToReset(read) : undefined);
}

function askedWait(read: ReadHeader): number | undefined {
  const parseWait = (text: string): number | undefined =>
    parseAmount(text, 1000) ?? timeUntil(parseHttpDate(text), read);
  return (
    longest(valuesOf(read('retry-after-ms')).map((text) => parseAmount(text, 1))) ??
    longest(valuesOf(read('retry-after')).map(parseWait))
  );
}

function timeToReset(read: ReadHeader): number | undefined {
  // One item for each limit, as `"name";r=0;t=30`, or in an older draft `remaining=0, reset=30`.
  const field = read('ratelimit');
  const limits = (field.includes(';') ? field.split(',') : [field]).map((item) => [
    /\b(?:r|remaining)=(\d+)/.exec(item)?.[1],
    /\b(?:t|reset)=([\d.]+)/.exec(item)?.[1],
  ]);
  for (const prefix of RATE_LIMIT_PREFIXES) {
    limits.push([read(`${prefix}-remaining`), read(`${prefix}-reset`)]);
  }
  const resets = limits.flatMap(([left, reset = '']) => (Number(left) > 0 ? [] : valuesOf(reset)));
  return longest(resets.map((text) => parseReset(text, read)));
}

/** A reset is seconds to wait, or a time: a date, or seconds or milliseconds since 1970. */
function parseReset(text: string, read: ReadHeader): number | undefined {
  const amount = parseAmount(text, 1);
  if (amount === undefined) return timeUntil(parseHttpDate(text), read);
  if (amount < EARLIEST_EPOCH) return parseAmount(text, 1000);
  return timeUntil(amount < EARLIEST_EPOCH * 1000 ? amount * 1000 : amount, read);
}

/** The values of a header that was sent more than once. The comma in a date follows a weekday. */
function valuesOf(header: string): string[] {
  return header.split(/(?<=\d|GMT), /);
}

function longest(waits: readonly (number | undefined)[]): number | undefined {
  const valid = waits.filter((wait) => wait !== undefined);
  return valid.length > 0 ? valid.reduce((a, b) => Math.max(a, b)) : undefined;
}

function timeUntil(time: number | undefined, read: ReadHeader): number | undefined {
  if (time === undefined) return undefined;
  return Math.max(time - (parseHttpDate(read('date')) ?? Date.now()), 0);
}

function parseAmount(text: string, unit: number): number | undefined {
  if (!AMOUNT.test(text)) return undefined;
  // Rounding to microseconds drops binary noise: 1.1 × 1000 is not quite 1100.
  return Math.min(Number((Number(text) * unit).toFixed(3)), Number.MAX_SAFE_INTEGER);
}
