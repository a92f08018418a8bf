import type { RetryPolicy } from '@retrykit/core';
import { propertyOf } from '@retrykit/core/internal';
import {
  createDecorator,
  demandParentheses,
  lacksParentheses,
  refusingDecorator,
} from './flavours.js';
import { declare, returnTypeOf } from './metadata.js';
import { createSetupSource } from './method-setups.js';
import { copyFunctionMetadata } from './method.js';
import type { RetryDecorator } from './retry-decorator.js';
import { decorateClass } from './retryable-class.js';
import type { DeclaredOptions, RetryableOptions } from './retryable-options.js';
import { retryingMethod } from './retrying-method.js';

/**
 * Retries a method that returns a promise or an Observable or is declared `async *`, or all such
 * methods of a class. By default any error is retried 3 times, 1 second apart, and the caller gets
 * the last error itself. It takes options or a policy, or a function that gives either and is asked
 * on each instance's first call.
 */
export function Retryable<
  This = unknown,
  Options extends RetryableOptions<This> | RetryPolicy = RetryableOptions<This>,
>(options?: Options | ((self: This) => Options | undefined)): RetryDecorator<Options>;
export function Retryable(...args: unknown[]): unknown {
  if (isErrorClass(args[0])) {
    const advice = `it takes options, not an error class. Write @Retryable({ includes: [${args[0].name}] })`;
    return refusingDecorator('Retryable', advice);
  }
  if (lacksParentheses(args)) return demandParentheses('Retryable', '', args);
  if (args[1] !== undefined) {
    return refusingDecorator('Retryable', 'it takes one argument. Write @Retryable({ policy, … })');
  }
  const [options = {}] = args as [DeclaredOptions?];
  return createDecorator('Retryable', {
    onMethod({ method, key, isStatic, holder }) {
      const source = createSetupSource(options, 'method');
      const wrapper = retryingMethod(method, key, source, holder && returnTypeOf(holder, key));
      if (holder) declare(holder, key, isStatic, { options, level: 'method' });
      return copyFunctionMetadata(wrapper, method);
    },
    onClass: (target) => decorateClass(target, options),
  });
}

function isErrorClass(value: unknown): value is ErrorConstructor {
  return typeof propertyOf(propertyOf(value, 'prototype'), 'message') === 'string';
}
