import { AttemptTimeoutError } from '@retrykit/core';
import { ignoreRejection, Race } from '@retrykit/core/internal';
import { partOf, whyNotContinued, type Part } from './download-part.js';
import { cancel, relayBody, sourceOf, type BodySource } from './response-body.js';

type Chunk = ReadableStreamReadResult<Uint8Array>;

const END: Chunk = { done: true, value: undefined };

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
  #source: BodySource;

  constructor(
    response: Response,
    part: Part,
    stallTimeout: number,
    resume: (resumption: Resumption) => Promise<Response>,
  ) {
    this.#rest = part;
    this.#source = sourceOf(response);
    this.#stallTimeout = stallTimeout;
    this.#resume = resume;
  }

  async read(): Promise<Chunk> {
    const { start, end } = this.#rest;
    const chunk = await this.#readFrom(this.#source).catch((cut: unknown) =>
      start === end ? END : this.#readAfter(cut),
    );
    this.#rest = { ...this.#rest, start: start + (chunk.value?.length ?? 0) };
    if (this.#rest.start <= this.#rest.end) return chunk;
    ignoreRejection(this.#source.cancel());
    throw new TypeError('The server sent more bytes than its Content-Range says');
  }

  cancel(reason: unknown): Promise<void> {
    const cancelled = this.#source.cancel(reason).catch(() => {});
    this.#cancellation.abort(reason);
    return cancelled;
  }

  /** Rejects if the body is cut, stalls or ends too soon. */
  async #readFrom(source: BodySource): Promise<Chunk> {
    const chunk = await new Promise<Chunk>((resolve, reject) => {
      const stall = new Race([], this.#stallTimeout, () => {
        reject(new AttemptTimeoutError(this.#stallTimeout));
        ignoreRejection(source.cancel());
      });
      source
        .read()
        .finally(() => stall.cancel())
        .then(resolve, reject);
    });
    if (!chunk.done || [this.#rest.start, Infinity].includes(this.#rest.end)) return chunk;
    throw Object.assign(new TypeError('The body ended too soon'), { code: 'ECONNRESET' });
  }

  /** Resumes after a cut, in a new run. Its attempt succeeds only once it has read a chunk. */
  async #readAfter(failure: unknown): Promise<Chunk> {
    const { start, end, total, tag } = this.#rest;
    const begun = new Map<Response, [BodySource, Chunk]>();
    const response = await this.#resume({
      failure,
      headers: { range: `bytes=${start}-${end === total ? '' : end - 1}`, 'if-range': tag },
      signal: this.#cancellation.signal,
      readInAttempt: async (candidate) => {
        if (whyNotContinued(this.#rest, candidate)) return candidate;
        if (total === Infinity) this.#learnTotal(partOf(candidate)!.total);
        const source = sourceOf(candidate);
        begun.set(candidate, [source, await this.#readFrom(source)]);
        return candidate;
      },
    });
    const [source, chunk] = begun.get(response) ?? [];
    if (source) {
      this.#source = source;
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
