// What may go wrong among replicas, and the calls that are made through it.

import { install } from '@sinonjs/fake-timers';
import { seededRandom } from './random.js';

const CALLS = 2400;
const MILLIS_BETWEEN_CALLS = 50;
const LATENCY = 20;

/** One request, as a replica sees it. Times are in seconds. */
interface Arrival {
  /** Counted from 0. */
  readonly replica: number;
  readonly now: number;
  readonly model: number;
  readonly isBad: boolean;
  /** How many requests the replica is working on. */
  readonly running: number;
  /** From 0 to 1. */
  readonly draw: number;
}

/** A status, no answer, no connection, or a success that takes this long. False is a usual success. */
type Fate = number | 'hangs' | 'refuses' | { readonly millis: number } | false;

/** A fault among some replicas. Unless it says otherwise, every call could be served. */
export interface Outage {
  readonly replicas: number;
  readonly fateOf: (arrival: Arrival) => Fate;
  readonly servable?: number;
}

const blip = (now: number, period: number): boolean => now % period >= 2 && now % period < 2.9;
const among = (replicas: number, fateOf: Outage['fateOf']): Outage => ({ replicas, fateOf });

export const OUTAGES = {
  'the first hangs': among(3, ({ replica }) => replica === 0 && 'hangs'),
  'the first is dead': among(3, ({ replica }) => replica === 0 && 'refuses'),
  'the backups are dead, and the first fails for 0.9 s in every 8': among(3, ({ replica, now }) =>
    replica > 0 ? 'refuses' : blip(now, 8) && 503,
  ),
  'the backup answers 401, and the first fails for 0.9 s in every 8': among(
    2,
    ({ replica, now }) => (replica > 0 ? 401 : blip(now, 8) && 503),
  ),
  'all fail for 0.9 s in every 14, and the first dies': among(3, ({ replica, now }) =>
    replica === 0 && now >= 22 ? 'refuses' : blip(now, 14) && 503,
  ),
  'each of two fails for one of two models': among(
    2,
    ({ replica, model }) => replica === model && 500,
  ),
  'each in turn is dead for 9 s': among(
    3,
    ({ replica, now }) => Math.floor(now / 9) % 3 === replica && 'refuses',
  ),
  'the first is dead for 33 s, and then the second fails for one model': among(
    2,
    ({ replica, now, model }) =>
      now < 33 ? replica === 0 && 'refuses' : replica === 1 && model === 0 && 500,
  ),
  'of six, only the last is up': among(6, ({ replica }) => replica < 5 && 'refuses'),
  'all are down': { ...among(3, () => 503), servable: 0 },
  'the first is dead in every other second': among(
    3,
    ({ replica, now }) => replica === 0 && now % 2 >= 1 && 'refuses',
  ),
  'the first takes 400 ms': among(3, ({ replica }) => replica === 0 && { millis: 400 }),
  'the first two throttle half their requests': among(
    3,
    ({ replica, draw }) => replica < 2 && draw < 0.5 && 429,
  ),
  'one call in ten is a bad request': { ...among(3, ({ isBad }) => isBad && 400), servable: 0.9 },
  'each takes 200 ms, and is overloaded past two at once': among(3, ({ running }) =>
    running >= 2 ? 503 : { millis: 200 },
  ),
  '20% of requests fail': among(3, ({ draw }) => draw < 0.2 && 503),
  '20% of requests hang': among(3, ({ draw }) => draw < 0.2 && 'hangs'),
} satisfies Record<string, Outage>;

/** Asks the replica with this name, for one call. */
export type Request = (replica: string) => Promise<void>;

/** Sets a library up for these replicas, and gives the way to make a call. */
export type SetUp = (replicas: string[]) => Promise<(request: Request) => Promise<unknown>>;

/** How the calls fared. */
export interface Service {
  /** The share of all calls that succeeded. */
  readonly served: number;
  readonly meanMillis: number;
  readonly requestsPerCall: number;
}

/** Makes 20 calls a second for two minutes, seeded and on virtual time. */
export async function callThrough({ replicas, fateOf }: Outage, setUp: SetUp): Promise<Service> {
  const names = Array.from({ length: replicas }, (_, at) => String(at));
  const [call, random, running] = [await setUp(names), seededRandom(1), names.map(() => 0)];
  const clock = install({ toFake: ['setTimeout', 'clearTimeout', 'performance', 'Date'] });
  Math.random = seededRandom(2);
  let [requests, served, totalMillis] = [0, 0, 0];

  async function request(number: number, model: number, name: string): Promise<void> {
    const [replica, now, isBad] = [Number(name), clock.now / 1000, number % 10 === 9];
    const fate = fateOf({ replica, now, model, isBad, running: running[replica]!, draw: random() });
    requests++;
    if (fate === 'hangs') return new Promise(() => {});
    if (fate === 'refuses') throw Object.assign(new Error('refused'), { code: 'ECONNREFUSED' });
    if (typeof fate === 'number') {
      await wait(LATENCY);
      const headers = fate === 429 ? { 'retry-after': '1' } : {};
      throw Object.assign(new Error('failed'), { status: fate, headers });
    }
    running[replica]!++;
    await wait(fate ? fate.millis : LATENCY);
    running[replica]!--;
  }

  for (let number = 0; number < CALLS; number++) {
    const [start, model] = [clock.now, Math.round(random())];
    call((name) => request(number, model, name)).then(
      () => ([served, totalMillis] = [served + 1, totalMillis + clock.now - start]),
      () => {},
    );
    await clock.tickAsync(MILLIS_BETWEEN_CALLS);
  }
  await clock.runAllAsync();
  clock.uninstall();
  return {
    served: served / CALLS,
    meanMillis: totalMillis / served,
    requestsPerCall: requests / CALLS,
  };
}

export function wait(millis: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, millis));
}
