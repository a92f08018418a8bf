import { hasMethod, isAbortSignal, isPlainObject, propertyOf } from '../options/objects.js';

const NO_SIGNALS: readonly AbortSignal[] = [];

/** The signals that cancel a call: its arguments, and their `signal` or `abortSignal`. */
export function signalsIn(args: readonly unknown[]): readonly AbortSignal[] {
  let signals = NO_SIGNALS;
  // Every decorated call comes here, and this loop is quicker than `for…of`.
  for (let index = 0; index < args.length; index++) {
    const argument = args[index];
    if (typeof argument !== 'object' || argument === null) continue;
    const found = propertyOf(argument, 'signal') ?? propertyOf(argument, 'abortSignal') ?? argument;
    // Whoever is given a controller may abort it in order to clean up, and still give a result.
    if (isAbortSignal(found) && !hasMethod(argument, 'abort')) signals = [...signals, found];
  }
  return signals;
}

/** The arguments, with another signal for each that stands alone or in a plain object's copy. */
export function replaceSignals(args: unknown[], replacement: () => AbortSignal): unknown[] {
  return args.map((argument) => {
    if (isAbortSignal(argument)) return replacement();
    const key = ['signal', 'abortSignal'].find((each) => isAbortSignal(propertyOf(argument, each)));
    const isOptions = key && isPlainObject(argument) && !hasMethod(argument, 'abort');
    return isOptions ? { ...argument, [key]: replacement() } : argument;
  });
}
