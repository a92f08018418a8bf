import { Fatal, FollowingController, WeakFollower, type Attempt } from '@retrykit/core/internal';
import { Checksum } from './checksum.js';
import {
  CHANGED,
  OTHER_ORIGIN,
  partOf,
  showsEnd,
  whyNotContinued,
  type Part,
} from './download-part.js';
import { PartReader } from './part-reader.js';
import { cancel, relayBody, type BodySource } from './response-body.js';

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
  readonly #firstByte: number;
  /** What is still to come. */
  #rest: Part;
  /** Of the bytes so far. A response that repeats them must have the same. */
  readonly #checksum = new Checksum();
  /**
   * A redirect to a new path may lead to the same file, with a new signature, or to another file
   * with the same tag. So the first new path must repeat the bytes so far.
   */
  #isPathSigned = false;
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
    this.#firstByte = part.start;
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
    this.#checksum.add(wanted);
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

  /** Resumes after a cut, in a new run. Gives the first new bytes. */
  async #readAfter(failure: unknown, from = this.#rest.start): Promise<Uint8Array | undefined> {
    const { start, end, total, tag } = this.#rest;
    if (start === end) return undefined;
    // More has come than the file holds, so it was compressed.
    if (start > total) throw failure;
    let bytes: Uint8Array | undefined;
    const earlierReader = this.#reader;
    const response = await this.#resume({
      failure,
      headers: { range: `bytes=${from}-${end < total ? end - 1 : ''}`, 'if-range': tag },
      signal: this.#controller.signal,
      readInAttempt: async (candidate, attempt) => {
        // Skipping may take long, and each read has a timeout of its own.
        attempt.liftTimeout();
        bytes = await this.#tryToContinue(candidate, failure);
        return candidate;
      },
    });
    if (this.#reader !== earlierReader) return bytes;
    cancel(response);
    if (showsEnd(this.#rest, response)) return undefined;
    const problem = whyNotContinued(this.#rest, response);
    if (problem || from === this.#firstByte) {
      throw this.#refusal(problem ?? CHANGED, failure);
    }
    return this.#readAfter(failure, this.#firstByte);
  }

  /** Takes up the response if it continues the file, once it has given a new byte. */
  async #tryToContinue(response: Response, failure: unknown): Promise<Uint8Array | undefined> {
    const problem = whyNotContinued(this.#rest, response);
    if (problem === OTHER_ORIGIN) {
      // The next attempt's redirect may lead back.
      cancel(response);
      throw this.#refusal(problem, failure);
    }
    if (problem) return undefined;
    const reader = new PartReader(response, partOf(response)!, this.#stallTimeout);
    const isNewPath = reader.part.path !== this.#rest.path && !this.#isPathSigned;
    if (isNewPath && reader.position !== this.#firstByte) return undefined;

    const total = Math.min(this.#rest.total, reader.part.total);
    this.#rest = { ...this.#rest, total, end: Math.min(this.#rest.end, total) };
    let bytes = await this.#skipKnownBytes(reader, failure);
    // Showing that a path is signed is progress enough, and happens only once.
    if (isNewPath && bytes) this.#isPathSigned = true;
    else while (bytes?.length === 0) bytes = await reader.read();
    bytes ??= this.#checkEnd(reader);
    [this.#reader, this.#isResumed] = [reader, true];
    return bytes;
  }

  /** Gives what it has read past them. Ends the download if all are repeated, and differ. */
  async #skipKnownBytes(reader: PartReader, failure: unknown): Promise<Uint8Array | undefined> {
    const [checksum, repeatsAll] = [new Checksum(), reader.position === this.#firstByte];
    const bytes = await reader.skipTo(this.#rest.start, (skipped) => checksum.add(skipped));
    if (!bytes || !repeatsAll || checksum.value === this.#checksum.value) return bytes;
    reader.cancel();
    throw new Fatal(this.#refusal(CHANGED, failure));
  }

  #refusal(problem: string, cause: unknown): Error {
    return new TypeError(`The download cannot be resumed at byte ${this.#rest.start}: ${problem}`, {
      cause,
    });
  }
}
