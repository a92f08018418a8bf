import { setMaxListeners } from 'node:events';
import { setTimeout as wait } from 'node:timers/promises';
import { ConcurrencyLimiter, retry, RetryTemplate, TargetPool } from '@retrykit/core';
import { createRetryingFetch } from '@retrykit/http';
import { Bench } from 'tinybench';
import { CONFIGURED, type ConfiguredName } from './configured.js';
import { liveHeap } from './heap.js';
import { median } from './median.js';
import { setUp, type Operation, type SubjectName } from './subjects.js';

const succeed: Operation = async () => 1;

/** Each gives one figure, in a process of its own. */
export const WORKLOADS = {
  /** Nanoseconds per call that succeeds at once. */
  async success(subject: SubjectName) {
    const call = setUp(subject, 1000);
    return (await medianMillis(() => call(succeed), { batch: 2000, time: 700 })) * 1e6;
  },

  /** Nanoseconds per call that returns an object, perhaps after an unrelated attempt has timed out. */
  async objectResult(when: 'in a fresh process' | 'after a timeout') {
    const attemptTimeout = when === 'after a timeout' ? 1 : 1000;
    await retry(() => wait(20), { attemptTimeout, maxRetries: 0 }).catch(() => {});
    await wait(50);
    const call = setUp('retrykit', 1000);
    const load: Operation = async () => ({ id: 42, data: { name: 'Ada' } });
    return (await medianMillis(() => call(load), { batch: 2000, time: 700 })) * 1e6;
  },

  /** Nanoseconds per healthy call among this many targets, if any. Busy ones have an attempt each. */
  async targets(count: number, kind: 'listed' | 'balanced' | 'balanced and busy') {
    const names = Array.from({ length: count }, (_, at) => `replica ${at}`);
    const targets = count > 0 ? new TargetPool(names, { balance: kind !== 'listed' }) : undefined;
    const template = new RetryTemplate({ targets });
    if (kind === 'balanced and busy') names.forEach(() => template.execute(() => wait(60_000)));
    return (await medianMillis(() => template.execute(succeed), { batch: 2000, time: 700 })) * 1e6;
  },

  /** Microseconds by which the first such call of a process outlasts the second. */
  async firstCall(subject: SubjectName) {
    const call = setUp(subject, 1000);
    async function time(): Promise<number> {
      const start = process.hrtime.bigint();
      await call(succeed);
      return Number(process.hrtime.bigint() - start) / 1000;
    }
    return (await time()) - (await time());
  },

  /** As `success`, inside a scope. Only this process imports the subpath, which slows every `await`. */
  async successInScope(subject: SubjectName) {
    const { withRetryScope } = await import('@retrykit/core/scope');
    const call = setUp(subject, 1000);
    const options = { timeout: '1h', drain: new AbortController().signal, retryNested: false };
    const time = (): Promise<number> =>
      medianMillis(() => call(succeed), { batch: 2000, time: 700 });
    return (await withRetryScope(options, time)) * 1e6;
  },

  /** Nanoseconds per call of this kind. */
  async configured(name: ConfiguredName, library: 'retrykit' | 'cockatiel') {
    const call = await CONFIGURED[name][library]();
    return (await medianMillis(call, { batch: 2000, time: 700 })) * 1e6;
  },

  /** Bytes per run that waits in a back-off, having failed with its own error or a shared one. */
  async waiting(subject: SubjectName, errors: 'own' | 'shared') {
    const RUNS = 100_000;
    const call = setUp(subject, 3_600_000);
    const shared = new Error('down');
    const fail: Operation = async () => {
      throw errors === 'own' ? new Error('down') : shared;
    };
    const before = liveHeap();
    const runs = Array.from({ length: RUNS }, () => call(fail));
    await wait(200);
    return (liveHeap() - before) / runs.length;
  },

  /** Milliseconds for this many concurrent runs on one signal, each failing once. */
  async sharedSignal(subject: SubjectName, runs: number) {
    const { signal } = new AbortController();
    setMaxListeners(0, signal);
    const call = setUp(subject, 1, signal);
    const start = performance.now();
    await Promise.all(Array.from({ length: runs }, () => call(failingOnce())));
    return performance.now() - start;
  },

  /** Nanoseconds per call, with this many waiting for a limiter's one slot, or for one promise. */
  async limiter(queue: 'limiter' | 'bare await', waiters: number) {
    const limiter = new ConcurrencyLimiter(1);
    const call = queue === 'limiter' ? () => limiter.execute(succeed) : async () => await succeed();
    const queueUp = (): Promise<unknown> => Promise.all(Array.from({ length: waiters }, call));
    return ((await medianMillis(queueUp, { batch: 1, time: 1000 })) * 1e6) / waiters;
  },

  /**
   * How many times longer a GET takes through the retrying fetch. Loopback latency drifts by far
   * more than that difference, so the two take turns in one process.
   */
  async getRatio(url: string) {
    const retrying = createRetryingFetch();
    async function timeBatch(send: typeof fetch): Promise<number> {
      const start = performance.now();
      for (let i = 0; i < 20; i++) await (await send(url)).text();
      return performance.now() - start;
    }
    const ratios: number[] = [];
    for (let round = 0; round < 700; round++) {
      // Each goes first as often as second.
      const [a, b] = [await timeBatch(retrying), await timeBatch(fetch)];
      const [c, d] = [await timeBatch(fetch), await timeBatch(retrying)];
      ratios.push((a + d) / (b + c));
    }
    return median(ratios.slice(300));
  },
};

function failingOnce(): Operation {
  let hasFailed = false;
  return async () => {
    if (hasFailed) return 1;
    hasFailed = true;
    throw new Error('down');
  };
}

/** Calls are timed in batches, since reading the clock costs as much as the quickest of them. */
export async function medianMillis(
  call: () => Promise<unknown>,
  { batch, time }: { batch: number; time: number },
): Promise<number> {
  const bench = new Bench({
    time,
    warmupTime: time,
    iterations: 10,
    warmupIterations: 3,
    throws: true,
  });
  bench.add('batch', async () => {
    for (let i = 0; i < batch; i++) await call();
  });
  const [task] = await bench.run();
  if (task?.result.state !== 'completed') throw new Error('The benchmark did not complete');
  return task.result.latency.p50 / batch;
}
