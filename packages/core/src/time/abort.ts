import { isObject } from '../values/describe.js';
import { hasMethod, wrongType } from '../values/options.js';
import { ignore } from '../values/promises.js';

type AbortCallback = (reason: unknown) => void;

// Adding a listener to a signal costs time in proportion to those it has, and `AbortSignal.any`
// leaks on Node 20. So each signal gets one listener, for as long as anybody is watching.
const watchers = new WeakMap<AbortSignal, Set<AbortCallback>>();

/** True for an `AbortSignal` of any realm. */
export function isAbortSignal(value: unknown): value is AbortSignal {
  return isObject(value) && 'aborted' in value && hasMethod(value, 'addEventListener');
}

/** Reads an `AbortSignal`. */
export function readSignal(name: string, value: unknown): AbortSignal {
  if (isAbortSignal(value)) return value;
  throw wrongType(name, 'an AbortSignal', value);
}

/** The first of the signals that is aborted. */
export function findAborted(signals: readonly AbortSignal[]): AbortSignal | undefined {
  return signals.find((signal) => signal.aborted);
}

/**
 * Calls back when one of the signals aborts from now on, at constant cost however many callbacks
 * share it. Returns the function that stops watching.
 */
export function onAbort(signals: readonly AbortSignal[], callback: AbortCallback): () => void {
  if (signals.length === 0) return ignore;
  for (const signal of signals) watch(signal, callback);
  return () => signals.forEach((signal) => unwatch(signal, callback));
}

function watch(signal: AbortSignal, callback: AbortCallback): void {
  if (!watchers.has(signal)) {
    watchers.set(signal, new Set());
    signal.addEventListener('abort', tellWatchers);
  }
  watchers.get(signal)!.add(callback);
}

function unwatch(signal: AbortSignal, callback: AbortCallback): void {
  const callbacks = watchers.get(signal);
  if (callbacks?.delete(callback) && callbacks.size === 0) {
    watchers.delete(signal);
    signal.removeEventListener('abort', tellWatchers);
  }
}

function tellWatchers(this: AbortSignal): void {
  for (const callback of watchers.get(this)!) callback(this.reason);
}
