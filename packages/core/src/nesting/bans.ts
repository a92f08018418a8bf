// A ban keeps a run from retrying, because that would repeat a request such as an unkeyed POST.

import { Marks, nextStartNumber, type Mark } from './marks.js';

/** The ban of one request. */
export interface Ban extends Mark {
  /** A request is `in-doubt` while it is in flight, and if it fails after it may have been sent. */
  readonly state: 'lifted' | 'in-doubt' | 'succeeded';
  /** What a run that it stops says. */
  readonly explanation: string;
}

/** The errors, responses and `Request`s of the requests that must not be repeated. */
export const banMarks = new Marks<Ban>();

/** The bans on one run. */
export class Bans {
  /** How many linked requests are in doubt, by explanation. A long attempt may make millions. */
  #inDoubt: Map<string, number> | undefined;
  /** The explanation of the latest linked request that has succeeded and is not released. */
  #success: string | undefined;
  readonly #startNumber: number;
  #releaseNumber = 0;

  /** Only requests that begin after this start number count. */
  constructor(startNumber: number) {
    this.#startNumber = startNumber;
  }

  /** A linked request's ban has entered its present state. */
  add({ state, explanation }: Ban): void {
    if (state === 'succeeded') this.#success = explanation;
    if (state === 'in-doubt') this.#countDoubt(explanation, 1);
  }

  /** A linked request's ban is about to leave its present state. */
  remove({ state, explanation }: Ban): void {
    if (state === 'in-doubt') this.#countDoubt(explanation, -1);
  }

  /** The requests that have succeeded so far no longer keep this run from retrying. */
  releaseSuccesses(): void {
    this.#success = undefined;
    this.#releaseNumber = nextStartNumber();
  }

  /** Explains the request in doubt that a retry after this failure could repeat, if any. */
  findDoubt(failure: unknown): string | undefined {
    const [linked] = this.#inDoubt?.keys() ?? [];
    return linked ?? findMarked(failure, 'in-doubt', this.#startNumber);
  }

  /** Explains the successful request that a retry after this failure would repeat, if any. */
  findSuccess(failure: unknown): string | undefined {
    const after = Math.max(this.#startNumber, this.#releaseNumber);
    return this.#success ?? findMarked(failure, 'succeeded', after);
  }

  #countDoubt(explanation: string, change: number): void {
    const counts = (this.#inDoubt ??= new Map<string, number>());
    const count = (counts.get(explanation) ?? 0) + change;
    if (count > 0) counts.set(explanation, count);
    else counts.delete(explanation);
  }
}

function findMarked(failure: unknown, state: Ban['state'], after: number): string | undefined {
  return banMarks.find(failure, after).find((ban) => ban.state === state)?.explanation;
}
