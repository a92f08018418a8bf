// The operator and batches take a template, and follow its changes.

import {
  RateLimiter,
  retryBatch,
  retryOperator,
  RetryRegistry,
  RetryTemplate,
} from '@retrykit/core';
import { defer, lastValueFrom, of } from 'rxjs';
import { failing, settle, useFakeClock } from '@retrykit/test-support';

useFakeClock();

const create = () => new RetryRegistry({ a: { maxRetries: 1, delay: 10 } });

test('each subscription goes by the settings of its time', async () => {
  const [retries, operation] = [create(), failing()];
  const source = defer(operation).pipe(
    retryOperator(retries.get('a'), { recover: () => of('no') }),
  );
  await settle(lastValueFrom(source));
  retries.configure({ a: { maxRetries: 2, delay: 1 } });
  expect((await settle(lastValueFrom(source))).value).toBe('no');
  expect(operation.times).toEqual([0, 10, 10, 11, 12]);
});

test('a batch goes by the template, and by its own options', async () => {
  const [retries, send] = [create(), jest.fn((items) => items)];
  retries.configure({ a: { maxRetries: 2 } });
  const guards = [new RateLimiter({ limit: 4, per: 1000, counts: 'cost' })];
  const cost = (items) => items.length;
  const { error, at } = await settle(retryBatch([1, 2], send, retries.get('a'), { guards, cost }));
  expect([error.remaining, send.mock.calls.length, at]).toEqual([[1, 2], 3, 1000]);
});

test('a policy’s option after a template is refused', async () => {
  const [template, options] = [new RetryTemplate(), { maxRetries: 1 }];
  expect(() => retryOperator(template, options)).toThrow('"maxRetries"');
  await expect(retryBatch([1], () => [], template, options)).rejects.toThrow('"maxRetries"');
});
