// Holds the simulations to the figures that the manual promises. `npm run test:simulations` runs it.

import assert from 'node:assert/strict';
import { test } from 'node:test';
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
