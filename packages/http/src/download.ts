import { AttemptTimeoutError } from '@retrykit/core';
import { abandon, Race } from '@retrykit/core/internal';
import { partOf, whyNotContinued, type Part } from './download-part.js';
import { cancel, relayBody, type BodySource } from './response-body.js';

type Chunk = ReadableStreamReadResult<Uint8Array>;

/** A request for the rest of a body, which is the retry of a failed read. */
export interface Resumption {
  /** What the read failed with. */
  readonly failure: unknown;
  readonly headers: Readonly<Record<string, string>>;
  /** Aborts if the body is cancelled. */
  readonly signal: AbortSignal;
  /** Called inside each attempt that gets a response which is not retried. */
  readonly readInAttempt: (response: Response) => Promise<Response>;
}

/** The same response, whose body goes on after a cut or a stall, if its server makes that safe. */
export function makeResumable(
  response: Response,
  stallTimeout: number,
  resume: (resumption: Resumption) => Promise<Response>,
): Response {
  const part = partOf(response);
  return part ? relayBody(response, new Download(response, part, stallTimeout, resume)) : response;
}

/** The bytes of one body, from as many responses as it takes. */
class Download implements BodySource {
  readonly #stallTimeout: number;
  readonly #resume: (resumption: Resumption) => Promise<Response>;
  readonly #cancellation = new AbortController();
  /** What is still to come. */
  #rest: Part;
  #reader: ReadableStreamDefaultReader<Uint8Array>;

  constructor(
    response: Response,
    part: Part,
    stallTimeout: number,
    resume: (resumption: Resumption) => Promise<Response>,
  ) {
    this.#rest = part;
    this.#reader = response.body!.getReader();
    this.#stallTimeout = stallTimeout;
    this.#resume = resume;
  }

  async read(): Promise<Chunk> {
    const { start, end } = this.#rest;
    if (start === end) {
      abandon(this.#reader.cancel());
      return { done: true, value: undefined };
    }
    const chunk = await this.#readFrom(this.#reader).catch((cut: unknown) => this.#readAfter(cut));
    if (chunk.done) return chunk;
    const value = chunk.value.subarray(0, this.#rest.end - start);
    this.#rest = { ...this.#rest, start: start + value.length };
    return { done: false, value };
  }

  cancel(reason: unknown): Promise<void> {
    const cancelled = this.#reader.cancel(reason).catch(() => {});
    this.#cancellation.abort(reason);
    return cancelled;
  }

  /** Rejects if the body is cut, stalls or ends too soon. */
  async #readFrom(reader: ReadableStreamDefaultReader<Uint8Array>): Promise<Chunk> {
    const chunk = await new Promise<Chunk>((resolve, reject) => {
      const stall = new Race([], this.#stallTimeout, () => {
        reject(new AttemptTimeoutError(this.#stallTimeout));
        abandon(reader.cancel());
      });
      reader
        .read()
        .finally(() => stall.cancel())
        .then(resolve, reject);
    });
    if (!chunk.done || this.#rest.end === Infinity) return chunk;
    throw Object.assign(new TypeError('The body ended too soon'), { code: 'ECONNRESET' });
  }

  /** An attempt succeeds only with a chunk, so each cut that follows progress gets a fresh run. */
  async #readAfter(failure: unknown): Promise<Chunk> {
    const { start, end, total, tag } = this.#rest;
    const begun = new Map<Response, [ReadableStreamDefaultReader<Uint8Array>, Chunk]>();
    const response = await this.#resume({
      failure,
      headers: { range: `bytes=${start}-${end === total ? '' : end - 1}`, 'if-range': tag },
      signal: this.#cancellation.signal,
      readInAttempt: async (candidate) => {
        if (whyNotContinued(this.#rest, candidate)) return candidate;
        if (total === Infinity) this.#learnTotal(partOf(candidate)!.total);
        const reader = candidate.body!.getReader();
        begun.set(candidate, [reader, await this.#readFrom(reader)]);
        return candidate;
      },
    });
    const [reader, chunk] = begun.get(response) ?? [];
    if (reader) {
      this.#reader = reader;
      return chunk!;
    }
    cancel(response);
    const problem = whyNotContinued(this.#rest, response);
    throw new TypeError(`The download cannot be resumed at byte ${start}: ${problem}`, {
      cause: failure,
    });
  }

  #learnTotal(total: number): void {
    this.#rest = { ...this.#rest, total, end: Math.min(this.#rest.end, total) };
  }
}
