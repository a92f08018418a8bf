import { banMarks, type Bans } from './bans.js';
import { walkOutwards, type Link } from './link.js';
import { nextStartNumber } from './marks.js';
import { callStack, currentScope, findSurroundings } from './surroundings.js';

/** Keeps the runs around one request from retrying, for as long as it is imposed. */
export class RepeatBan {
  readonly #startNumber = nextStartNumber();
  readonly #request: object | undefined;
  #outerRuns: readonly Bans[];
  #isImposed = false;

  /** Make it when the request is asked for, while its callers are still on the call stack. */
  constructor(signals: readonly AbortSignal[], request: object | undefined) {
    const { callers } = findSurroundings(signals, currentScope()?.link);
    for (const link of linksAround(callers)) link.beforeUnkeyedRequest?.();
    this.#outerRuns = bansAround(callers);
    this.#request = request;
  }

  /** The request may have an effect whose outcome its caller does not learn. */
  impose(): void {
    if (this.#isImposed) return;
    this.#isImposed = true;
    for (const bans of this.#outerRuns) bans.count++;
    this.mark([this.#request]);
  }

  /**
   * Call it as the request is aborted. If an attempt's signal is the cause, that attempt is a caller
   * too, though a client in between has made a signal of its own.
   */
  extendToAborter(): void {
    if (!callStack.aborting) return;
    this.lift();
    this.#outerRuns = [...this.#outerRuns, ...bansAround([callStack.aborting.link])];
    this.impose();
  }

  /** The request has succeeded so far, or has had no effect. */
  lift(): void {
    if (!this.#isImposed) return;
    this.#isImposed = false;
    for (const bans of this.#outerRuns) bans.count--;
    if (this.#request) banMarks.remove(this.#request);
  }

  /** While it is imposed: extends it to any run that fails with one of the request's own errors. */
  mark(outcomes: readonly unknown[]): void {
    if (this.#isImposed) banMarks.add(this.#startNumber, outcomes);
  }
}

function bansAround(links: readonly Link[]): Bans[] {
  return linksAround(links).flatMap(({ bans }) => bans ?? []);
}

function linksAround(links: readonly Link[]): Link[] {
  return walkOutwards(links, 'callers', () => false);
}
