// A batch whose attempts time out, and answer late.

import { BatchError, retryBatch } from '@retrykit/core';
import { hang, settle, useFakeClock, wait } from '@retrykit/test-support';

useFakeClock();

const options = { attemptTimeout: 100, delay: 50 };

/** A `send` whose calls each take a time, and then leave these items. Later calls leave none. */
const answering = (...plays) =>
  jest.fn(() => {
    const [millis, left] = plays.shift() ?? [0, []];
    return millis === Infinity ? hang() : wait(millis).then(() => left);
  });
const sentBy = (send) => send.mock.calls.map(([items]) => items.join(''));

test('a late answer that confirms all ends it without another call', async () => {
  const send = answering([120, []]);
  const { error } = await settle(retryBatch([1, 2], send, options));
  expect([error, sentBy(send)]).toEqual([undefined, ['12']]);
});

test('a batch that a late answer has confirmed succeeds, though its run then gives up', async () => {
  const send = answering([200, []], [Infinity]);
  const { error } = await settle(retryBatch([1, 2], send, { ...options, maxRetries: 1 }));
  expect(error).toBeUndefined();
});

test('a late answer does not bring back items that a newer one has confirmed', async () => {
  const send = answering([180, [2, 3]], [10, [3]]);
  await settle(retryBatch([1, 2, 3], send, options));
  expect(sentBy(send)).toEqual(['123', '123', '3']);
});

test('a late answer that confirms nothing keeps the key', async () => {
  const [keys, answer] = [[], answering([120, [1]])];
  const send = (_items, { idempotencyKey }) => (keys.push(idempotencyKey), answer());
  await settle(retryBatch([1], send, options));
  expect(keys).toEqual([keys[0], keys[0]]);
});

test('an answer that confirms all is no failure', async () => {
  expect(await settle(retryBatch([1], answering(), options))).toEqual({ at: 0 });
});

test('an empty batch asks no guard', async () => {
  const admit = jest.fn();
  await retryBatch([], answering(), { guards: [{ admit }] });
  expect(admit).not.toHaveBeenCalled();
});

test.each([
  [
    function store(items) {
      return items;
    },
    'store',
  ],
  [(items) => items, 'batch'],
])('its run is named after send, or else "batch" (%#)', async (send, name) => {
  const onBackOff = jest.fn();
  const { error } = await settle(retryBatch([1], send, { listeners: [{ onBackOff }] }));
  expect([error instanceof BatchError, error.name]).toEqual([true, 'BatchError']);
  expect(onBackOff.mock.calls[0][0].operationName).toBe(name);
});

test.each([
  [[[1], 'x'], 'send must be a function'],
  [[[1], answering(), { x: 1 }], 'retryBatch has no option'],
  [[[1], answering(), {}, { x: 1 }], 'retryBatch has no option'],
])('a mistake is named (%#)', (args, message) =>
  expect(retryBatch(...args)).rejects.toThrow(message),
);
