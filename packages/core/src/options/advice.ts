// Hints for the error messages about wrong options.

import { hasMethod } from './objects.js';

const ERROR_TEST = ['predicate, a function of the error', 'shouldRetry'];

/** What to write for the options of other libraries: the first advice whose option is known. */
export const RENAMED_OPTIONS = new Map<string, readonly string[]>([
  ['retries', ['maxRetries']],
  ['attempts', ['maxRetries, which does not count the first attempt']],
  ['minTimeout', ['delay']],
  ['retryDelay', ['delay, or backOff for delays of your own']],
  ['factor', ['multiplier']],
  ['maxTimeout', ['maxDelay']],
  ['maxRetryTime', ['timeout', 'maxDuration']],
  ['randomize', ['jitter, a duration like "100ms"', 'backOff for other jitter than the default']],
  ['retryCondition', ERROR_TEST],
  ['retryIf', ERROR_TEST],
  ['onFailedAttempt', ['onRetry']],
  ['onGiveUp', ['listeners, with onRetryPolicyExhaustion']],
  ['until', ['retryIfResult, which is true for a result that is to be retried']],
  ['replicas', ['targets']],
  ['circuitBreaker', ['guards: [new CircuitBreaker()]']],
  ['interval', ['per', 'delay']],
  ['failureThreshold', ['minimumCalls and failureRate']],
  ['backoff', ['backOff']],
  ['fallback', ['recover']],
]);

const LOGGING = ['listeners: [loggingListener()], or onRetry'];
const LISTENING = ['listeners, whose methods are told of each attempt and give-up'];
const TURNING_OFF = ['maxRetries: 0, or in a test disableRetries() from @retrykit/core/testing'];
const FETCH_FILTER = ['shouldRetry, which is given the status or the network error'];

/** The same for other guesses. A policy of the user's may have such a member, and stays a policy. */
const GUESSED_OPTIONS = new Map<string, readonly string[]>([
  ['logger', LOGGING],
  ['log', LOGGING],
  ['debug', LOGGING],
  ['verbose', LOGGING],
  ['onSuccess', LISTENING],
  ['onFailure', LISTENING],
  ['onError', ['onRetry, or listeners']],
  ['sleep', ['delay, or in a test skipDelays() from @retrykit/core/testing']],
  ['enabled', TURNING_OFF],
  ['disabled', TURNING_OFF],
  ['signal', ['drain to stop all retries, or give each call its own signal']],
  ['includes', FETCH_FILTER],
  ['excludes', FETCH_FILTER],
  ['predicate', FETCH_FILTER],
  ['jitter', ['backOff for other jitter than the default']],
]);

/** Our own objects that would be mistaken for empty options, each recognised by a method. */
const NOT_OPTIONS = Object.entries({
  invoke: 'a template. Call its invoke(), or share the options',
  admit: 'a guard. Write { guards: [guard] }',
  build: 'a builder. Write { policy: builder.build() }',
  start: 'a back-off. Write { backOff }',
});

/** If the instance is one of those: what it is, and where to pass it. */
export function adviseOnInstance(instance: unknown): string | undefined {
  return NOT_OPTIONS.find(([method]) => hasMethod(instance, method))?.[1];
}

/** What to write in place of an option that is not among the known ones. */
export function adviseOnOption(name: string, known: readonly string[]): string {
  if (name === 'isRetryTemplate') return 'Do not spread a template. Pass it, and options after it';
  if (name === 'maxAttempts') {
    return 'Use maxRetries in the policy, which does not count the first attempt';
  }
  if (name === 'timeout' && known.includes('maxDuration')) {
    return 'Use attemptTimeout to end an attempt that hangs, or maxDuration to limit the retries';
  }
  if (name === 'shouldRetry' && known.includes('policy')) {
    return 'Give a test of the error as predicate, or a whole policy as { policy }';
  }
  const candidates = RENAMED_OPTIONS.get(name) ?? GUESSED_OPTIONS.get(name);
  const advice = candidates?.find((each) => known.includes(each.split(/\W/)[0]!));
  // Users spread `onTransientErrors`, and never write `preset`.
  return advice
    ? `Use ${advice}`
    : `It takes ${known.filter((each) => each !== 'preset').join(', ')}`;
}
