import { writeFileSync } from 'node:fs';
import { drawDelays, drawLatency, drawLoad, drawQuota } from './charts.js';
import { crawl } from './crawler.js';
import { compare, OUR_SET_UPS } from './libraries.js';
import { shareKept, TROUBLES } from './recovery.js';
import { STRATEGIES } from './scenario.js';
import { simulate, type Result } from './simulate.js';
import { compareHedging, SLOW_SHARES } from './slow-calls.js';
import { compareLimiters, OTHER_QUOTAS, QUOTAS, refusalRatio } from './unknown-quotas.js';

const percent = (share: number): string => `${(share * 100).toFixed(1)}%`;

async function showOutage(): Promise<void> {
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
  writeFileSync('docs/images/storm.svg', drawLoad(results.slice(0, -2)));
}

async function showQuotas(): Promise<void> {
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

async function showRecovery(): Promise<void> {
  const rows = [];
  for (const [trouble, scenario] of Object.entries(TROUBLES)) {
    rows.push({ trouble, 'calls kept': percent(await shareKept(scenario)) });
  }
  console.table(rows);
}

async function showCrawls(): Promise<void> {
  const rows = [];
  for (const whenOpen of ['no breaker', 'reject', 'wait'] as const) {
    rows.push({ whenOpen, ...(await crawl(whenOpen, 2)) });
  }
  console.table(rows);
}

async function showHedging(): Promise<void> {
  const rows = [];
  for (const [name, slowShare] of Object.entries(SLOW_SHARES)) {
    const { plain, hedged } = await compareHedging(slowShare);
    rows.push({
      slow: name,
      '99th percentile': `${plain.percentile(0.99)} ms`,
      'with a hedge': `${hedged.percentile(0.99)} ms`,
      'extra requests': percent(hedged.extraLoad),
    });
    if (name.startsWith('3%')) {
      writeFileSync('docs/images/hedge.svg', drawLatency({ plain, hedged }));
    }
  }
  console.table(rows);
}

async function main(): Promise<void> {
  await showOutage();
  await showQuotas();
  await showRecovery();
  await showCrawls();
  await showHedging();
  console.table(await compare(OUR_SET_UPS));
  console.table(await compare());
  writeFileSync('docs/images/back-offs.svg', drawDelays());
}

void main();
