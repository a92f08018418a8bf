import type { RetryContext } from '@retrykit/core';
import {
  abandon,
  extendPlan,
  Fatal,
  isThenable,
  read,
  runAsync,
  runStream,
  runSync,
  type Plan,
} from '@retrykit/core/internal';
import { callDuring, type MethodAttempt } from './current-attempt.js';
import { limitedMethods } from './limited-methods.js';
import { setupsOf, withLimiter, type SetupSource } from './method-setups.js';
import { kindOf, qualifiedName, type Method, type MethodKey } from './method.js';
import { misuse } from './misuse.js';
import type { RetrySetup } from './retryable-options.js';

// In CommonJS each use of a re-export calls a getter, which shows in the cost of a call.
const runMethod = runAsync;
const isPromise = isThenable;

/** Wraps a method so that each call of it is one run. The wrapper keeps the method's kind. */
export function retryingMethod(declared: Method, key: MethodKey, source: SetupSource): Method {
  const { method = declared, limiterFor } = limitedMethods.get(declared) ?? {};
  const setupFor = withLimiter(setupsOf(source, declared, key), limiterFor);

  function asyncMethod(this: unknown, ...args: unknown[]): Promise<unknown> {
    try {
      const plan = planCall(setupFor(this), this, args);
      return runMethod(
        plan,
        (context) => callDuring({ context, key, receiver: this, args }, method, this, args),
        args,
      );
    } catch (error) {
      return Promise.reject(error);
    }
  }

  function streamMethod(this: unknown, ...args: unknown[]): AsyncGenerator {
    const open = (context: RetryContext): unknown =>
      startDuring(
        { context, key, receiver: this, args },
        method.apply(this, args) as AsyncGenerator,
      );
    return runStream(planCall(setupFor(this), this, args), open, args);
  }

  /** Only its result shows whether a method that is not declared `async` returns a promise. */
  function plainMethod(this: unknown, ...args: unknown[]): unknown {
    const setup = setupFor(this);
    let wrongKind: Error | undefined;
    const operation = (context: RetryContext): unknown => {
      const result = callDuring({ context, key, receiver: this, args }, method, this, args);
      if (isPromise(result) !== setup.sync) return result;
      if (isPromise(result)) abandon(result);
      wrongKind = misuse('Retryable', qualifiedName(this, key), setup.sync ? NOT_SYNC : NOT_ASYNC);
      throw new Fatal(wrongKind);
    };
    if (setup.sync) return runSync(planCall(setup, this, args), operation, args);
    const run = runMethod(planCall(setup, this, args), operation, args);
    if (!wrongKind) return run;
    // This caller expects no promise, and would never see a rejection.
    abandon(run);
    throw wrongKind;
  }

  const kind = kindOf(declared);
  if (kind === 'async') return asyncMethod;
  return kind === 'async *' ? streamMethod : plainMethod;
}

const NOT_SYNC = 'the method returned a promise. Leave out sync: true';
const NOT_ASYNC =
  'the method returned no promise. Declare it async or async *, or set sync: true to block';

function planCall({ plan, recover, keyOf }: RetrySetup, receiver: unknown, args: unknown[]): Plan {
  if (!recover && !keyOf) return plan;
  const key = keyOf?.apply(receiver, args) ?? undefined;
  return extendPlan(plan, {
    key: key === undefined ? key : read.key('What key returns', key),
    recover: recover && ((error) => recover.call(receiver, error, ...args)),
  });
}

/** A generator's body starts at its first `next`, so that is when the attempt must be current. */
function startDuring(attempt: MethodAttempt, items: AsyncGenerator): AsyncIterable<unknown> {
  const iterator: AsyncIterator<unknown> = {
    next() {
      iterator.next = (sent) => items.next(sent);
      return callDuring(attempt, items.next as Method, items, []) as ReturnType<typeof items.next>;
    },
    return: () => items.return(undefined),
  };
  return { [Symbol.asyncIterator]: () => iterator };
}
