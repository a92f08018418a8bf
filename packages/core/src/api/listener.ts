import { isPlainObject } from '../options/describe.js';
import { readFunction, wrongType } from '../options/readers.js';
import { observe } from '../runtime/promises.js';
import type { RetryException } from './errors.js';
import type { RetryState } from './state.js';

/**
 * Hears what happens in a run. Only `beforeRetry` takes part in it: what any other method throws
 * or rejects with goes to `console.error` and changes nothing.
 */
export interface RetryListener {
  /** A retry is decided, and a wait of `delay` milliseconds is about to begin. */
  onBackOff?(state: RetryState, delay: number): unknown;
  /** The wait is over. A returned promise is awaited, and a throw ends the run with that error. */
  beforeRetry?(state: RetryState): unknown;
  /** A retry succeeded. Not called for the first attempt. */
  onRetrySuccess?(state: RetryState, result: unknown): unknown;
  /** A retry failed. Not called for the first attempt. */
  onRetryFailure?(state: RetryState, error: unknown): unknown;
  /** An attempt, the first included, succeeded or failed. Follows the two methods above. */
  onRetryableExecution?(state: RetryState): unknown;
  /** The run gave up because of the policy's timeout. */
  onRetryPolicyTimeout?(state: RetryState, exception: RetryException): unknown;
  /** The run was aborted. */
  onRetryPolicyInterruption?(state: RetryState, exception: RetryException): unknown;
  /** The run failed for any other reason. */
  onRetryPolicyExhaustion?(state: RetryState, exception: RetryException): unknown;
}

const METHODS: readonly (keyof RetryListener)[] = [
  'onBackOff',
  'beforeRetry',
  'onRetrySuccess',
  'onRetryFailure',
  'onRetryableExecution',
  'onRetryPolicyTimeout',
  'onRetryPolicyInterruption',
  'onRetryPolicyExhaustion',
];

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

/** Whether anybody would hear from a run that has these listeners of its own. */
export function hasAudience(listeners: readonly RetryListener[]): boolean {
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
  observe(
    'a retry listener',
    () => listener[method] && Reflect.apply(listener[method], listener, args),
  );
}

/** Reads a {@link RetryListener}. */
export function readListener(name: string, value: unknown): RetryListener {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) {
    throw wrongType(name, 'a RetryListener object', value);
  }
  const listener: RetryListener = value;
  const methods = METHODS.filter((method) => listener[method] !== undefined);
  for (const method of methods) readFunction(`${name}.${method}`, listener[method]);
  if ('onBackoff' in listener) throw new TypeError(`${name}.onBackoff must be spelt onBackOff`);
  // A listener whose only methods are misspelt would never be called.
  if (methods.length === 0 && isPlainObject(value) && Object.keys(value).some(isMisspelt)) {
    throw wrongType(`The methods of ${name}`, `among ${METHODS.join(', ')}`, Object.keys(value));
  }
  return listener;
}

function isMisspelt(key: string): boolean {
  return /^(on|before)/.test(key) && !METHODS.some((method) => method === key);
}
