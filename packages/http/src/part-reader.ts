import { AttemptTimeoutError } from '@retrykit/core';
import { ignoreRejection, Race } from '@retrykit/core/internal';
import type { Part } from './download-part.js';
import { sourceOf, type BodySource } from './response-body.js';

/** Reads one response of a download, and knows where in the file it is. */
export class PartReader {
  readonly part: Part;
  /** The place in the file of the next byte. */
  position: number;

  readonly #source: BodySource;
  readonly #stallTimeout: number;

  constructor(response: Response, part: Part, stallTimeout: number) {
    this.part = part;
    this.position = part.start;
    this.#source = sourceOf(response);
    this.#stallTimeout = stallTimeout;
  }

  /** The next bytes, or none at the end of the body. Rejects if the body is cut or stalls. */
  async read(): Promise<Uint8Array | undefined> {
    const bytes = await new Promise<Uint8Array | undefined>((resolve, reject) => {
      const stall = new Race([], this.#stallTimeout, () => {
        reject(new AttemptTimeoutError(this.#stallTimeout));
        this.cancel();
      });
      this.#source
        .read()
        .finally(() => stall.cancel())
        .then(resolve, reject);
    });
    this.position += bytes?.length ?? 0;
    return bytes;
  }

  /**
   * Reads up to that place, and shows `onSkip` what it skips. Gives the bytes that it has read past
   * the place, which may be none at all, or `undefined` if the body ends too soon.
   */
  async skipTo(
    place: number,
    onSkip: (bytes: Uint8Array) => void,
  ): Promise<Uint8Array | undefined> {
    let rest: Uint8Array = new Uint8Array();
    while (this.position < place) {
      const missing = place - this.position;
      const bytes = await this.read();
      if (!bytes) return undefined;
      onSkip(bytes.subarray(0, missing));
      rest = bytes.subarray(missing);
    }
    return rest;
  }

  cancel(reason?: unknown): void {
    ignoreRejection(this.#source.cancel(reason));
  }
}
