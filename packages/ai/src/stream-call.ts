import type { RetryContext, RetryTemplate, StreamOptions } from '@retrykit/core';
import { asRepeatable } from '@retrykit/core/internal';
import { tokensOf, type Call, type Part, type StreamedAnswer } from './language-model.js';
import type { ModelTarget } from './models.js';
import { failureIn, IncompleteAnswerError, isContent } from './parts.js';

/** One call of a model's `doStream`. */
export class StreamCall {
  readonly #call: Call;
  /** The name that the SDK gives an answer unless the stream has another. */
  readonly #defaultModelId: string;
  readonly #reportsUsage: boolean;
  /** The answer that the reader gets, once one has content. */
  #answer: StreamedAnswer | undefined;
  /** A failure that the reader has seen among its parts. */
  #shownFailure: { error: unknown } | undefined;

  constructor(call: Call, defaultModelId: string, reportsUsage: boolean) {
    this.#call = call;
    this.#defaultModelId = defaultModelId;
    this.#reportsUsage = reportsUsage;
  }

  /** Resolves at the first content, and rejects if no attempt gets that far. */
  async run(
    template: RetryTemplate,
    options: StreamOptions<Part, never, ModelTarget>,
  ): Promise<StreamedAnswer> {
    const doStream = (context: RetryContext<ModelTarget>): AsyncIterable<Part> =>
      this.#attempt(context);
    const commitWhen = (): boolean => this.#answer !== undefined;
    const parts = template.stream(asRepeatable(doStream), { ...options, commitWhen });
    const first = await parts.next();
    return { ...this.#answer, stream: this.#toStream(first.value as Part, parts) };
  }

  async *#attempt(context: RetryContext<ModelTarget>): AsyncGenerator<Part> {
    const { target, signal } = context;
    const reportCost = this.#reportsUsage ? context.reportCost : undefined;
    // Some providers leave the connection open after an error, unless their signal aborts.
    const connection = new AbortController();
    signal.addEventListener('abort', () => connection.abort(signal.reason));
    try {
      const answer = await target.model.doStream({ ...this.#call, abortSignal: connection.signal });
      let isNamed = target.model.modelId === this.#defaultModelId;
      let hasFinished = false;
      for await (const part of readUntil(connection.signal, answer.stream)) {
        if (!isNamed && part.type !== 'stream-start') {
          isNamed = true;
          yield { type: 'response-metadata', modelId: target.model.modelId };
        }
        hasFinished ||= part.type === 'finish';
        reportCost?.(tokensOf(part.usage));
        this.#note(part, answer);
        yield part;
      }
      if (!hasFinished) this.#fail({ error: new IncompleteAnswerError() });
      // Guards and listeners must learn of it too.
      if (this.#shownFailure) throw this.#shownFailure.error;
    } finally {
      connection.abort();
    }
  }

  #note(part: Part, answer: StreamedAnswer): void {
    const failure = failureIn(part);
    if (failure) this.#fail(failure);
    else if (isContent(part)) this.#answer = answer;
  }

  /** Before any content this fails the attempt. After it, the reader gets what the provider gives. */
  #fail(failure: { error: unknown }): void {
    if (!this.#answer) throw failure.error;
    this.#shownFailure ??= failure;
  }

  #toStream(first: Part, rest: AsyncGenerator<Part>): ReadableStream<Part> {
    const source: UnderlyingDefaultSource<Part> = {
      start: (controller) => controller.enqueue(first),
      pull: async (controller) => {
        const next = await rest.next().catch((error: unknown) => {
          if (!this.#shownFailure || error !== this.#shownFailure.error) throw error;
        });
        if (next && !next.done) controller.enqueue(next.value);
        else controller.close();
      },
      cancel: async () => void (await rest.return(undefined)),
    };
    // A stream that fails drops what it has read ahead.
    return new ReadableStream(source, { highWaterMark: 0 });
  }
}

/** The stream's parts. An abort cancels it, also in the middle of a read. */
async function* readUntil(signal: AbortSignal, stream: ReadableStream<Part>): AsyncGenerator<Part> {
  const reader = stream.getReader();
  const cancel = (): Promise<void> => reader.cancel().catch(() => {});
  if (signal.aborted) await cancel();
  signal.addEventListener('abort', cancel);
  for (let next; !(next = await reader.read()).done;) yield next.value;
  signal.throwIfAborted();
}
