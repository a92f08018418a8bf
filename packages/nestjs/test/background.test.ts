import { PLATFORMS, startApp } from './app.js';
import { deferred, ending, heldAttempt } from './runs.js';

describe.each(PLATFORMS)('work that a request leaves running on %s', (platform) => {
  test('keeps the retries of a run that began before the response', async () => {
    const attempt = heldAttempt();
    const run = deferred<string>();
    const handler = () => run.resolve(ending(20, attempt.operation));
    const app = await startApp(platform, { options: { timeout: 10 }, handler });

    await app.request();
    await app.close();
    attempt.finish();

    expect(await run.promise).toBe('exhausted after 3');
  });

  test('keeps the retries of a run that begins after it', async () => {
    const [later, run] = [deferred(), deferred<string>()];
    const handler = () => run.resolve(later.promise.then(() => ending(20)));
    const app = await startApp(platform, { options: { timeout: 10 }, handler });

    await app.request();
    later.resolve();

    expect(await run.promise).toBe('exhausted after 3');
  });
});
