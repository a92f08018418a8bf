import {
  ConcurrencyLimiter,
  type ConcurrencyLimiterOptions,
  type NumberInput,
} from '@retrykit/core';
import { CallArguments } from '@retrykit/core/internal';
import { callDuring, runningAttempt } from './current-attempt.js';
import type { DecoratorOfMethods } from './decorator-types.js';
import { createDecorator, demandParentheses, lacksParentheses } from './flavours.js';
import { limitedMethods, type LimitedMethod } from './limited-methods.js';
import { memoize } from './memoize.js';
import { copyFunctionMetadata, kindOf, type Method, type MethodKey } from './method.js';

type LimiterSource = LimitedMethod['limiterFor'];

/**
 * Lets only so many calls of a promise method run at once on each instance, or any number for -1.
 * By default the others wait their turn. A signal among the arguments cancels the wait.
 */
export function ConcurrencyLimit(
  limit: NumberInput,
  options?: ConcurrencyLimiterOptions,
): DecoratorOfMethods<PromiseLike<unknown>>;
/** Runs a promise method's calls through a limiter that other methods and instances may share. */
export function ConcurrencyLimit(
  limiter: ConcurrencyLimiter,
): DecoratorOfMethods<PromiseLike<unknown>>;
export function ConcurrencyLimit(...args: unknown[]): unknown {
  if (lacksParentheses(args)) return demandParentheses('ConcurrencyLimit', '10', args);
  return createDecorator('ConcurrencyLimit', {
    onMethod({ method, key }) {
      if (kindOf(method).endsWith('*')) {
        throw new TypeError('a generator cannot be limited. Limit a method that returns a promise');
      }
      const limiterFor = limiterSource(...(args as Parameters<typeof limiterSource>));
      const wrapper = limitedMethod(method, key, limiterFor);
      limitedMethods.set(wrapper, { method, limiterFor });
      return copyFunctionMetadata(wrapper, method);
    },
    onClass() {
      throw new TypeError('methods that call each other would deadlock. Put it on each method');
    },
  });
}

function limiterSource(
  limit: NumberInput | ConcurrencyLimiter,
  options?: ConcurrencyLimiterOptions,
): LimiterSource {
  if (limit instanceof ConcurrencyLimiter) {
    if (options) throw new TypeError('a shared limiter has its own options. Set them there');
    return () => limit;
  }
  // As in Spring, -1 means no limit.
  const slots = String(limit).trim() === '-1' ? Infinity : limit;
  const limiterFor = memoize(() => new ConcurrencyLimiter(slots, options));
  // Making the first one now reports a bad option while the class is being defined.
  limiterFor(undefined);
  return limiterFor;
}

function limitedMethod(method: Method, key: MethodKey, limiterFor: LimiterSource): Method {
  return async function (...args) {
    // Under a @Retryable further up, an attempt that timed out in the queue must not run late.
    const attempt = runningAttempt();
    const given = lastSignalIn(args);
    const isThisCall =
      attempt?.key === key && attempt.receiver === this && lastSignalIn(attempt.args) === given;
    const signal = isThisCall ? attempt.context.signal : given;
    return await limiterFor(this).execute(() => callDuring(attempt, method, this, args), {
      signal,
    });
  };
}

function lastSignalIn(args: unknown[]): AbortSignal | undefined {
  return new CallArguments(args).signals.at(-1);
}
