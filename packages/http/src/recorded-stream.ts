import { ignoreRejection } from '@retrykit/core/internal';

/** One attempt's position in the recording. */
interface Upload {
  readonly controller: ReadableStreamDefaultController;
  position: number;
  bytesSent: number;
  isCancelled: boolean;
}

/** A request body that is recorded as it is sent, so that a retry can send it from the start. */
export class RecordedStream {
  /** False once the source has failed, or an upload has gone past the limit. */
  isReplayable = true;

  readonly #source: ReadableStreamDefaultReader<Uint8Array | string>;
  readonly #maxBytes: number;
  readonly #chunks: Uint8Array[] = [];
  #reading: Promise<void> | undefined;
  #upload: Upload | undefined;
  #paused: Promise<void> | undefined;
  #resume = (): void => {};

  constructor(source: ReadableStream<Uint8Array | string>, maxBytes: number) {
    this.#source = source.getReader();
    this.#maxBytes = maxBytes;
  }

  /** Reads up to the limit before anything is sent. Gives a body that ends within it as a Blob. */
  async readAhead(): Promise<Blob | RecordedStream> {
    for (let index = 0, size = 0; size <= this.#maxBytes; index++) {
      await this.#record();
      const chunk = this.#chunks[index];
      if (!chunk) return new Blob(this.#chunks as Uint8Array<ArrayBuffer>[]);
      size += chunk.byteLength;
    }
    return this;
  }

  /** The whole body, for a new attempt. The earlier upload fails, so it cannot seem complete. */
  open(): ReadableStream<Uint8Array> {
    this.#upload?.controller.error(new Error('A retry has replaced this upload'));
    this.#resume();
    let upload: Upload;
    return new ReadableStream(
      {
        start: (controller) => {
          upload = this.#upload = { controller, position: 0, bytesSent: 0, isCancelled: false };
        },
        pull: () => this.#sendNext(upload),
        cancel: () => {
          upload.isCancelled = true;
          if (!this.isReplayable) this.cancel();
        },
      },
      { highWaterMark: 0 },
    );
  }

  /** Holds the present upload back, or it might go past the limit while a retry is waiting. */
  pause(): void {
    this.#paused ??= new Promise((resolve) => {
      this.#resume = () => resolve((this.#paused = undefined));
    });
  }

  /** No retry will follow: the present upload goes on to its end, unrecorded. */
  finish(): void {
    this.isReplayable = false;
    this.#resume();
    if (this.#upload?.isCancelled) this.cancel();
  }

  /** Cancels the source. What is left of the present upload fails. */
  cancel(): void {
    this.#upload?.controller.error(new Error('The upload was cancelled'));
    ignoreRejection(this.#source.cancel());
  }

  async #sendNext(upload: Upload): Promise<void> {
    if (upload.position === this.#chunks.length) await (this.#reading ??= this.#record());
    await this.#paused;
    if (upload !== this.#upload) return;

    const chunk = this.#chunks[upload.position++];
    if (!chunk) return upload.controller.close();
    upload.bytesSent += chunk.byteLength;
    if (upload.bytesSent > this.#maxBytes) this.isReplayable = false;
    if (!this.isReplayable) {
      this.#chunks.splice(0, upload.position);
      upload.position = 0;
    }
    upload.controller.enqueue(chunk);
  }

  async #record(): Promise<void> {
    try {
      const { done, value } = await this.#source.read();
      if (!done) this.#chunks.push(this.#toBytes(value));
      this.#reading = undefined;
    } catch (error) {
      this.isReplayable = false;
      throw error;
    }
  }

  #toBytes(chunk: Uint8Array | string): Uint8Array {
    if (typeof chunk === 'string') return new TextEncoder().encode(chunk);
    // A source may fill the same buffer again, so what is kept must be a copy.
    return this.isReplayable ? Uint8Array.prototype.slice.call(chunk) : chunk;
  }
}
