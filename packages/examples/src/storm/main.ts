import { writeFileSync } from 'node:fs';
import { drawDelays, drawLoad, drawQuota } from './charts.js';
import { STRATEGIES } from './scenario.js';
import { simulate, type Result } from './simulate.js';
import { compareLimiters, OTHER_QUOTAS, QUOTAS, refusalRatio } from './unknown-quotas.js';

const percent = (share: number): string => `${(share * 100).toFixed(1)}%`;

async function main(): Promise<void> {
  const results: Result[] = [];
  for (const strategy of STRATEGIES) results.push(await simulate(strategy));

  console.table(
    results.map(({ name, load, timeToRecover, successShare }) => ({
      strategy: name,
      'peak load': `${Math.max(...load)}/s`,
      'time to recover': timeToRecover === undefined ? 'never' : `${timeToRecover.toFixed(1)} s`,
      'calls that succeed': percent(successShare),
    })),
  );
  writeFileSync('docs/images/storm.svg', drawLoad(results));
  writeFileSync('docs/images/back-offs.svg', drawDelays());

  const [main, others] = [await compareLimiters(QUOTAS), await compareLimiters(OTHER_QUOTAS)];
  console.table(
    [...main, ...others].map(({ name, sendsRetryAfter, ours, aws }) => ({
      quota: name,
      'Retry-After': sendsRetryAfter,
      'used, ours / AWS': `${percent(ours.used)} / ${percent(aws.used)}`,
      '429s, ours / AWS': `${percent(ours.refused)} / ${percent(aws.refused)}`,
      'gave up, ours / AWS': `${percent(ours.gaveUp)} / ${percent(aws.gaveUp)}`,
    })),
  );
  console.log(
    `Our share of 429s over AWS's, in the first ${main.length} rows: ${refusalRatio(main).toFixed(2)}`,
  );
  writeFileSync('docs/images/quota.svg', drawQuota(others[0]!));
}

void main();
