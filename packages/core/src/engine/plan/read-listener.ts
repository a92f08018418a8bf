import type { RetryListener } from '../../api/listener.js';
import { isPlainObject } from '../../options/objects.js';
import { readFunction, wrongType } from '../../options/readers.js';

const METHODS: readonly (keyof RetryListener)[] = [
  'onBackOff',
  'beforeRetry',
  'onHedge',
  'onRetrySuccess',
  'onRetryFailure',
  'onRetryableExecution',
  'onStreamEnd',
  'onRetryPolicyTimeout',
  'onRetryPolicyInterruption',
  'onRetryPolicyExhaustion',
];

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
