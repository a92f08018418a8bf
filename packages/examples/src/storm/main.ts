import { writeFileSync } from 'node:fs';
import { drawDelays, drawLoad, drawQuota } from './charts.js';
import { QUOTA_STRATEGIES, simulateQuota, type QuotaResult } from './quota.js';
import { STRATEGIES } from './scenario.js';
import { simulate, type Result } from './simulate.js';

async function main(): Promise<void> {
  const results: Result[] = [];
  for (const strategy of STRATEGIES) results.push(await simulate(strategy));

  console.table(
    results.map(({ name, load, timeToRecover, successShare }) => ({
      strategy: name,
      'peak load': `${Math.max(...load)}/s`,
      'time to recover': timeToRecover === undefined ? 'never' : `${timeToRecover.toFixed(1)} s`,
      'calls that succeed': `${(successShare * 100).toFixed(1)}%`,
    })),
  );
  writeFileSync('docs/images/storm.svg', drawLoad(results));
  writeFileSync('docs/images/back-offs.svg', drawDelays());

  const batches: QuotaResult[] = [];
  for (const strategy of QUOTA_STRATEGIES) batches.push(await simulateQuota(strategy));

  console.table(
    batches.map(({ name, progress }) => {
      const { second, done, refused } = progress.at(-1)!;
      return {
        strategy: name,
        '429s': refused,
        'calls done': done,
        time: `${second.toFixed(1)} s`,
      };
    }),
  );
  writeFileSync('docs/images/quota.svg', drawQuota(batches));
}

void main();
