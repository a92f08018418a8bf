import { hasMethod, isAbortSignal, isPlainObject, propertyOf } from '../options/objects.js';

/** The signals that cancel a call: its arguments, and their `signal` or `abortSignal`. */
export function signalsIn(args: readonly unknown[]): readonly AbortSignal[] {
  return args.map(signalOf).filter((signal) => signal !== undefined);
}

/** The arguments, with each signal replaced that is an argument itself or is in a plain object. */
export function replaceSignals(args: unknown[], replacement: () => AbortSignal): unknown[] {
  return args.map((argument) => {
    const signal = signalOf(argument);
    if (!signal) return argument;
    if (signal === argument) return replacement();
    if (!isPlainObject(argument)) return argument;
    return withSignal(argument, argument.signal ? 'signal' : 'abortSignal', replacement());
  });
}

function signalOf(argument: unknown): AbortSignal | undefined {
  if (typeof argument !== 'object' || isServerRequest(argument)) return undefined;
  const found = propertyOf(argument, 'signal') ?? propertyOf(argument, 'abortSignal') ?? argument;
  // Ignore an `AbortController`: the function may abort it to clean up, and still return a result.
  return isAbortSignal(found) && !hasMethod(argument, 'abort') ? found : undefined;
}

/** Node's request or Fastify's. Its signal may abort as soon as the body has been read. */
function isServerRequest(argument: unknown): boolean {
  return propertyOf(propertyOf(argument, 'raw') ?? argument, 'httpVersion') !== undefined;
}

/** A copy with another signal. Writes also go to the original, since the caller may read them. */
function withSignal(holder: object, key: string, signal: AbortSignal): object {
  const copy: object = Object.create(Object.getPrototypeOf(holder), {
    ...Object.getOwnPropertyDescriptors(holder),
    [key]: { value: signal, writable: true, enumerable: true, configurable: true },
  });
  return new Proxy(copy, {
    get: (_, name) => Reflect.get(name === key || !Object.isExtensible(copy) ? copy : holder, name),
    set: (_, name, value) =>
      Reflect.set(holder, name, value) && Reflect.set(copy, name, Reflect.get(holder, name)),
    deleteProperty: (_, name) =>
      Reflect.deleteProperty(holder, name) && Reflect.deleteProperty(copy, name),
  });
}
