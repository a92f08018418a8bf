// Whether a learning limiter costs calls where there is no quota, or no longer is one.

import {
  onTransientErrors,
  RateLimiter,
  RetryTemplate,
  type RateLimiterOptions,
} from '@retrykit/core';
import { withRetryScope } from '@retrykit/core/scope';
import { install } from '@sinonjs/fake-timers';
import { wait } from './outages.js';
import { seededRandom } from './random.js';
import { tokenBucket } from './servers.js';

const MINUTE = 60_000;
/** A fault that passes lasts from the first minute to this time. */
const LIFTS_AT = 6 * MINUTE;

/** Says whether the server refuses a request of the call with this number. `draw` is from 0 to 1. */
type Refuses = (now: number, call: number, draw: number) => boolean;

/** Callers that each make one call after another, and what the server does to them. */
export interface Trouble {
  readonly workers: number;
  readonly createServer: () => Refuses;
  /** The minutes, counted from the start, in which good calls are counted. */
  readonly measured: readonly (readonly [from: number, to: number])[];
  readonly limiter?: RateLimiterOptions;
  /** Of a scope around each call. */
  readonly deadline?: number;
  readonly targets?: readonly string[];
}

const isDuring = (now: number): boolean => now >= MINUTE && now < LIFTS_AT;
const refusesAll = (): Refuses => isDuring;
const refusesAtFirst = (): Refuses => (now) => now < 3000;
const strays = (share: number) => (): Refuses => (_now, _call, draw) => draw < share;
const oneCallIn = (count: number) => (): Refuses => (_now, call) => call % count === count - 1;

function passingQuota(): Refuses {
  const server = tokenBucket(() => 2, 2);
  return (now, _call, draw) => (isDuring(now) ? server.admit(now) > 0 : draw < 0.005);
}

/** The fifth minute after the fault, and the last of two hours. */
const LATER = [
  [10, 11],
  [125, 126],
] as const;
const SOON = [[10, 11]] as const;
const FIRST = [[0, 1]] as const;
const ALWAYS = [[0, 10]] as const;

export const TROUBLES: Record<string, Trouble> = {
  'five minutes of 429s, one caller': { workers: 1, createServer: refusesAll, measured: LATER },
  'the same with deadlines of 2 s': {
    workers: 1,
    createServer: refusesAll,
    measured: LATER,
    deadline: 2000,
  },
  'the same with maxQueue: 0': {
    workers: 1,
    createServer: refusesAll,
    measured: SOON,
    limiter: { maxQueue: 0 },
  },
  'the same with targets': {
    workers: 1,
    createServer: refusesAll,
    measured: SOON,
    targets: ['a', 'b'],
  },
  'the same, 20 callers with deadlines': {
    workers: 20,
    createServer: refusesAll,
    measured: SOON,
    deadline: 2000,
  },
  'five minutes of a quota and then stray 429s, one caller': {
    workers: 1,
    createServer: passingQuota,
    measured: LATER,
  },
  'the same, 20 callers': { workers: 20, createServer: passingQuota, measured: SOON },
  '1% stray 429s, one caller': { workers: 1, createServer: strays(0.01), measured: ALWAYS },
  '1% stray 429s, 20 callers': { workers: 20, createServer: strays(0.01), measured: ALWAYS },
  '3% stray 429s, 20 callers': { workers: 20, createServer: strays(0.03), measured: ALWAYS },
  '5% stray 429s, 20 callers': { workers: 20, createServer: strays(0.05), measured: ALWAYS },
  '10% stray 429s, one caller': { workers: 1, createServer: strays(0.1), measured: ALWAYS },
  '10% stray 429s, 20 callers': { workers: 20, createServer: strays(0.1), measured: ALWAYS },
  '20% stray 429s, one caller': { workers: 1, createServer: strays(0.2), measured: ALWAYS },
  '20% stray 429s, 20 callers': { workers: 20, createServer: strays(0.2), measured: ALWAYS },
  '429s in the first 3 s, one caller': {
    workers: 1,
    createServer: refusesAtFirst,
    measured: FIRST,
  },
  '429s in the first 3 s, 20 callers': {
    workers: 20,
    createServer: refusesAtFirst,
    measured: FIRST,
  },
  '1 call in 10 is always refused, one caller': {
    workers: 1,
    createServer: oneCallIn(10),
    measured: ALWAYS,
  },
  '1 call in 100 is always refused, one caller': {
    workers: 1,
    createServer: oneCallIn(100),
    measured: ALWAYS,
  },
  '1 call in 100 is always refused, 20 callers': {
    workers: 20,
    createServer: oneCallIn(100),
    measured: ALWAYS,
  },
  '1 call in 10 is always refused, 20 callers': {
    workers: 20,
    createServer: oneCallIn(10),
    measured: ALWAYS,
  },
};

/** The calls that succeed with a learning limiter, as a share of those without, in the worst period. */
export async function shareKept(trouble: Trouble): Promise<number> {
  const [plain, limited] = [
    await countGoodCalls(trouble),
    await countGoodCalls(trouble, new RateLimiter(trouble.limiter)),
  ];
  return Math.min(...limited.map((count, period) => count / plain[period]!));
}

async function countGoodCalls(trouble: Trouble, limiter?: RateLimiter): Promise<number[]> {
  const { workers, measured, deadline, targets } = trouble;
  const clock = install({ toFake: ['setTimeout', 'clearTimeout', 'performance', 'Date'] });
  const [random, refuses, end] = [
    seededRandom(1),
    trouble.createServer(),
    measured.at(-1)![1] * MINUTE,
  ];
  Math.random = seededRandom(2);
  const template = new RetryTemplate({
    ...onTransientErrors,
    targets,
    guards: limiter && [limiter],
  });
  const counts = measured.map(() => 0);
  let calls = 0;

  async function request(call: number): Promise<void> {
    const isRefused = refuses(clock.now, call, random());
    await wait(workers === 1 ? 50 : 50 + 100 * random());
    if (isRefused) throw { status: 429 };
    const period = measured.findIndex(
      ([from, to]) => clock.now >= from * MINUTE && clock.now < to * MINUTE,
    );
    if (period >= 0) counts[period]!++;
  }

  async function work(): Promise<void> {
    while (clock.now < end) {
      const call = (): Promise<void> => template.invoke(request.bind(undefined, calls++));
      // A call that the limiter refuses takes no time, so its caller waits for the next one.
      await (deadline ? withRetryScope({ timeout: deadline }, call) : call()).catch(() => wait(50));
    }
  }
  for (let worker = 0; worker < workers; worker++) void work();
  await clock.tickAsync(end);
  clock.uninstall();
  return counts;
}
