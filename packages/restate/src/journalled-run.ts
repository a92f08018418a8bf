import { serde, type Context } from '@restatedev/restate-sdk';
import type { DurableRun } from './durable-run.js';
import { readEntry, VERSION, type JournalEntry } from './journal-entry.js';
import { checkMappingIsVisible } from './restate-errors.js';

/** What a run gives when it has let later runs go first, and is yet to start. */
export const POSTPONED = Symbol('postponed');

const RUN_OPTIONS = {
  // The stored format must not depend on the service's default serde.
  serde: serde.json,
  // An attempt throws only to end the run. This makes that final even where the handler runs on
  // the SDK's other build (ESM or CommonJS), which does not recognise our `TerminalError`.
  maxRetryAttempts: 1,
};

/** Writes a run's attempts and waits to the journal, or follows those that it holds. */
export class JournalledRun {
  readonly #ctx: Pick<Context, 'run' | 'sleep'>;
  readonly #name: string;
  readonly #run: DurableRun;
  #first: Promise<unknown> | undefined;
  #postpones = false;
  #cancellation: unknown;

  constructor(ctx: Pick<Context, 'run' | 'sleep'>, name: string, run: DurableRun) {
    this.#ctx = ctx;
    this.#name = name;
    this.#run = run;
  }

  /** Writes the first attempt to the journal, without starting it. Harmless to repeat. */
  reserve(): Promise<unknown> {
    return (this.#first ??= this.#ctx.run(`${this.#name} #1`, () => this.#start(), RUN_OPTIONS));
  }

  /** Makes the run fail with this error instead of starting. */
  cancel(error: unknown): void {
    this.#cancellation = error;
  }

  /** Takes the run to its end, or to {@link POSTPONED} if it `postpones` and has not started. */
  async finish(postpones: boolean): Promise<unknown> {
    const [ctx, name, run] = [this.#ctx, this.#name, this.#run];
    checkMappingIsVisible(ctx);
    this.#postpones = postpones;
    try {
      let entry = readEntry(name, await this.reserve());
      this.#first = undefined;
      for (let number = 1; entry.verdict === 'retry';) {
        run.restore(entry, number++);
        await ctx.sleep(entry.delay);
        const attempt = (): Promise<JournalEntry> => run.makeEntry(ctx, number);
        entry = readEntry(name, await ctx.run(`${name} #${number}`, attempt, RUN_OPTIONS));
      }
      return entry.verdict === 'success' ? entry.result : POSTPONED;
    } catch (error) {
      run.abort(error);
      throw error;
    }
  }

  /** These checks are inside the step, so that on replay a stored attempt wins over them. */
  async #start(): Promise<JournalEntry> {
    if (this.#cancellation) throw this.#cancellation;
    if (this.#postpones) return { version: VERSION, verdict: 'postponed' };
    return this.#run.makeEntry(this.#ctx, 1);
  }
}
