import { createRetryingFetch } from '@retrykit/http';
import { withFlakyServer } from './flaky-server.js';
import { timeline } from './timeline.js';

export async function showFailover(): Promise<void> {
  console.log('\nTwo replicas, of which the first drops every connection');
  await withFlakyServer(['reset'], (dead) =>
    withFlakyServer([[200]], async (healthy) => {
      const fetch = createRetryingFetch({ targets: [dead, healthy], listeners: [timeline] });
      const response = await fetch(`${dead}/stock`);
      console.log(`  result: ${response.status} ${await response.text()}`);
    }),
  );
}
