import { RetryPolicy, RetryTemplate, TargetPool, type RetryContext } from '@retrykit/core';
import { install } from '@sinonjs/fake-timers';
import { seededRandom } from './random.js';
import { SCENARIO, type Strategy } from './scenario.js';
import { Server } from './server.js';

/** How the server and its callers fared under one strategy. */
export interface Result {
  readonly name: string;
  /** Requests that reached the server in each second. */
  readonly load: readonly number[];
  /** Seconds from the end of the outage until every new call succeeds at once, if ever. */
  readonly timeToRecover: number | undefined;
  readonly successShare: number;
}

/** Seconds enough for any call to make all its attempts. */
const DRAIN_TIME = 25;

/** Runs the scenario on virtual time. Calls arrive at random, the same for every strategy. */
export async function simulate({
  name,
  backOff,
  createGuards,
  createHedge,
  replicas = 1,
}: Strategy): Promise<Result> {
  const { seed, duration, callRate, maxRetries, attemptTimeout, outage } = SCENARIO;
  const clock = install({ toFake: ['setTimeout', 'clearTimeout', 'setInterval', 'performance'] });
  const arrivals = seededRandom(seed);
  Math.random = seededRandom(seed + 1);

  const servers = Array.from({ length: replicas }, () => new Server(1 / replicas));
  const names = servers.map((_, at) => String(at));
  const load = Array<number>(duration).fill(0);
  const template = new RetryTemplate(RetryPolicy.from({ backOff, maxRetries }), {
    attemptTimeout: { seconds: attemptTimeout },
    guards: createGuards(),
    hedge: createHedge?.(),
    targets: replicas > 1 ? new TargetPool(names, { balance: true }) : undefined,
  });
  let [calls, successes, lastTroubledStart] = [0, 0, 0];

  async function request({ target = '0', retryCount }: RetryContext): Promise<number> {
    const second = Math.floor(performance.now() / 1000);
    if (second < duration) load[second]!++;
    await servers[Number(target)]!.request();
    return retryCount;
  }

  async function call(start: number): Promise<void> {
    calls++;
    const retries = await template.invoke(request).catch(() => undefined);
    if (retries !== undefined) successes++;
    if (retries !== 0) lastTroubledStart = Math.max(lastTroubledStart, start);
  }

  // Calls keep coming after the end, so that the last measured ones meet the same load.
  for (let start = 0; start < duration + DRAIN_TIME; start -= Math.log(arrivals()) / callRate) {
    const make = start < duration ? call : () => template.invoke(request).catch(() => {});
    setTimeout(() => void make(start), start * 1000);
  }
  await clock.tickAsync((duration + DRAIN_TIME) * 1000);
  clock.uninstall();

  const hasRecovered = lastTroubledStart < duration - 1;
  return {
    name,
    load,
    timeToRecover: hasRecovered ? lastTroubledStart - outage.to : undefined,
    successShare: successes / calls,
  };
}
