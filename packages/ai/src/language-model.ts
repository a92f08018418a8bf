// What this package uses of the SDK's types. They are written out here, since `ai` 6 and 7 name them
// differently, and CommonJS cannot import those of 7.

/** A model from a provider of `ai` 6 or 7, such as `openai('gpt-5')`. */
export interface LanguageModelLike {
  /** The version of the SDK's interface for providers. */
  readonly specificationVersion: 'v3' | 'v4';
  /** The provider's name. */
  readonly provider: string;
  /** The provider's name for the model. */
  readonly modelId: string;
  /** The URLs that the provider fetches itself, by media type. */
  readonly supportedUrls: Record<string, RegExp[]> | PromiseLike<Record<string, RegExp[]>>;
  /** Gives a whole answer. */
  doGenerate(call: never): PromiseLike<unknown>;
  /** Gives an answer in parts. */
  doStream(call: never): PromiseLike<unknown>;
}

/** What the SDK gives this model for one call, with its `prompt` and `maxOutputTokens`. */
export type CallOf<Model extends LanguageModelLike> = Parameters<Model['doGenerate']>[0];

/** A model, as it is called here. */
export interface LanguageModel extends LanguageModelLike {
  doGenerate(call: Call): PromiseLike<Answer>;
  doStream(call: Call): PromiseLike<StreamedAnswer>;
}

export interface Call {
  readonly abortSignal?: AbortSignal | undefined;
}

export interface Answer {
  readonly usage?: Usage | undefined;
  readonly response?: { readonly modelId?: string | undefined } | undefined;
}

export interface StreamedAnswer {
  readonly stream: ReadableStream<Part>;
}

/** One part of a stream. Its `type` decides which of the other members it has. */
export interface Part {
  readonly type: string;
  readonly kind?: string;
  readonly delta?: string;
  readonly error?: unknown;
  readonly finishReason?: { readonly unified: string; readonly raw?: string | undefined };
  readonly usage?: Usage;
  readonly modelId?: string;
}

export interface Usage {
  readonly inputTokens?: { readonly total?: number | undefined };
  readonly outputTokens?: { readonly total?: number | undefined };
}

/** All the tokens of a call, unless the provider has left out some. */
export function tokensOf(usage: Usage | undefined): number | undefined {
  const [input, output] = [usage?.inputTokens?.total, usage?.outputTokens?.total];
  return typeof input === 'number' && typeof output === 'number' ? input + output : undefined;
}
