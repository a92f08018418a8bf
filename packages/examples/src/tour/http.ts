import { createRetryingFetch } from '@retrykit/http';
import { withFlakyServer } from './flaky-server.js';
import { timeline } from './timeline.js';

export async function showKeyedPost(): Promise<void> {
  console.log('\nA POST with an idempotency key, against a 429 with Retry-After: 1');
  const fetch = createRetryingFetch({ listeners: [timeline] });

  await withFlakyServer([[429, { 'Retry-After': '1' }], [201]], async (url) => {
    const response = await fetch(url, {
      method: 'POST',
      body: 'one tea',
      idempotencyKey: 'order-7',
    });
    console.log(`  result: ${response.status} ${await response.text()}`);
  });
}
