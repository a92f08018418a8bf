import type { Attempt } from '../engine/attempts/attempt.js';
import { WeakFollower } from '../runtime/weak-follower.js';

/**
 * The attempt's signal, to pass in place of the caller's. After a success it still follows the
 * caller's signal, for as long as anybody holds it or listens to it.
 */
export function substituteSignal(attempt: Attempt): AbortSignal {
  const { controller, signal } = attempt;
  // A signal that has its own `addEventListener` has been through here.
  if (Object.hasOwn(signal, 'addEventListener')) return signal;
  const follower = new WeakFollower(controller);
  watchListeners(signal, (hasAny) => (follower.keptAlive = hasAny ? controller : undefined));
  attempt.onSuccess(follower.followWhileAlive.bind(follower, signal));
  return signal;
}

/** Reports whether the signal has listeners. (`AbortSignal.any` knows, but leaks on Node 20.) */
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
