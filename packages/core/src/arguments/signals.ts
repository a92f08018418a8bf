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

/** The arguments, with another signal for each that stands alone or in a plain object. */
export function replaceSignals(args: unknown[], replacement: () => AbortSignal): unknown[] {
  return args.map((argument) => {
    if (isAbortSignal(argument)) return replacement();
    const key = ['signal', 'abortSignal'].find((each) => isAbortSignal(propertyOf(argument, each)));
    const isOptions = key && isPlainObject(argument) && !hasMethod(argument, 'abort');
    return isOptions ? withSignal(argument, key, replacement()) : argument;
  });
}

/** A view of the object, since what the function writes to a copy would never reach its caller. */
function withSignal(
  holder: Record<PropertyKey, unknown>,
  key: string,
  signal: AbortSignal,
): object {
  // A proxy may not misreport a frozen property.
  if (Object.getOwnPropertyDescriptor(holder, key)?.writable === false) {
    return { ...holder, [key]: signal };
  }
  const given = holder[key];
  return new Proxy(holder, {
    get(_, name) {
      const value = holder[name];
      return name === key && value === given ? signal : value;
    },
  });
}
