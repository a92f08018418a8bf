import {
  CircuitBreaker,
  ConcurrencyLimiter,
  perKey,
  RateLimiter,
  RetryBudget,
} from '@retrykit/core';
import { templateOf } from '@retrykit/test-support';

test('built-in guards are asked in one order, by their kind and then their age', async () => {
  const asked = [];
  const named = (name, guard) => {
    jest.spyOn(guard, 'admit').mockImplementation(() => (asked.push(name), { settle() {} }));
    return guard;
  };
  const keyed = (name, guard) => perKey(() => named(name, guard));
  const store = { consume: async () => {} };
  const olderRate = named('older rate', new RateLimiter());
  const guards = [
    named('store', new RateLimiter({ store })),
    named('rate', new RateLimiter()),
    olderRate,
    named('concurrency', new ConcurrencyLimiter(1)),
    keyed('keyed store', new RateLimiter({ store })),
    keyed('keyed rate', new RateLimiter()),
    keyed('keyed concurrency', new ConcurrencyLimiter(1)),
    keyed('keyed budget', new RetryBudget()),
    named('budget', new RetryBudget()),
    named('breaker', new CircuitBreaker()),
  ];
  await templateOf().invoke(() => {}, { guards });
  expect(asked).toEqual([
    'breaker',
    'keyed budget',
    'budget',
    'keyed concurrency',
    'keyed rate',
    'keyed store',
    'concurrency',
    'older rate',
    'rate',
    'store',
  ]);
});
