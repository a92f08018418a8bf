// Under attemptTimeout, a signal among the arguments also aborts at the timeout.

import { Retryable } from '@retrykit/decorators';
import { of } from 'rxjs';
import { abortListeners, collectGarbage, templateOf, wait } from '@retrykit/test-support';
import { serve } from '@retrykit/test-support/http';
import { until } from '@retrykit/test-support/until';

class Client {
  @Retryable({ attemptTimeout: 100, delay: 1 })
  async call(work, ...args) {
    return work(...args);
  }
}
const viaDecorator = (work, ...args) => new Client().call(work, ...args);
const viaWrap = (work, ...args) =>
  templateOf({ delay: 1 }).wrap(work, { attemptTimeout: 100 })(...args);

test.each([
  ['alone', viaDecorator, (signal) => signal, (signal) => ({ signal })],
  ['in options', viaDecorator, (signal) => Object.freeze({ signal }), (options) => options],
  ['in a wrapped function', viaWrap, (signal) => ({ signal }), (options) => options],
])('%s, it closes each request that timed out', async (_place, call, toArgument, toInit) => {
  let closed = 0;
  const { url } = await serve((response) => response.on('close', () => closed++));
  const { signal } = new AbortController();
  await expect(call((given) => fetch(url, toInit(given)), toArgument(signal))).rejects.toThrow(
    'longer than',
  );
  await until(() => closed === 4);
  expect(abortListeners(signal)).toBe(0);
});

test('it still follows the caller’s afterwards, for a body and for a lone listener', async () => {
  const { url } = await serve((response) => response.write('a'));
  const controller = new AbortController();
  const response = await viaDecorator((signal) => fetch(url, { signal }), controller.signal);
  const listener = jest.fn();
  await viaDecorator((signal) => signal.addEventListener('abort', listener), controller.signal);
  const text = response.text();
  await wait(120);
  collectGarbage();
  controller.abort();
  await expect(text).rejects.toMatchObject({ name: 'AbortError' });
  expect(listener).toHaveBeenCalledTimes(1);
});

test('without attemptTimeout the arguments are untouched', async () => {
  const options = { signal: new AbortController().signal };
  expect(await templateOf().wrap((given) => given)(options)).toBe(options);
});

test('it follows the caller’s also if the method gave an Observable', async () => {
  const [controller, given] = [new AbortController(), []];
  await viaDecorator((signal) => (given.push(signal), of(1)), controller.signal);
  controller.abort();
  expect(given[0].aborted).toBe(true);
});
