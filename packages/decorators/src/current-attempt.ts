import type { RetryContext, RetryTarget } from '@retrykit/core';
import { scopedContext } from '@retrykit/core/internal';
import type { Method, MethodKey } from './method.js';

/** One attempt of a decorated method. */
export interface MethodAttempt {
  readonly context: RetryContext;
  readonly key: MethodKey;
  readonly receiver: unknown;
  readonly args: unknown[];
}

let current: MethodAttempt | undefined;

/**
 * The context of the attempt that the calling `@Retryable` method is making. Outside a retry scope,
 * call it before the method's first `await`: anywhere else it throws. `Target` is the type of its
 * `targets`.
 */
export function currentAttempt<Target = RetryTarget | undefined>(): RetryContext<Target> {
  const context = scopedContext() ?? current?.context;
  if (context) return context as RetryContext<Target>;
  throw new Error(
    'currentAttempt() works only in a @Retryable method, before its first await or in a retry scope',
  );
}

/** The attempt whose method is running right now, if any. */
export function runningAttempt(): MethodAttempt | undefined {
  return current;
}

/** Calls the method with this attempt as the current one, until it returns or first awaits. */
export function callDuring(
  attempt: MethodAttempt | undefined,
  method: Method,
  receiver: unknown,
  args: unknown[],
): unknown {
  const outer = current;
  current = attempt;
  try {
    return method.apply(receiver, args);
  } finally {
    current = outer;
  }
}
