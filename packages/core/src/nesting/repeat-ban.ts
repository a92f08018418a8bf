import { banMarks, type Bans } from './bans.js';
import { walkOutwards, type Link } from './link.js';
import { nextStartNumber } from './marks.js';
import { callStack, currentScope, findSurroundings } from './surroundings.js';

/** One request's ban. Between `impose` and `lift`, the runs around the request do not retry. */
export class RepeatBan {
  readonly #startNumber = nextStartNumber();
  readonly #request: object | undefined;
  #outerRuns: readonly Bans[];
  #isImposed = false;

  /** Create it as soon as fetch is called, while its callers are still on the call stack. */
  constructor(signals: readonly AbortSignal[], request: object | undefined) {
    const { callers } = findSurroundings(signals, currentScope()?.link);
    for (const link of linksAround(callers)) link.beforeUnkeyedRequest?.();
    this.#outerRuns = bansAround(callers);
    this.#request = request;
  }

  /** Starts the ban: from now on the request may have an effect. */
  impose(): void {
    if (this.#isImposed) return;
    this.#isImposed = true;
    for (const bans of this.#outerRuns) bans.count++;
    this.mark([this.#request]);
  }

  /**
   * Call it from the request's abort listener. If an attempt is aborting its signal right now, the
   * ban extends to that attempt's run. This finds it even if a client replaced the signal.
   */
  extendToAborter(): void {
    if (!callStack.aborting) return;
    this.lift();
    this.#outerRuns = [...this.#outerRuns, ...bansAround([callStack.aborting.link])];
    this.impose();
  }

  /** Ends the ban: the request has succeeded so far, or has had no effect. */
  lift(): void {
    if (!this.#isImposed) return;
    this.#isImposed = false;
    for (const bans of this.#outerRuns) bans.count--;
    if (this.#request) banMarks.remove(this.#request);
  }

  /** If the ban is in force, extends it to any run that fails with one of these values. */
  mark(values: readonly unknown[]): void {
    if (this.#isImposed) banMarks.add(this.#startNumber, values);
  }
}

function bansAround(links: readonly Link[]): Bans[] {
  return linksAround(links).flatMap(({ bans }) => bans ?? []);
}

function linksAround(links: readonly Link[]): Link[] {
  return walkOutwards(links, 'callers', () => false);
}
