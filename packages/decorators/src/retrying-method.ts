import {
  ignoreRejection,
  Fatal,
  isThenable,
  observableClassOf,
  propertyOf,
  runSync,
} from '@retrykit/core/internal';
import { limitedMethods } from './limited-methods.js';
import { MethodCall } from './method-call.js';
import { setupsOf, withLimiter, type SetupSource } from './method-setups.js';
import { kindOf, type Method, type MethodKey } from './method.js';
import { callObservableMethod, callPlainMethod } from './plain-method.js';
import { runToPromise } from './promises.js';

/**
 * Wraps a method so that each call of it is one run. The wrapper keeps the method's kind.
 * `returnType` is the class that the compiler recorded for its result, if any.
 */
export function retryingMethod(
  declared: Method,
  key: MethodKey,
  source: SetupSource,
  returnType: unknown,
): Method {
  const { method = declared, limiterFor } = limitedMethods.get(declared) ?? {};
  const setupFor = withLimiter(setupsOf(source, declared, key), limiterFor);
  const Observable = observableClassOf(propertyOf(returnType, 'prototype'));

  function asyncMethod(this: unknown, ...args: unknown[]): Promise<unknown> {
    try {
      return runToPromise(new MethodCall(method, key, setupFor(this), this, args));
    } catch (error) {
      return Promise.reject(error);
    }
  }

  function streamMethod(this: unknown, ...args: unknown[]): AsyncGenerator {
    return new MethodCall(method, key, setupFor(this), this, args).stream();
  }

  function plainMethod(this: unknown, ...args: unknown[]): unknown {
    const setup = setupFor(this);
    const call = new MethodCall(method, key, setup, this, args);
    if (setup.sync) return runBlocking(call);
    return Observable ? callObservableMethod(Observable, call) : callPlainMethod(call);
  }

  const kind = kindOf(declared);
  if (kind === 'async') return asyncMethod;
  return kind === 'async *' ? streamMethod : plainMethod;
}

function runBlocking(call: MethodCall): unknown {
  return runSync(call.plan, {
    isMethod: true,
    args: call.args,
    attempt(attempt) {
      const result = call.attempt(attempt);
      if (!isThenable(result)) return result;
      ignoreRejection(result);
      throw new Fatal(call.misuse('the method returned a promise. Leave out sync: true'));
    },
  });
}
