import type { Attempt } from '../engine/attempt.js';
import { WeakFollower } from '../runtime/weak-follower.js';

/**
 * The attempt's signal, to stand in for the caller's own. Like that one, it can still abort after a
 * success, for as long as anybody holds it or listens to it.
 */
export function lendSignal(attempt: Attempt): AbortSignal {
  const { controller, signal } = attempt;
  if (attempt.onSuccess) return signal;
  const follower = new WeakFollower(controller);
  watchListeners(signal, (hasAny) => (follower.keptAlive = hasAny ? controller : undefined));
  attempt.onSuccess = follower.followWhileAlive.bind(follower, signal);
  return signal;
}

/** A signal does not tell whether it has listeners. `AbortSignal.any` knows, but leaks on Node 20. */
function watchListeners(signal: AbortSignal, onChange: (hasAny: boolean) => void): void {
  const listeners = new Set<unknown>();
  for (const method of ['addEventListener', 'removeEventListener'] as const) {
    const native = signal[method];
    const value = (...args: Parameters<typeof native>): void => {
      listeners[method === 'addEventListener' ? 'add' : 'delete'](args[1]);
      onChange(listeners.size > 0);
      native.apply(signal, args);
    };
    Object.defineProperty(signal, method, { value, writable: true, configurable: true });
  }
}
