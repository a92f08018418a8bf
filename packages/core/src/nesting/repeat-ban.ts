import { banMarks, type Ban, type Bans } from './bans.js';
import { walkOutwards, type Link, type Surroundings } from './link.js';
import { nextStartNumber } from './marks.js';
import { callStack, currentScope, findSurroundings } from './surroundings.js';

/** One request's ban on the runs around it. It does nothing until it is imposed. */
export class RepeatBan implements Ban {
  readonly startNumber: number;
  state: Ban['state'] = 'lifted';
  explanation = '';

  #outerRuns: readonly Bans[];

  /** Throws if a hedge has taken over from an attempt around the request. */
  constructor({ callers }: Surroundings, startNumber: number) {
    for (const link of linksAround(callers)) link.beforeUnkeyedRequest?.();
    this.#outerRuns = bansAround(callers);
    this.startNumber = startNumber;
  }

  /** The ban of a request that begins now. Call it while its callers are on the call stack. */
  static begin(signals: readonly AbortSignal[]): RepeatBan {
    return new RepeatBan(findSurroundings(signals, currentScope()?.link), nextStartNumber());
  }

  /** The request may have an effect, or may have had one. */
  impose(explanation: string): void {
    this.#enter('in-doubt', explanation);
  }

  /** The request has succeeded. Each run decides for itself whether that stops it. */
  succeed(explanation: string): void {
    this.#enter('succeeded', explanation);
  }

  /** The request has had no effect. */
  lift(): void {
    this.#enter('lifted', '');
  }

  /** Extends the ban to any run that fails with one of these values. */
  mark(values: readonly unknown[]): void {
    if (this.state !== 'lifted') banMarks.add(this, values);
  }

  /**
   * Call it from the request's abort listener. If an attempt is aborting its signal right now, the
   * ban extends to that attempt's run. This finds it even if a client replaced the signal.
   */
  extendToAborter(): void {
    const runs = bansAround(callStack.aborting ? [callStack.aborting.link] : []);
    for (const bans of runs) bans.add(this);
    this.#outerRuns = [...this.#outerRuns, ...runs];
  }

  #enter(state: Ban['state'], explanation: string): void {
    for (const bans of this.#outerRuns) bans.remove(this);
    this.state = state;
    this.explanation = explanation;
    for (const bans of this.#outerRuns) bans.add(this);
  }
}

function bansAround(links: readonly Link[]): Bans[] {
  return linksAround(links).flatMap(({ bans }) => bans ?? []);
}

function linksAround(links: readonly Link[]): Link[] {
  return walkOutwards(links, 'callers', () => false);
}
