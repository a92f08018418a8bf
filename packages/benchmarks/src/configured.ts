// Calls as services configure them, through retrykit and through cockatiel.

import { CircuitBreaker, RetryPolicy, RetryTemplate } from '@retrykit/core';
import * as cockatiel from 'cockatiel';

type Call = () => Promise<unknown>;

const succeed: Call = async () => 1;
const fail: Call = () => Promise.reject(new Error('down'));
const ignore = (): void => {};

const theirRetry = (filter = cockatiel.handleAll): cockatiel.RetryPolicy =>
  cockatiel.retry(filter, { maxAttempts: 3, backoff: new cockatiel.ConstantBackoff(1000) });

function theirBreaker(): cockatiel.CircuitBreakerPolicy {
  const breaker = new cockatiel.SamplingBreaker({ threshold: 0.5, duration: 30_000 });
  return cockatiel.circuitBreaker(cockatiel.handleAll, { halfOpenAfter: 3_600_000, breaker });
}

/** For each kind of call: its target, as a ratio, and how each library is set up for it. */
export const CONFIGURED = {
  'success, with a signal': {
    target: 0.25,
    retrykit(): Call {
      const [template, { signal }] = [new RetryTemplate(), new AbortController()];
      return () => template.execute(succeed, { signal });
    },
    cockatiel(): Call {
      // Only this timeout lets cockatiel end an attempt at an abort, as every run of ours does.
      const aggressive = cockatiel.timeout(3_600_000, cockatiel.TimeoutStrategy.Aggressive);
      const policy = cockatiel.wrap(theirRetry(), aggressive);
      const { signal } = new AbortController();
      return () => policy.execute(succeed, signal);
    },
  },
  'success, under a breaker': {
    target: 1.1,
    retrykit(): Call {
      const template = new RetryTemplate(undefined, { guards: [new CircuitBreaker()] });
      return () => template.execute(succeed);
    },
    cockatiel(): Call {
      const policy = cockatiel.wrap(theirRetry(), theirBreaker());
      return () => policy.execute(succeed);
    },
  },
  'an error that is not retried': {
    target: 2,
    retrykit(): Call {
      const template = new RetryTemplate(RetryPolicy.from({ includes: [RangeError] }));
      return () => template.invoke(fail).catch(ignore);
    },
    cockatiel(): Call {
      const policy = theirRetry(cockatiel.handleType(RangeError));
      return () => policy.execute(fail).catch(ignore);
    },
  },
  'refused by an open breaker': {
    target: 2.2,
    async retrykit(): Promise<Call> {
      const breaker = new CircuitBreaker({ minimumCalls: 1, openFor: '1h' });
      await breaker.execute(fail).catch(ignore);
      const template = new RetryTemplate(undefined, { guards: [breaker] });
      return () => template.invoke(succeed).catch(ignore);
    },
    async cockatiel(): Promise<Call> {
      const breaker = cockatiel.circuitBreaker(cockatiel.handleAll, {
        halfOpenAfter: 3_600_000,
        breaker: new cockatiel.ConsecutiveBreaker(1),
      });
      await breaker.execute(fail).catch(ignore);
      const retry = theirRetry(
        cockatiel.handleWhen((error) => !cockatiel.isBrokenCircuitError(error)),
      );
      const policy = cockatiel.wrap(retry, breaker);
      return () => policy.execute(succeed).catch(ignore);
    },
  },
};

export type ConfiguredName = keyof typeof CONFIGURED;
