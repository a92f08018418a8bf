import type { Work } from '../engine/attempts/attempt.js';
import { History } from '../engine/history.js';
import type { Plan } from '../engine/plan/plan.js';
import { Run } from '../engine/run.js';
import { outcomeOf } from '../engine/steps/outcome.js';
import type { Step } from '../engine/steps/steps.js';
import { perform } from './async.js';

/** Where a {@link StepwiseRun} hands control back: at a wait, or at its end. */
export type Halt =
  | {
      readonly do: 'wait';
      readonly delay: number;
      readonly elapsed: number;
      readonly failure: unknown;
    }
  | (Step & { readonly do: 'return' | 'throw' });

/** A run whose caller does the waiting, perhaps across processes. It ignores scopes. */
export class StepwiseRun {
  readonly #work: Work;
  readonly #history: History;
  readonly #run: Run;

  constructor(plan: Plan, work: Work) {
    this.#work = work;
    this.#history = new History(plan, work);
    this.#run = new Run(this.#history);
  }

  /** Makes the next attempt, this many milliseconds after the first began. */
  async attempt(elapsed: number): Promise<Halt> {
    const [run, history] = [this.#run, this.#history];
    history.backdate(elapsed);
    let step = run.next();
    while (step.do !== 'sleep') {
      if (step.do === 'return' || step.do === 'throw') return step;
      step = run.next(await outcomeOf(perform(step, this.#work)));
    }
    const failure = history.failures.at(-1);
    return { do: 'wait', delay: step.millis, elapsed: history.elapsed, failure };
  }

  /** Goes on from an attempt with this number, which has failed in another process. */
  restore(attempts: number, failure: unknown): void {
    this.#history.restore(attempts, failure);
  }
}
