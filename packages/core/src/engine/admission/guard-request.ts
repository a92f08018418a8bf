import { IS_FREE_MOVE, type RetryGuard } from '../../api/guard.js';
import { Race } from '../../runtime/race.js';
import { faultIn } from '../steps/faults.js';
import type { History } from '../history.js';

/** The first refusal of any guard, or `undefined` if all have agreed. */
export type GuardVerdict = RetryGuard.Refusal | undefined;

/** What a run asks of its guards. */
export interface Question {
  readonly step: RetryGuard.Step;
  /** The name of the target, if the run has targets. */
  readonly target: string | undefined;
  /** False: the run wants an answer at once, since it has somewhere else to go. */
  readonly mayQueue: boolean;
}

/** One round of asking a run's guards. They see it as a {@link RetryGuard.Info}. */
export class GuardRequest implements RetryGuard.Info {
  readonly step: RetryGuard.Step;
  readonly key: string | undefined;
  readonly target: string | undefined;
  readonly cost: number;

  readonly #history: History;
  readonly #mayQueue: boolean;
  #controller: AbortController | undefined;
  /** Set while the run waits for an answer. */
  #race: Race | undefined;

  constructor(history: History, { step, target, mayQueue }: Question) {
    this.step = step;
    this.target = target ?? history.work.origin;
    this.key = history.plan.key ?? this.target;
    this.cost = history.plan.cost ?? 1;
    this.#mayQueue = mayQueue;
    this.#history = history;
  }

  get [IS_FREE_MOVE](): boolean {
    return this.#history.route?.isMoving ?? false;
  }

  get signal(): AbortSignal {
    return (this.#controller ??= new AbortController()).signal;
  }

  get remainingTime(): number {
    return this.#mayQueue ? Math.max(this.#history.timeLeft, 0) : 0;
  }

  /** Waits for the verdict. Refuses if the run times out or is drained first. */
  limit(verdict: Promise<GuardVerdict>): Promise<GuardVerdict> {
    const { plan, failures } = this.#history;
    // A drain stops only retries. Refusing a first attempt could stop a handler between two writes.
    const drains = this.step === 'first-attempt' ? [] : plan.drains;
    return new Promise((resolve, reject) => {
      this.#race = new Race(drains, this.remainingTime, (drain) =>
        resolve({ reason: drain ? 'drained' : 'timeout' }),
      );
      verdict
        .finally(() => {
          this.#race?.cancel();
          this.#race = undefined;
        })
        .then(resolve, (fault: unknown) => reject(faultIn('A retry guard', fault, failures)));
    });
  }

  /** Tells a guard that has yet to answer that nobody is waiting any more. */
  withdraw(): void {
    if (!this.#race) return;
    this.#race.cancel();
    (this.#controller ??= new AbortController()).abort();
  }
}
