import { drainBacklog, LIMITERS, type Backlog, type BacklogResult } from './backlog.js';
import { concurrencyCap, fixedWindow, tokenBucket } from './servers.js';

type Quota = Omit<Backlog, 'sendsRetryAfter'>;

const bucket = (perSecond: number, burst: number): Quota => ({
  createServer: () => tokenBucket(() => perSecond, burst),
});

/** The quotas under which the two limiters are compared. */
export const QUOTAS: Record<string, Quota> = {
  'bucket, 15 a minute': bucket(15 / 60, 15),
  'bucket, 80 a minute': bucket(80 / 60, 80),
  'bucket, 10 a second': bucket(10, 10),
  'bucket, 50 a second': bucket(50, 50),
  'fixed window, 80 a minute': { createServer: () => fixedWindow(80) },
  '10 calls at once': { createServer: () => concurrencyCap(10, 1000), latency: 1000 },
};

/** Requests a second, which halve after 200 seconds, and are twice the first value from 400 on. */
export const changingQuota = (now: number): number => (now < 200_000 ? 10 : now < 400_000 ? 5 : 20);

/** Cases that are shown, and have no target. */
export const OTHER_QUOTAS: Record<string, Quota> = {
  'halves, and later doubles': { createServer: () => tokenBucket(changingQuota, 10) },
  '10 a second, four processes': { ...bucket(10, 10), processes: 4 },
  '50 a second, in bursts of 5': bucket(50, 5),
  '5 slow calls at once': { createServer: () => concurrencyCap(5, 2000), latency: 2000 },
};

/** How both limiters fared under one quota. */
export interface Comparison {
  readonly name: string;
  readonly sendsRetryAfter: boolean;
  readonly ours: BacklogResult;
  readonly aws: BacklogResult;
}

/** Runs each quota without and with `Retry-After`. */
export async function compareLimiters(quotas: Record<string, Quota>): Promise<Comparison[]> {
  const comparisons: Comparison[] = [];
  for (const [name, quota] of Object.entries(quotas)) {
    for (const sendsRetryAfter of [false, true]) {
      const ours = await drainBacklog({ ...quota, sendsRetryAfter }, LIMITERS.ours);
      const aws = await drainBacklog({ ...quota, sendsRetryAfter }, LIMITERS.aws);
      comparisons.push({ name, sendsRetryAfter, ours, aws });
    }
  }
  return comparisons;
}

/** Our share of refused requests over the other limiter's, on average. */
export function refusalRatio(comparisons: readonly Comparison[]): number {
  const sum = (of: 'ours' | 'aws'): number =>
    comparisons.reduce((total, each) => total + each[of].refused, 0);
  return sum('ours') / sum('aws');
}
