import type { LanguageModel, LanguageModelLike } from './language-model.js';

/** A model, under the name that guards, logs and metrics know it by. */
export interface ModelTarget {
  readonly name: string;
  readonly model: LanguageModel;
}

/** Checks the models, and names each `provider:modelId`, with a number if that is taken. */
export function toTargets(models: readonly unknown[]): ModelTarget[] {
  const checked = models.map(checkModel);
  if (checked.length === 0) throw new RangeError('retryingModel needs at least one model');
  if (new Set(checked.map((model) => model.specificationVersion)).size > 1) {
    throw new TypeError(
      'These models are made for different versions of ai. Upgrade the older provider, or pass ' +
        'its model through wrapLanguageModel({ model, middleware: [] })',
    );
  }
  const counts = new Map<string, number>();
  return checked.map((model) => {
    const name = `${model.provider}:${model.modelId}`;
    const count = (counts.get(name) ?? 0) + 1;
    counts.set(name, count);
    return { name: count > 1 ? `${name} (${count})` : name, model };
  });
}

/** The URLs that every model fetches itself. The SDK downloads the others, so any model can answer. */
export async function urlsOfAll(
  models: readonly LanguageModel[],
): Promise<Record<string, RegExp[]>> {
  const [first, ...others] = await Promise.all(models.map((model) => model.supportedUrls));
  const isCommon = (type: string, pattern: RegExp): boolean =>
    others.every((urls) => urls[type]?.some((other) => String(other) === String(pattern)));
  return Object.fromEntries(
    Object.entries(first!).map(([type, patterns]) => [
      type,
      patterns.filter((pattern) => isCommon(type, pattern)),
    ]),
  );
}

function checkModel(value: unknown): LanguageModel {
  const { specificationVersion, doStream } = Object(value) as Partial<LanguageModelLike>;
  if (doStream && (specificationVersion === 'v3' || specificationVersion === 'v4')) {
    return value as LanguageModel;
  }
  throw new TypeError(
    "retryingModel takes language models of providers for ai 6 or 7, such as openai('gpt-5'). " +
      "For a model's name, write gateway('openai/gpt-5')",
  );
}
