import {
  isAccountError,
  isTransient,
  onTransientErrors,
  RetryTemplate,
  type DurationInput,
  type NumberInput,
  type RetryOptions,
  type RetryPolicy,
  type RetryTemplateOptions,
} from '@retrykit/core';

/** The options that may follow a template. `Call` is what the SDK gives the model. */
export interface ModelCallOptions<Call = unknown> extends Omit<
  RetryOptions,
  'targets' | 'signal' | 'cost'
> {
  /**
   * What each attempt takes from a `RateLimiter` that counts cost. If it is a function of the call,
   * the tokens that the provider reports then replace its estimate. Default: 1.
   */
  cost?: NumberInput | ((call: Call) => NumberInput) | undefined;
  /** Fails a stream that is silent for this long with `AttemptTimeoutError`. Default: no limit. */
  idleTimeout?: DurationInput | undefined;
}

/** The options of `retryingModel`. Those of the policy default to `onTransientErrors`. */
export interface RetryingModelOptions<Call = unknown>
  extends Omit<RetryTemplateOptions, 'targets' | 'cost'>, ModelCallOptions<Call> {}

/** The template that a model's calls go through, and the options that each call adds. */
export function toSetup(
  given: RetryTemplate | RetryPolicy | RetryingModelOptions = {},
  more: ModelCallOptions = {},
  modelCount: number,
): [RetryTemplate, ModelCallOptions] {
  if ('targets' in given || 'targets' in more) {
    throw new TypeError('retryingModel has no option "targets". Its models are the targets');
  }
  if ('signal' in more) {
    throw new TypeError('Give signal to the template, or abortSignal to a call');
  }
  if (given instanceof RetryTemplate) return [given, more];
  if (given.shouldRetry) return [new RetryTemplate(given), more];
  const { cost, idleTimeout, ...options } = given;
  // Another provider may still have credit.
  const includes = options.includes ?? (modelCount > 1 ? [isTransient, isAccountError] : undefined);
  const filled = options.policy ? options : { ...onTransientErrors, ...options, includes };
  return [new RetryTemplate(filled), { cost, idleTimeout, ...more }];
}
