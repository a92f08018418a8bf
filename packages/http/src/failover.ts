import type { TargetPool } from '@retrykit/core';
import { read, toList, WATCH_NAMES } from '@retrykit/core/internal';

const originsByPool = new WeakMap<TargetPool, Origins>();

/** A fetch's `targets`: a pool whose names are origins, however they are written. */
export class Origins {
  readonly pool: TargetPool;
  /** The present targets' names, by origin. */
  #names = new Map<string, string>();
  /** The origins of the first list, which callers may go on writing in their URLs. */
  #firstOrigins: ReadonlySet<string> | undefined;

  constructor(pool: TargetPool) {
    this.pool = pool;
    pool[WATCH_NAMES]((names) => {
      const origins = read.arrayOf(readOrigin)('targets', names);
      return () => {
        this.#names = new Map(origins.map((origin, index) => [origin, names[index]!]));
        this.#firstOrigins ??= new Set(origins);
      };
    });
  }

  /** Whether a request to this origin goes to the pool. */
  includes(origin: string | undefined): boolean {
    return this.#names.has(origin!) || this.#firstOrigins!.has(origin!);
  }

  /** The name of the present target at this origin, if there is one. */
  nameOf(origin: string | undefined): string | undefined {
    return this.#names.get(origin!);
  }
}

/** Reads the fetch's `targets`: a list of origins, or a pool of them. */
export function readOrigins(name: string, value: unknown): Origins {
  const list = toList(value);
  const given = Array.isArray(list) ? read.arrayOf(readOrigin)(name, list) : list;
  const pool = read.coreOptions.targets(name, given);
  if (!originsByPool.has(pool)) originsByPool.set(pool, new Origins(pool));
  return originsByPool.get(pool)!;
}

/** The origin of a URL, unless it is relative. */
export function originOf(url: string): string | undefined {
  return URL.canParse(url) ? new URL(url).origin : undefined;
}

function readOrigin(name: string, value: unknown): string {
  const url = URL.canParse(String(value)) ? new URL(String(value)) : undefined;
  if (url && /^https?:$/.test(url.protocol) && url.href === `${url.origin}/`) return url.origin;
  // The value may hold a password.
  throw new TypeError(`${name} must be an origin, like "https://eu.example.com", and nothing more`);
}
