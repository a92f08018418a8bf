import type { RetryListener } from '../../api/listener.js';
import { callObserver } from '../../runtime/promises.js';
import { readListener } from '../plan/read-listener.js';

// Replaced on each change, so that a listener may add or remove one while being called.
let registrations: readonly { readonly listener: RetryListener }[] = [];

/**
 * Has a listener watch every run in the process, after the run's own listeners. Here `beforeRetry`
 * only watches too. Returns the function that removes the listener.
 */
export function addRetryListener(listener: RetryListener): () => void {
  const registration = { listener: readListener('listener', listener) };
  registrations = [...registrations, registration];
  return () => {
    registrations = registrations.filter((other) => other !== registration);
  };
}

/** Whether a run with these listeners of its own has any at all, counting process-wide ones. */
export function hasListeners(listeners: readonly RetryListener[]): boolean {
  return listeners.length > 0 || registrations.length > 0;
}

/** Tells these listeners, then the process-wide ones. Never throws. */
export function notify<Method extends keyof RetryListener>(
  listeners: readonly RetryListener[],
  method: Method,
  ...args: Parameters<Required<RetryListener>[Method]>
): void {
  for (const listener of listeners) tell(listener, method, args);
  for (const { listener } of registrations) tell(listener, method, args);
}

function tell(listener: RetryListener, method: keyof RetryListener, args: unknown[]): void {
  callObserver(
    'a retry listener',
    () => listener[method] && Reflect.apply(listener[method], listener, args),
  );
}
