import { AttemptTimeoutError } from '@retrykit/core';
import { Fatal, ignoreRejection, Race } from '@retrykit/core/internal';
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
   * Skips to that place, and gives the first bytes from there on, or none if the body ends first.
   * `known` are the bytes just before the place. Throws a `Fatal` if the skipped ones differ.
   */
  async readFrom(
    place: number,
    known: Uint8Array,
    changed: Error,
  ): Promise<Uint8Array | undefined> {
    for (let bytes; (bytes = await this.read());) {
      const start = this.position - bytes.length;
      const offset = place - known.length - start;
      if (known.some((byte, index) => byte !== (bytes[offset + index] ?? byte))) {
        this.cancel();
        throw new Fatal(changed);
      }
      if (this.position > place) return bytes.subarray(Math.max(place - start, 0));
    }
    return undefined;
  }

  cancel(reason?: unknown): void {
    ignoreRejection(this.#source.cancel(reason));
  }
}
