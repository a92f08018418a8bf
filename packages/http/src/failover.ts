import { read } from '@retrykit/core/internal';

/** Reads the fetch's `targets`, which are origins. */
export function readOrigins(name: string, value: unknown): readonly string[] {
  return read.coreOptions.targets(name, read.arrayOf(readOrigin)(name, value)) as string[];
}

function readOrigin(name: string, value: unknown): string {
  const url = URL.canParse(String(value)) ? new URL(String(value)) : undefined;
  if (url && /^https?:$/.test(url.protocol) && url.href === `${url.origin}/`) return url.origin;
  // The value may hold a password.
  throw new TypeError(`${name} must be an origin, like "https://eu.example.com", and nothing more`);
}

/** The origins, starting with that of the URL. None if the URL is not at one of them. */
export function originsFor(
  url: string,
  origins: readonly string[] | undefined,
): string[] | undefined {
  const start = origins && URL.canParse(url) ? origins.indexOf(new URL(url).origin) : -1;
  return start < 0 ? undefined : [...origins!.slice(start), ...origins!.slice(0, start)];
}
