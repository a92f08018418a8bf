import { FollowingController, WeakFollower, type Attempt } from '@retrykit/core/internal';
import { partOf, showsEnd, whyNotContinued, type Part } from './download-part.js';
import { PartReader } from './part-reader.js';
import { cancel, relayBody, type BodySource } from './response-body.js';

/** How many of the latest bytes are kept, to compare them with a response that repeats them. */
const TAIL_BYTES = 64;

/** A request for the rest of a body, which is the retry of a failed read. */
export interface Resumption {
  /** What the read failed with. */
  readonly failure: unknown;
  readonly headers: Readonly<Record<string, string>>;
  /** Aborts if the download is aborted or its body is cancelled. */
  readonly signal: AbortSignal;
  /** Called inside each attempt that gets a response which is not retried. */
  readonly readInAttempt: (response: Response, attempt: Attempt) => Promise<Response>;
}

type Resume = (resumption: Resumption) => Promise<Response>;

/** The same response, whose body goes on after a cut or a stall, if its server makes that safe. */
export function makeResumable(
  response: Response,
  stallTimeout: number,
  signals: readonly AbortSignal[],
  resume: Resume,
): Response {
  const part = partOf(response);
  if (!part) return response;
  const controller = new FollowingController(signals);
  const download = new Download(response, part, stallTimeout, controller, resume);
  const resumable = relayBody(response, download, controller.signal);
  new WeakFollower(controller).followWhileAlive(resumable.body!);
  return resumable;
}

/** The bytes of one body, from as many responses as it takes. */
class Download implements BodySource {
  readonly #stallTimeout: number;
  readonly #controller: FollowingController;
  readonly #resume: Resume;
  readonly #isRedirected: boolean;
  /** What is still to come. */
  #rest: Part;
  #tail: Uint8Array = new Uint8Array();
  #reader: PartReader;
  #isResumed = false;

  constructor(
    response: Response,
    part: Part,
    stallTimeout: number,
    controller: FollowingController,
    resume: Resume,
  ) {
    // Across origins a browser may hide `Content-Encoding`, so the length may not be the body's.
    const isLengthUnsure = response.type === 'cors' && response.status === 200;
    this.#rest = isLengthUnsure ? { ...part, end: Infinity } : part;
    this.#reader = new PartReader(response, this.#rest, stallTimeout);
    this.#isRedirected = response.redirected;
    this.#stallTimeout = stallTimeout;
    this.#controller = controller;
    this.#resume = resume;
  }

  async read(): Promise<Uint8Array | undefined> {
    const bytes = await this.#readOn().catch((cut: unknown) => this.#readAfter(cut));
    if (!bytes) return undefined;
    const { start, end } = this.#rest;
    if (this.#isResumed && this.#reader.position > this.#reader.part.end) {
      this.#reader.cancel();
      throw new TypeError('The server sent more bytes than its Content-Range says');
    }
    // A server that ignores `Range` goes on past the end of a range that the caller asked for.
    const wanted = this.#isResumed ? bytes.subarray(0, end - start) : bytes;
    this.#rest = { ...this.#rest, start: start + wanted.length };
    this.#tail = Uint8Array.of(...this.#tail, ...wanted.subarray(-TAIL_BYTES)).slice(-TAIL_BYTES);
    return wanted;
  }

  async cancel(reason: unknown): Promise<void> {
    this.#reader.cancel(reason);
    this.#controller.abort(reason);
  }

  /** Rejects if the body is cut, stalls or ends too soon. */
  async #readOn(): Promise<Uint8Array | undefined> {
    const reader = this.#reader;
    if (this.#rest.start === this.#rest.end && reader.part.end > this.#rest.end) {
      return void reader.cancel();
    }
    return (await reader.read()) ?? this.#checkEnd(reader);
  }

  /** Throws unless the end of this reader's body is the end of the download. */
  #checkEnd({ part, position }: PartReader): undefined {
    const { start, end } = this.#rest;
    const isEndOfFile = part.end === Infinity && end === Infinity && position === start;
    if (isEndOfFile || start >= end) return undefined;
    throw Object.assign(new TypeError('The body ended too soon'), { code: 'ECONNRESET' });
  }

  /** Resumes after a cut, in a new run. Its attempt succeeds only once it has read a new byte. */
  async #readAfter(failure: unknown): Promise<Uint8Array | undefined> {
    const { start, end, total, tag } = this.#rest;
    if (start === end) return undefined;
    // More has come than the file holds, so it was compressed.
    if (start > total) throw failure;
    const refusal = (problem: string | undefined): Error =>
      new TypeError(`The download cannot be resumed at byte ${start}: ${problem}`, {
        cause: failure,
      });
    // A redirect may lead to another file with the same tag, so ask for some known bytes too.
    const from = this.#isRedirected ? start - this.#tail.length : start;
    const begun = new Map<Response, [PartReader, Uint8Array | undefined]>();
    const response = await this.#resume({
      failure,
      headers: { range: `bytes=${from}-${end < total ? end - 1 : ''}`, 'if-range': tag },
      signal: this.#controller.signal,
      readInAttempt: async (candidate, attempt) => {
        if (whyNotContinued(this.#rest, candidate)) return candidate;
        // Skipping may take long, and each read has a timeout of its own.
        attempt.liftTimeout();
        begun.set(candidate, await this.#begin(candidate, refusal('the file has changed')));
        return candidate;
      },
    });
    const [reader, bytes] = begun.get(response) ?? [];
    if (reader) {
      [this.#reader, this.#isResumed] = [reader, true];
      return bytes;
    }
    cancel(response);
    if (showsEnd(this.#rest, response)) return undefined;
    throw refusal(whyNotContinued(this.#rest, response));
  }

  /** Reads the response up to its first new bytes. */
  async #begin(response: Response, changed: Error): Promise<[PartReader, Uint8Array | undefined]> {
    const reader = new PartReader(response, partOf(response)!, this.#stallTimeout);
    const total = Math.min(this.#rest.total, reader.part.total);
    this.#rest = { ...this.#rest, total, end: Math.min(this.#rest.end, total) };
    const bytes = await reader.readFrom(this.#rest.start, this.#tail, changed);
    return [reader, bytes ?? this.#checkEnd(reader)];
  }
}
