// In a file of its own, since an attempt that another test left hanging would be outstanding.

import { Readable } from 'node:stream';
import { retry } from '@retrykit/core';
import { hang, wait } from '@retrykit/test-support';

const timeOut = (operation, options?) =>
  retry(operation, { attemptTimeout: 1, maxRetries: 0, ...options }).catch(() => {});

/** Whether an unrelated call's result has its getters read. */
async function readsGetters() {
  const get = jest.fn();
  await retry(() => Object.defineProperty({}, 'body', { get }));
  return get.mock.calls.length > 0;
}

test.each([
  ['a value', (late) => late.resolve('late')],
  ['a stream', (late) => late.resolve(Readable.from([]))],
  ['an error', (late) => late.reject(new Error('late'))],
])('results are looked into only until an attempt that timed out gives %s', async (_end, end) => {
  const late = {};
  await timeOut(() => new Promise((resolve, reject) => Object.assign(late, { resolve, reject })));
  expect(await readsGetters()).toBe(true);
  end(late);
  await wait(1).then(() => wait(1));
  expect(await readsGetters()).toBe(false);
});

test('results are not looked into for a run that has its own discard', async () => {
  await timeOut(hang, { discard() {} });
  expect(await readsGetters()).toBe(false);
});
