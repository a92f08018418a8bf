import { throwIfAborted } from '../../runtime/abort.js';
import { isThenable } from '../../runtime/promises.js';
import { findStop } from '../decisions/decide.js';
import type { Stop } from '../decisions/stop.js';
import type { History } from '../history.js';
import { awaitPromise, type Steps } from '../steps/steps.js';
import { hasListeners, notify } from './notify.js';

/** Calls the `beforeRetry` hooks, which may take time or abort, and checks the limits again. */
export function* callHooks(history: History): Steps<Stop | undefined> {
  const { listeners, signals } = history.plan;
  if (!hasListeners(listeners)) return undefined;
  const state = history.toState(history.attempts);
  for (const listener of listeners) {
    const promise = listener.beforeRetry?.(state);
    if (isThenable(promise)) yield* awaitPromise(promise, signals, 'an async beforeRetry');
    else throwIfAborted(signals);
  }
  notify([], 'beforeRetry', state);
  throwIfAborted(signals);
  return findStop(history);
}
