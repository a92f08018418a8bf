import {
  TargetPool,
  type RetryContext,
  type RetryOptions,
  type RetryPolicy,
  type RetryTemplate,
} from '@retrykit/core';
import { asRepeatable } from '@retrykit/core/internal';
import {
  tokensOf,
  type Answer,
  type Call,
  type CallOf,
  type LanguageModel,
  type LanguageModelLike,
} from './language-model.js';
import { toTargets, urlsOfAll, type ModelTarget } from './models.js';
import { toSetup, type ModelCallOptions, type RetryingModelOptions } from './options.js';
import { StreamCall } from './stream-call.js';

/**
 * Makes a model that retries each call of these models, and moves from one to the next. So a tool
 * that the SDK executes never runs twice. A stream is retried until its first content. By default
 * it has `onTransientErrors`, and with several models also retries `isAccountError`.
 *
 * @example
 * ```ts
 * const model = retryingModel([openai('gpt-5'), anthropic('claude-sonnet-4-5')]);
 * const { text } = await generateText({ model, prompt: 'Name a tea.' });
 * ```
 */
export function retryingModel<Model extends LanguageModelLike>(
  models: Model | readonly Model[],
  templateOrOptions?: RetryTemplate | RetryPolicy | RetryingModelOptions<CallOf<Model>>,
  options?: ModelCallOptions<CallOf<Model>>,
): Pick<Model, keyof LanguageModelLike>;
export function retryingModel(
  models: unknown,
  templateOrOptions?: RetryTemplate | RetryPolicy | RetryingModelOptions,
  options?: ModelCallOptions,
): LanguageModel {
  const list = toTargets([models].flat());
  const [template, { cost, idleTimeout, ...rest }] = toSetup(
    templateOrOptions,
    options,
    list.length,
  );
  const { specificationVersion, provider, modelId } = list[0]!.model;
  const targets = new TargetPool(list);
  const reportsUsage = typeof cost === 'function';
  const streamOptions = { idleTimeout, hedge: false } as const;
  // A stream checks its options at once, and does nothing until it is read.
  template.stream(() => [], { ...rest, ...streamOptions, cost: reportsUsage ? undefined : cost });

  const optionsOf = (call: Call): RetryOptions<ModelTarget> => ({
    ...rest,
    targets,
    signal: call.abortSignal,
    cost: reportsUsage ? cost(call) : cost,
  });

  function generate(call: Call): Promise<Answer> {
    async function doGenerate(context: RetryContext<ModelTarget>): Promise<Answer> {
      const { model } = context.target;
      const reportCost = reportsUsage ? context.reportCost : undefined;
      const answer = await model.doGenerate({ ...call, abortSignal: context.signal });
      reportCost?.(tokensOf(answer.usage));
      const { response } = answer;
      return { ...answer, response: { ...response, modelId: response?.modelId ?? model.modelId } };
    }
    // The provider's POST has no key, and may go through the retrying fetch.
    return template.invoke(asRepeatable(doGenerate), optionsOf(call));
  }

  return {
    specificationVersion,
    provider,
    modelId,
    get supportedUrls() {
      return urlsOfAll(list.map(({ model }) => model));
    },
    doGenerate: (call) => withoutSdkRetries(() => generate(call)),
    doStream: (call) =>
      withoutSdkRetries(() =>
        new StreamCall(call, modelId, reportsUsage).run(template, {
          ...optionsOf(call),
          ...streamOptions,
        }),
      ),
  };
}

/** The SDK would repeat the whole run, twice, for an error that has `isRetryable`. */
async function withoutSdkRetries<T>(run: () => Promise<T>): Promise<T> {
  try {
    return await run();
  } catch (error) {
    if (Object(error).isRetryable) Reflect.set(error as object, 'isRetryable', false);
    throw error;
  }
}
