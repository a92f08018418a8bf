// The same calls to three replicas, under the same faults, through three libraries.

import {
  CircuitBreaker,
  Hedge,
  onTransientErrors,
  perKey,
  RetryBudget,
  RetryTemplate,
} from '@retrykit/core';
import { install } from '@sinonjs/fake-timers';
import { seededRandom } from './random.js';

const REPLICAS = ['a', 'b', 'c'];
const CALLS = 6000;
const MILLIS_BETWEEN_CALLS = 20;
const DEADLINE = 1000;
const ATTEMPT_TIMEOUT = 300;
const RETRIES = 4;
const FIRST_DELAY = 25;

type Request = (replica: string) => Promise<void>;
type Library = (request: Request) => Promise<() => Promise<unknown>>;
/** What becomes of a request to this replica at this time, given a draw from 0 to 1. */
type Fault = (replica: string, now: number, draw: number) => 'fails' | 'hangs' | false;

const FAULTS: Record<string, Fault> = {
  '20% of requests fail': (_replica, _now, draw) => draw < 0.2 && 'fails',
  '20% of requests hang': (_replica, _now, draw) => draw < 0.2 && 'hangs',
  'one replica hangs': (replica) => replica === 'a' && 'hangs',
  'one hangs, and 20% of the other requests do': (replica, _now, draw) =>
    (replica === 'a' || draw < 0.2) && 'hangs',
  'all fail for 0.5 s in every 10': (_replica, now) => now % 10_000 >= 9500 && 'fails',
};

/** Each has the same retries and timeout, moves to the next replica, and uses what else it offers. */
const LIBRARIES: Record<string, Library> = {
  async retrykit(request) {
    const template = new RetryTemplate({
      ...onTransientErrors,
      maxRetries: RETRIES,
      delay: FIRST_DELAY,
      attemptTimeout: ATTEMPT_TIMEOUT,
      targets: REPLICAS,
      hedge: new Hedge(),
      guards: [new RetryBudget(), perKey(() => new CircuitBreaker({ openFor: '5s' }))],
    });
    return () => template.invoke(({ target }) => request(target));
  },

  async 'p-retry'(request) {
    const { default: pRetry } = await import('p-retry');
    const timeout = (): Promise<void> => wait(ATTEMPT_TIMEOUT).then(fail);
    const attempt = (number: number): Promise<void> =>
      Promise.race([request(REPLICAS[(number - 1) % REPLICAS.length]!), timeout()]);
    return () => pRetry(attempt, { retries: RETRIES, minTimeout: FIRST_DELAY, randomize: true });
  },

  async cockatiel(request) {
    const lib = await import('cockatiel');
    const backoff = new lib.ExponentialBackoff({ initialDelay: FIRST_DELAY });
    const retry = lib.retry(lib.handleAll, { maxAttempts: RETRIES, backoff });
    const policies = REPLICAS.map(() => {
      const breaker = new lib.SamplingBreaker({ threshold: 0.5, duration: 30_000, minimumRps: 1 });
      return lib.wrap(
        lib.circuitBreaker(lib.handleAll, { halfOpenAfter: 5000, breaker }),
        lib.timeout(ATTEMPT_TIMEOUT, lib.TimeoutStrategy.Aggressive),
      );
    });
    return () =>
      retry.execute(({ attempt }) => {
        const index = attempt % REPLICAS.length;
        return policies[index]!.execute(() => request(REPLICAS[index]!));
      });
  },
};

/** For each fault and library: the calls that succeed within a second, and the mean time of a success. */
export async function compareLibraries(): Promise<Record<string, Record<string, string>>> {
  const table: Record<string, Record<string, string>> = {};
  for (const [faultName, fault] of Object.entries(FAULTS)) {
    for (const [name, library] of Object.entries(LIBRARIES)) {
      const times = await timesOfSuccesses(library, fault);
      const share = times.filter((millis) => millis <= DEADLINE).length / CALLS;
      const mean = times.reduce((sum, millis) => sum + millis, 0) / times.length;
      (table[faultName] ??= {})[name] = `${(100 * share).toFixed(1)}%, ${mean.toFixed(0)} ms`;
    }
  }
  return table;
}

async function timesOfSuccesses(library: Library, fault: Fault): Promise<number[]> {
  const random = seededRandom(1);
  const call = await library(async (replica) => {
    const fate = fault(replica, Date.now(), random());
    await (fate === 'hangs' ? new Promise(() => {}) : wait(10 + 20 * random()));
    if (fate === 'fails') fail();
  });
  const clock = install({ toFake: ['setTimeout', 'clearTimeout', 'performance', 'Date'] });
  Math.random = seededRandom(2);
  const times: number[] = [];
  for (let count = 0; count < CALLS; count++) {
    const start = clock.now;
    call().then(
      () => times.push(clock.now - start),
      () => {},
    );
    await clock.tickAsync(MILLIS_BETWEEN_CALLS);
  }
  await clock.runAllAsync();
  clock.uninstall();
  return times;
}

function wait(millis: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, millis));
}

function fail(): never {
  throw Object.assign(new Error('unavailable'), { status: 503 });
}
