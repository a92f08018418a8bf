import { onTransientErrors } from '@retrykit/core';
import { currentAttempt, Retryable } from '@retrykit/decorators';
import { withFlakyServer } from './flaky-server.js';
import { getStock } from './get-stock.js';
import { timeline } from './timeline.js';

class Inventory {
  constructor(private readonly url: string) {}

  @Retryable({ ...onTransientErrors, listeners: [timeline] })
  async stock(): Promise<string> {
    return getStock(this.url, currentAttempt().signal);
  }
}

export async function showDecorator(): Promise<void> {
  console.log('\nA method with @Retryable and onTransientErrors: a 503 recovers');
  await withFlakyServer([[503], [200]], async (url) => {
    console.log(`  result: ${await new Inventory(url).stock()}`);
  });

  console.log('\nThe same method: a 404 fails at once');
  await withFlakyServer([[404]], async (url) => {
    await new Inventory(url)
      .stock()
      .catch((error: unknown) => console.log(`  caught: ${String(error)}`));
  });
}
