type AbortCallback = (reason: unknown) => void;

// Adding a listener to a signal costs time in proportion to those it has, and `AbortSignal.any`
// leaks on Node 20. So each signal gets one listener, for as long as anybody is watching.
const watchers = new WeakMap<AbortSignal, Set<AbortCallback>>();

/** The first of the signals that is aborted. */
export function findAborted(signals: readonly AbortSignal[]): AbortSignal | undefined {
  for (const signal of signals) if (signal.aborted) return signal;
  return undefined;
}

/** Calls back when one of the signals aborts from now on, at constant cost however many share it. */
export function onAbort(signals: readonly AbortSignal[], callback: AbortCallback): void {
  for (const signal of signals) {
    let callbacks = watchers.get(signal);
    if (!callbacks) watchers.set(signal, (callbacks = new Set()));
    if (callbacks.size === 0) signal.addEventListener('abort', tellWatchers);
    callbacks.add(callback);
  }
}

/** Undoes {@link onAbort}. Doing so twice is harmless. */
export function offAbort(signals: readonly AbortSignal[], callback: AbortCallback): void {
  for (const signal of signals) {
    const callbacks = watchers.get(signal);
    if (callbacks?.delete(callback) && callbacks.size === 0) {
      signal.removeEventListener('abort', tellWatchers);
    }
  }
}

function tellWatchers(this: AbortSignal): void {
  for (const callback of watchers.get(this)!) callback(this.reason);
}
