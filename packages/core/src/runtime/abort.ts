import { hasMethod, wrongType } from '../options/readers.js';

type AbortCallback = (reason: unknown) => void;

// Adding a listener to a signal costs time in proportion to those it has, and `AbortSignal.any`
// leaks on Node 20. So each signal gets one listener, for as long as anybody is watching.
const watchers = new WeakMap<AbortSignal, Set<AbortCallback>>();

/** True for an `AbortSignal` of any realm. */
export function isAbortSignal(value: unknown): value is AbortSignal {
  return hasMethod(value, 'addEventListener') && 'aborted' in (value as object);
}

/** Reads an `AbortSignal`. */
export function readSignal(name: string, value: unknown): AbortSignal {
  if (isAbortSignal(value)) return value;
  throw wrongType(name, 'an AbortSignal', value);
}

/** The first of the signals that is aborted. */
export function findAborted(signals: readonly AbortSignal[]): AbortSignal | undefined {
  for (const signal of signals) if (signal.aborted) return signal;
  return undefined;
}

/** Calls back when one of the signals aborts from now on, at constant cost however many share it. */
export function onAbort(signals: readonly AbortSignal[], callback: AbortCallback): void {
  for (const signal of signals) {
    if (!watchers.has(signal)) {
      watchers.set(signal, new Set());
      signal.addEventListener('abort', tellWatchers);
    }
    watchers.get(signal)!.add(callback);
  }
}

/** Undoes {@link onAbort}. Doing so twice is harmless. */
export function offAbort(signals: readonly AbortSignal[], callback: AbortCallback): void {
  for (const signal of signals) {
    const callbacks = watchers.get(signal);
    if (callbacks?.delete(callback) && callbacks.size === 0) {
      watchers.delete(signal);
      signal.removeEventListener('abort', tellWatchers);
    }
  }
}

function tellWatchers(this: AbortSignal): void {
  for (const callback of watchers.get(this)!) callback(this.reason);
}
