import { MAX_DURATION } from '@retrykit/core/internal';
import { DateTime } from 'luxon';

/** A response's headers: a `Headers`, or a plain object as Node, got and axios give. */
export type HeaderSource = { get(name: string): unknown } | Readonly<Record<string, unknown>>;

const AMOUNT = /^\d+(\.\d+)?$/;
const TWO_DIGIT_YEAR_DATE = /^(\w{3})\w+, (\d\d)-(\w{3})-(\d\d) /;

/**
 * The milliseconds that a server asks to wait, or `undefined` if it does not validly ask.
 * `retry-after-ms` wins over `Retry-After`, whose date form is measured against the `Date` header
 * if there is one. Text is taken for the value of `Retry-After`.
 */
export function parseRetryAfter(
  headers: HeaderSource | string | null | undefined,
): number | undefined {
  const source = typeof headers === 'string' ? { 'retry-after': headers } : (headers ?? {});
  const retryAfter = readHeader(source, 'retry-after');
  const millis =
    parseAmount(readHeader(source, 'retry-after-ms'), 1) ?? parseAmount(retryAfter, 1000);
  if (millis !== undefined) return millis;
  const due = parseDate(retryAfter);
  if (due === undefined) return undefined;
  return Math.max(due - (parseDate(readHeader(source, 'date')) ?? Date.now()), 0);
}

function readHeader(source: HeaderSource, name: string): string {
  const value =
    typeof source.get === 'function'
      ? source.get(name)
      : Object.entries(source).find(([key]) => key.toLowerCase() === name)?.[1];
  return String(value).trim();
}

function parseAmount(text: string, unit: number): number | undefined {
  if (!AMOUNT.test(text)) return undefined;
  // Rounding to microseconds drops binary noise: 1.1 × 1000 is not quite 1100.
  return Math.min(Number((Number(text) * unit).toFixed(3)), MAX_DURATION);
}

function parseDate(text: string): number | undefined {
  try {
    const date = DateTime.fromHTTP(withFullYear(text), { zone: 'utc' });
    return date.isValid ? date.toMillis() : undefined;
  } catch {
    // An app may have set luxon's `Settings.throwOnInvalid`.
    return undefined;
  }
}

/** HTTP puts a two-digit year at most 50 years ahead, whatever luxon's `Settings` say. */
function withFullYear(text: string): string {
  const latest = new Date().getUTCFullYear() + 50;
  return text.replace(
    TWO_DIGIT_YEAR_DATE,
    (_date, weekday, day, month, year) =>
      `${weekday}, ${day} ${month} ${latest - ((latest - Number(year)) % 100)} `,
  );
}
