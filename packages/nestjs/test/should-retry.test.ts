import { NotFoundException } from '@nestjs/common';
import { createRetryingFetch } from '@retrykit/http';
import { PLATFORMS, startApp } from './app.js';
import { ending, fail, threeAttempts } from './runs.js';

const giveUp = () => threeAttempts().invoke(fail);
const notFound = () => Promise.reject(new NotFoundException());

describe.each(PLATFORMS)('x-should-retry on %s', (platform) => {
  test.each([
    ['a run ran out of retries', giveUp, 500, 'false'],
    ['the handler failed after such a run', () => ending().then(fail), 500, 'false'],
    ['there was no run', fail, 500, null],
    [
      'the run succeeded',
      () =>
        threeAttempts()
          .invoke(async () => 1)
          .then(fail),
      500,
      null,
    ],
    ['the handler recovered', () => ending(), 200, null],
    ['the answer is a 4xx', () => ending().then(notFound), 404, null],
  ])('when %s', async (_, handler, ...expected) => {
    const app = await startApp(platform, { handler });
    const { status, headers } = await app.request();
    expect([status, headers.get('x-should-retry')]).toEqual(expected);
  });

  test('is not carried over to the next request', async () => {
    const handler = jest.fn<unknown, []>(fail).mockImplementationOnce(giveUp);
    const app = await startApp(platform, { handler });
    await app.request();
    expect((await app.request()).headers.has('x-should-retry')).toBe(false);
  });

  test('is obeyed and passed on by the service in front', async () => {
    const call = jest.fn(fail);
    const back = await startApp(platform, { handler: () => threeAttempts().invoke(call) });
    const retryingFetch = createRetryingFetch({ maxAttempts: 3 });
    const front = await startApp(platform, {
      handler: () => retryingFetch(`${back.url}/work`).then(fail),
    });

    expect((await front.request()).headers.get('x-should-retry')).toBe('false');
    expect(call).toHaveBeenCalledTimes(3);
  });

  test('has its like within a request, where layers do not multiply', async () => {
    const call = jest.fn(fail);
    const handler = () => ending(0, () => threeAttempts().invoke(call));
    const app = await startApp(platform, { handler });
    await app.request();
    expect(call).toHaveBeenCalledTimes(3);
  });
});
