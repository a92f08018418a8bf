import type { RetryPolicy, RetryTemplate } from '@retrykit/core';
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
import type {
  DeclaredOptions,
  RetryableCallOptions,
  RetryableOptions,
} from './retryable-options.js';
import { retryingMethod } from './retrying-method.js';

/**
 * Retries a method that returns a promise or an Observable or is declared `async *`, or all such
 * methods of a class. By default any error is retried 3 times, 1 second apart, and the caller gets
 * the last error itself. It takes options, a policy or a template, or a function that gives one of
 * them and is asked on each instance's first call. `undefined` in their place is an error.
 *
 * @example
 * ```ts
 * class Users {
 *   @Retryable(onTransientErrors)
 *   async find(id: string) {
 *     return loadUser(id);
 *   }
 * }
 * ```
 */
export function Retryable<
  This = unknown,
  Options extends RetryableOptions<This> | RetryPolicy = RetryableOptions<This>,
>(options?: Options | ((self: This) => Options | undefined)): RetryDecorator<Options>;
/** Retries as the template says, and follows its changes. `options` are added to each call. */
export function Retryable<
  This = unknown,
  Options extends RetryableCallOptions<This> = RetryableCallOptions<This>,
>(
  template: RetryTemplate | ((self: This) => RetryTemplate),
  options?: Options,
): RetryDecorator<Options>;
export function Retryable(...args: unknown[]): unknown {
  if (isErrorClass(args[0])) {
    const advice = `it takes options, not an error class. Write @Retryable({ includes: [${args[0].name}] })`;
    return refusingDecorator('Retryable', advice);
  }
  if (lacksParentheses(args)) return demandParentheses('Retryable', '', args);
  const [options, more] = (args.length > 0 ? args : [{}]) as [DeclaredOptions, unknown];
  return createDecorator('Retryable', {
    onMethod({ method, key, isStatic, holder }) {
      const source = createSetupSource(options, more, 'method');
      const wrapper = retryingMethod(method, key, source, holder && returnTypeOf(holder, key));
      if (holder) declare(holder, key, isStatic, { options, level: 'method' });
      return copyFunctionMetadata(wrapper, method);
    },
    onClass: (target) => decorateClass(target, options, more),
  });
}

function isErrorClass(value: unknown): value is ErrorConstructor {
  return typeof propertyOf(propertyOf(value, 'prototype'), 'message') === 'string';
}
