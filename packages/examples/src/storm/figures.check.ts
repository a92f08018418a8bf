// Holds the simulations to the figures that the manual promises. `npm run test:simulations` runs it.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { crawl } from './crawler.js';
import { OUR_SET_UPS } from './libraries.js';
import { callThrough, OUTAGES, type Outage } from './outages.js';
import { shareKept, TROUBLES } from './recovery.js';
import { STRATEGIES } from './scenario.js';
import { simulate } from './simulate.js';
import { compareHedging, SLOW_SHARES } from './slow-calls.js';
import { compareLimiters, OTHER_QUOTAS, QUOTAS, refusalRatio } from './unknown-quotas.js';

void test('a learned limit loses no calls, keeps up with the AWS SDK’s, and draws fewer 429s', async () => {
  const comparisons = await compareLimiters(QUOTAS);
  for (const { name, ours, aws } of comparisons) {
    assert.ok(ours.gaveUp <= 0.001, `${name}: ${ours.gaveUp} gave up`);
    assert.ok(ours.used >= aws.used - 0.03, `${name}: ${ours.used} used, beside ${aws.used}`);
  }
  assert.ok(refusalRatio(comparisons) <= 0.7);
});

void test('it follows a quota that changes or is shared', async () => {
  for (const { name, ours } of await compareLimiters(OTHER_QUOTAS)) {
    assert.ok(ours.gaveUp <= 0.001, `${name}: ${ours.gaveUp} gave up`);
    assert.ok(ours.used >= (name.includes('at once') ? 0.6 : 0.85), `${name}: ${ours.used} used`);
  }
});

void test('it keeps 80% of the calls where there is no quota, or no longer is one', async () => {
  for (const [name, trouble] of Object.entries(TROUBLES)) {
    const share = await shareKept(trouble);
    assert.ok(share >= 0.8, `${name}: ${share} kept`);
  }
});

void test('a crawler that waits for its breakers loses no good page, and spares a dead host', async () => {
  for (const callsPerHost of [1, 2, 10, 100]) {
    const [plain, held] = [
      await crawl('no breaker', callsPerHost),
      await crawl('wait', callsPerHost),
    ];
    assert.equal(held.goodPages, plain.goodPages);
    assert.ok(held.seconds <= 2 * plain.seconds, `${held.seconds} s`);
    assert.ok(held.requestsToDeadHost <= 0.3 * plain.requestsToDeadHost);
  }
});

void test('a hedge cuts the 99th percentile where few calls are slow, and adds little load', async () => {
  for (const [name, slowShare] of Object.entries(SLOW_SHARES)) {
    const { plain, hedged } = await compareHedging(slowShare);
    const areAllSlow = name.startsWith('every');
    assert.ok(hedged.extraLoad <= (areAllSlow ? 0.1 : 0.07), `${name}: ${hedged.extraLoad} more`);
    if (!areAllSlow) assert.ok(hedged.percentile(0.99) <= 0.15 * plain.percentile(0.99), name);
  }
});

void test('under a budget, a hedge does not delay the recovery from an outage', async () => {
  const [alone, hedged] = STRATEGIES.filter(({ name }) => name.includes('budget'));
  const [without, withHedge] = [await simulate(alone!), await simulate(hedged!)];
  assert.ok(withHedge.timeToRecover! <= without.timeToRecover! + 0.5);
  assert.ok(withHedge.successShare >= without.successShare - 0.01);
});

void test('under a budget, free moves among three replicas do not delay the recovery', async () => {
  const [one, , three] = STRATEGIES.filter(({ name }) => name.includes('budget'));
  const [alone, balanced] = [await simulate(one!), await simulate(three!)];
  assert.ok(balanced.timeToRecover! <= alone.timeToRecover! + 1, `${balanced.timeToRecover} s`);
  assert.ok(balanced.successShare >= alone.successShare - 0.01);
});

for (const [name, setUp] of Object.entries(OUR_SET_UPS)) {
  void test(`${name} serves the calls that could be served, with few requests`, async () => {
    const floor = name.includes('budget') ? 0.985 : 0.995;
    for (const [fault, outage] of Object.entries<Outage>(OUTAGES)) {
      const { served, requestsPerCall } = await callThrough(outage, setUp);
      assert.ok(served >= floor * (outage.servable ?? 1), `${fault}: ${served} served`);
      const most = /^the first (hangs|is dead)$/.test(fault) ? 1.1 : 4.2;
      assert.ok(requestsPerCall <= most, `${fault}: ${requestsPerCall} requests a call`);
    }
  });
}
