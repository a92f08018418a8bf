import { skipDelays } from '@retrykit/core/testing';
import { collectGarbage, flaky, hang, templateOf, wait } from '@retrykit/test-support';

test('runs that share a signal add one listener to it', async () => {
  const controller = new AbortController();
  const add = jest.spyOn(controller.signal, 'addEventListener');
  const runs = [1, 2, 3].map(() => templateOf().invoke(hang, { signal: controller.signal }));
  controller.abort();
  await Promise.allSettled(runs);
  expect(add).toHaveBeenCalledTimes(1);
});

test('a skipped wait takes no turn of the event loop', async () => {
  using _waits = skipDelays();
  const channel = jest.spyOn(globalThis, 'MessageChannel');
  expect([await templateOf().invoke(flaky(1, 2, 3)), channel.mock.calls]).toEqual(['ok', []]);
});

test('a listener that is added to a lent signal after the call still hears of an abort', async () => {
  const [controller, listener] = [new AbortController(), jest.fn()];
  const lend = templateOf().wrap((signal) => signal, { attemptTimeout: 1000 });
  await lend(controller.signal).then((signal) => signal.addEventListener('abort', listener));
  await wait(1);
  collectGarbage();
  controller.abort();
  expect(listener).toHaveBeenCalledTimes(1);
});
