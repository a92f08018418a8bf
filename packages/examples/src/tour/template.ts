import { BackOff, RetryException, RetryPolicy, RetryTemplate } from '@retrykit/core';
import { withFlakyServer } from './flaky-server.js';
import { getStock } from './get-stock.js';
import { timeline } from './timeline.js';

export async function showRecovery(): Promise<void> {
  console.log('\nA builder policy, against a server that recovers');
  const policy = RetryPolicy.builder().maxRetries(4).delay('100ms').multiplier(2).build();
  const template = new RetryTemplate(policy, { listeners: [timeline] });

  await withFlakyServer([[503], 'reset', [200]], async (url) => {
    const stock = await template.execute(({ signal }) => getStock(url, signal));
    console.log(`  result: ${stock}`);
  });
}

export async function showGiveUp(): Promise<void> {
  console.log('\nA composed back-off, against a server that stays down');
  const backOff = BackOff.of(0).andThen(BackOff.fibonacci('80ms').jitter(0.2).limit(3));
  const template = new RetryTemplate(RetryPolicy.from({ backOff }), { listeners: [timeline] });

  await withFlakyServer([[503]], async (url) => {
    try {
      await template.execute(({ signal }) => getStock(url, signal), { name: 'getStock' });
    } catch (error) {
      if (!(error instanceof RetryException)) throw error;
      console.log(`  caught: ${error.message}`);
    }
  });
}
