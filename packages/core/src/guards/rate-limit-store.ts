import { hasMethod, propertyOf, valueAt } from '../options/objects.js';
import { wrongType } from '../options/readers.js';

/** A limiter of `rate-limiter-flexible`, such as `RateLimiterRedis`, or anything of this shape. */
export interface RateLimitStore {
  /** The points of one window. */
  readonly points?: number;
  /** Takes points. Rejects with an object that has `msBeforeNext` if there are too few. */
  consume(key: string, points: number): PromiseLike<unknown>;
  /** Gives points back. */
  reward?(key: string, points: number): PromiseLike<unknown>;
  /** Sets this key for this many seconds. Sharing pauses needs this method and `get`. */
  block?(key: string, seconds: number): PromiseLike<unknown>;
  /** Gives an object whose `msBeforeNext` is the time that this key has left, or `null`. */
  get?(key: string): PromiseLike<unknown>;
}

/** Reads a store, refusing one that could never keep to its quota. */
export function readStore(name: string, value: unknown): RateLimitStore {
  if (!hasMethod(value, 'consume')) {
    throw wrongType(name, 'a limiter of rate-limiter-flexible', value);
  }
  const problem = findProblem(value);
  if (problem) throw new TypeError(`${name} ${problem}`);
  return value as RateLimitStore;
}

function findProblem(store: unknown): string | undefined {
  if (propertyOf(store, '_limiters')) {
    return 'cannot be a RateLimiterUnion. Give each of its limiters a RateLimiter of its own';
  }
  if (propertyOf(store, 'execEvenly')) {
    return 'cannot have execEvenly, whose delays look like a store that hangs';
  }
  const penalty = ['blockDuration', 'inMemoryBlockDuration'].find((key) => propertyOf(store, key));
  if (penalty) return `cannot have ${penalty}, which would block every window that is used in full`;
  const takesClientForIoredis =
    propertyOf(store, 'useRedisPackage') === false &&
    !propertyOf(store, 'useRedis3AndLowerPackage');
  return takesClientForIoredis && !valueAt(store, 'client.rlflxIncr')
    ? 'needs useRedisPackage: true, since its client is not ioredis'
    : undefined;
}
