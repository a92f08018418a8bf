import { retryAfterOf } from '@retrykit/core';

/** A response's headers: a `Headers`, or a plain object as Node, got and axios give. */
export type HeaderSource = { get(name: string): unknown } | Readonly<Record<string, unknown>>;

/**
 * The milliseconds that these headers of a 429 ask to wait, as `retryAfterOf` reads them. Text is
 * taken for the value of `Retry-After`.
 */
export function parseRetryAfter(
  headers: HeaderSource | string | null | undefined,
): number | undefined {
  const source = typeof headers === 'string' ? { 'retry-after': headers } : headers;
  return retryAfterOf({ status: 429, headers: source });
}
