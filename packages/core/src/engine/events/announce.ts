// What listeners are told at each point of a run. With no listener, no snapshot is made.

import type { GiveUpReason, RetryException } from '../../api/errors.js';
import type { RetryListener } from '../../api/listener.js';
import type { History } from '../history.js';
import { hasListeners, notify } from './notify.js';

const END_METHODS = new Map<GiveUpReason, keyof RetryListener>([
  ['timeout', 'onRetryPolicyTimeout'],
  ['aborted', 'onRetryPolicyInterruption'],
]);

/** An attempt gave this result or error. */
export function announceAttempt(
  history: History,
  successful: boolean,
  resultOrError: unknown,
  isStreaming = false,
): void {
  const { listeners } = history.plan;
  if (!hasListeners(listeners)) return;
  const plain = history.toState(history.attempts - 1, successful);
  const state = isStreaming ? { ...plain, isStreaming } : plain;
  if (state.retryCount > 0) {
    notify(listeners, successful ? 'onRetrySuccess' : 'onRetryFailure', state, resultOrError);
  }
  notify(listeners, 'onRetryableExecution', state);
}

/** The stream whose first item was the run's success has ended well too. */
export function announceStreamEnd(history: History): void {
  const { listeners } = history.plan;
  if (!hasListeners(listeners)) return;
  notify(listeners, 'onStreamEnd', history.toState(history.attempts - 1, true));
}

/** A wait is about to begin. */
export function announceBackOff(history: History, delay: number): void {
  const { listeners } = history.plan;
  if (!hasListeners(listeners)) return;
  notify(listeners, 'onBackOff', history.toState(history.attempts - 1), delay);
}

/** The run gave up. */
export function announceEnd(history: History, exception: RetryException): void {
  const method = END_METHODS.get(exception.reason) ?? 'onRetryPolicyExhaustion';
  notify(history.plan.listeners, method, history.toState(exception.retryCount), exception);
}
