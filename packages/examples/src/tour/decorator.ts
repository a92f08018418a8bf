import { currentAttempt, Retryable } from '@retrykit/decorators';
import { withFlakyServer } from './flaky-server.js';
import { getStock } from './get-stock.js';
import { timeline } from './timeline.js';

class Inventory {
  constructor(private readonly url: string) {}

  @Retryable({ maxRetries: 2, delay: '100ms', listeners: [timeline] })
  async stock(): Promise<string> {
    return getStock(this.url, currentAttempt().signal);
  }
}

export async function showDecorator(): Promise<void> {
  console.log('\nA method with @Retryable');
  await withFlakyServer([[502], [200]], async (url) => {
    console.log(`  result: ${await new Inventory(url).stock()}`);
  });
}
