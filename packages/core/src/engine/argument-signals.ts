import { isAbortSignal } from '../runtime/abort.js';
import { propertyOf } from '../options/describe.js';
import { hasMethod } from '../options/readers.js';
import type { RunPlan } from './plan.js';

const NO_SIGNALS: readonly AbortSignal[] = [];

/** The signals that cancel a call: its arguments, and their `signal` or `abortSignal`. */
export function signalsIn(args: readonly unknown[]): readonly AbortSignal[] {
  let signals = NO_SIGNALS;
  for (const argument of args) {
    if (typeof argument !== 'object' || argument === null) continue;
    const found = propertyOf(argument, 'signal') ?? propertyOf(argument, 'abortSignal') ?? argument;
    // Whoever is given a controller may abort it in order to clean up, and still give a result.
    if (isAbortSignal(found) && !hasMethod(argument, 'abort')) signals = [...signals, found];
  }
  return signals;
}

/** The plan of a call, which the signals among its arguments also cancel. */
export function obeyArguments(plan: RunPlan, args: readonly unknown[]): RunPlan {
  const signals = signalsIn(args);
  return signals.length === 0 ? plan : { ...plan, signals: [...plan.signals, ...signals] };
}
