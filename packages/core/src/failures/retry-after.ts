import { toLine } from '../options/describe.js';
import { valueAt } from '../options/objects.js';
import { toNumber } from '../options/readers.js';
import { errorsIn, listAt } from './causes.js';
import {
  bodyErrorOf,
  grpcPushbackOf,
  headerReader,
  headersOf,
  messageOf,
  type ReadHeader,
} from './fields.js';
import { parseHttpDate } from './http-date.js';
import { isRateLimited } from './throttling.js';
import { fits } from './verdict.js';

const AMOUNT = /^\d+(\.\d+)?$/;
/** The headers of each known quota, where `*` is `remaining` or `reset`. */
const QUOTAS = [
  'ratelimit-*',
  'x-ratelimit-*',
  'x-rate-limit-*',
  ...['requests', 'tokens', 'input-tokens', 'output-tokens'].flatMap((kind) => [
    `x-ratelimit-*-${kind}`,
    `anthropic-ratelimit-${kind}-*`,
  ]),
];
/** From this number on, a reset is a Unix time (the year 2001) and not a wait (30 years). */
const EARLIEST_EPOCH = 1e9;

/**
 * The milliseconds that the server asks to wait, by the headers on any client's error or on a
 * response, by gRPC's pushback or by Google's `RetryInfo`. `retry-after-ms` wins over
 * `Retry-After`. A 429 with neither gives the time until the quota that is spent resets. Never
 * throws.
 */
export function retryAfterOf(error: unknown): number | undefined {
  return longest(errorsIn(error).map(hintOn));
}

function hintOn(error: object): number | undefined {
  const read = headerReader(headersOf(error));
  return (
    askedWait(read) ??
    parseAmount(grpcPushbackOf(error), 1) ??
    retryInfoOf(error) ??
    slackWaitOf(error) ??
    // Some APIs tell of their rate limit in every response.
    (isRateLimited(error) ? timeToReset(read) : undefined)
  );
}

function askedWait(read: ReadHeader): number | undefined {
  const parseWait = (text: string): number | undefined =>
    parseAmount(text, 1000) ?? timeUntil(parseHttpDate(text), read);
  const millis = read('retry-after-ms') || read('x-ms-retry-after-ms');
  return (
    longest(valuesOf(millis).map((text) => parseAmount(text, 1))) ??
    longest(valuesOf(read('retry-after')).map(parseWait))
  );
}

/** Google's clients keep an error's details as a list, or leave them as JSON in its message. */
function retryInfoOf(error: object): number | undefined {
  const delay = [
    ...listAt(valueAt(error, 'response.data.error'), 'details'),
    ...listAt(bodyErrorOf(error), 'details'),
    ...listAt(error, 'statusDetails'),
  ]
    .map((detail) => valueAt(detail, 'retryDelay'))
    .find(Boolean);
  const [, quoted] = /"retryDelay\\?": ?\\?"([\d.]+s)/.exec(messageOf(error)) ?? [];
  if (typeof delay !== 'object') return parseUnits(typeof delay === 'string' ? delay : quoted);
  const part = (name: string): number =>
    Number(toLine(20, () => String(valueAt(delay, name)))) || 0;
  return part('seconds') * 1000 + part('nanos') / 1e6 || undefined;
}

/** Slack's client keeps the seconds, and not the header. */
function slackWaitOf(error: object): number | undefined {
  if (!fits(error, [/^slack_webapi_/])) return undefined;
  const seconds =
    valueAt(error, 'retryAfter') ?? valueAt(error, 'data.response_metadata.retryAfter');
  return parseAmount(String(toNumber(seconds)), 1000);
}

function timeToReset(read: ReadHeader): number | undefined {
  // One item for each limit, as `"name";r=0;t=30`, or in an older draft `remaining=0, reset=30`.
  const field = read('ratelimit');
  const limits = (field.includes(';') ? field.split(',') : [field]).map((item) => [
    /\b(?:r|remaining)=(\d+)/.exec(item)?.[1],
    /\b(?:t|reset)=([\d.]+)/.exec(item)?.[1],
  ]);
  for (const names of QUOTAS) {
    // A list has one entry for each window, such as a second and a month.
    const [left = [], resets = []] = ['remaining', 'reset'].map((part) =>
      read(names.replace('*', part)).split(/(?<=\d|GMT) *, */),
    );
    limits.push(...resets.map((reset, index) => [left[index] ?? left[0], reset]));
  }
  return longest(
    limits.map(([left, reset = '']) => (Number(left) > 0 ? undefined : parseReset(reset, read))),
  );
}

/** A reset is a wait, in seconds or with units, or a time: a date, or a count since 1970. */
function parseReset(text: string, read: ReadHeader): number | undefined {
  const amount = parseAmount(text, 1);
  if (amount === undefined) {
    const isIso = /^\d{4}-\d\d-\d\dT[\d:.]+(Z|[+-][\d:]+)$/i.test(text);
    return parseUnits(text) ?? timeUntil((isIso && Date.parse(text)) || parseHttpDate(text), read);
  }
  if (amount < EARLIEST_EPOCH) return parseAmount(text, 1000);
  return timeUntil(amount < EARLIEST_EPOCH * 1000 ? amount * 1000 : amount, read);
}

/** Such as `6m0s`, `1.5s` or `20ms`. */
function parseUnits(text = ''): number | undefined {
  const match = /^(?=\d)(?:(\d+)h)?(?:(\d+)m)?(?:(\d+(?:\.\d+)?)(m?)s)?$/.exec(text);
  if (!match) return undefined;
  const [, hours = 0, minutes = 0, rest = '0', isMillis] = match;
  return (Number(hours) * 60 + Number(minutes)) * 60_000 + parseAmount(rest, isMillis ? 1 : 1000)!;
}

/** The values of a header that is a list. The comma in a date follows a weekday. */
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
  // Rounding to microseconds removes floating-point error: 1.1 × 1000 is not quite 1100.
  return Math.min(Number((Number(text) * unit).toFixed(3)), Number.MAX_SAFE_INTEGER);
}
