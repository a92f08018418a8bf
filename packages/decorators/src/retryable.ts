import type { AsyncRetryDecorator, DecoratorOfMethods } from './decorator-types.js';
import { createDecorator, demandParentheses, lacksParentheses } from './flavours.js';
import { declare } from './metadata.js';
import { createSetupSource } from './method-setups.js';
import { copyFunctionMetadata } from './method.js';
import { coverClass } from './retryable-class.js';
import type { DeclaredOptions, RetryableOptions } from './retryable-options.js';
import { retryingMethod } from './retrying-method.js';

/** Retries a synchronous method, blocking the thread while it waits. */
export function Retryable<This = unknown>(
  options:
    | (RetryableOptions<This> & { sync: true })
    | ((self: This) => RetryableOptions<This> & { sync: true }),
): DecoratorOfMethods<unknown>;
/**
 * Retries a method that returns a promise or is declared `async *`, or all the async methods of a
 * class. By default any error is retried 3 times, 1 second apart, and the caller gets the last
 * error itself. A function in place of the options is asked on each instance's first call.
 */
export function Retryable<This = unknown>(options?: DeclaredOptions<This>): AsyncRetryDecorator;
export function Retryable(...args: unknown[]): unknown {
  if (lacksParentheses(args)) return demandParentheses('Retryable', '', args);
  const [options = {}] = args as [DeclaredOptions?];
  return createDecorator('Retryable', {
    onMethod({ method, key, isStatic, holder }) {
      const wrapper = retryingMethod(method, key, createSetupSource(options, 'method'));
      if (holder) declare(holder, key, isStatic, { options, level: 'method' });
      return copyFunctionMetadata(wrapper, method);
    },
    onClass: (target) => coverClass(target, options),
  });
}
