import { isConcurrencyLimiter, type EngineInfo, type RetryGuard } from '../../api/guard.js';
import { findAborted } from '../../runtime/abort.js';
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

/** The permits that a request is made for. */
interface Holder {
  readonly history: History;
  releaseLatest(): void;
}

/** One round of asking a run's guards. They see it as a {@link RetryGuard.Info}. */
export class GuardRequest implements EngineInfo {
  readonly step: RetryGuard.Step;
  readonly key: string | undefined;
  readonly target: string | undefined;
  readonly cost: number;

  readonly #holder: Holder;
  readonly #mayQueue: boolean;
  /** Set if a guard has asked for the limits of a retry. */
  #makeError: (() => unknown) | undefined;
  #controller: AbortController | undefined;
  /** Both are set while the run waits for an answer. */
  #race: Race | undefined;
  #refuse: ((refusal: RetryGuard.Refusal) => void) | undefined;

  constructor(holder: Holder, { step, target, mayQueue }: Question) {
    const { plan, work } = holder.history;
    this.step = step;
    this.target = target ?? work.origin;
    this.key = plan.key ?? this.target;
    this.cost = work.costOfNext?.() ?? plan.cost ?? 1;
    this.#holder = holder;
    this.#mayQueue = mayQueue;
  }

  get signal(): AbortSignal {
    return (this.#controller ??= new AbortController()).signal;
  }

  get remainingTime(): number {
    return this.#mayQueue ? Math.max(this.run.timeLeft, 0) : 0;
  }

  get run(): History {
    return this.#holder.history;
  }

  get isFreeMove(): boolean {
    return this.run.route?.isMoving ?? false;
  }

  get slots(): RetryGuard | undefined {
    return this.run.plan.guards.find(isConcurrencyLimiter);
  }

  releasePermits(): void {
    this.#holder.releaseLatest();
  }

  limitAsRetry(makeError: () => unknown): void {
    this.#makeError = makeError;
    this.run.startClock();
    if (this.#race) this.#startRace();
  }

  /** Waits for the verdict. Refuses if the run times out or is drained first. */
  limit(verdict: Promise<GuardVerdict>): Promise<GuardVerdict> {
    const { failures } = this.run;
    return new Promise((resolve, reject) => {
      this.#refuse = resolve;
      this.#startRace();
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

  #startRace(): void {
    const makeError = this.#makeError;
    // A drain stops only retries. Refusing a first attempt could stop a handler between two writes.
    const drains = makeError || this.step !== 'first-attempt' ? this.run.plan.drains : [];
    this.#race?.cancel();
    this.#race = new Race(drains, this.remainingTime, (drain) =>
      this.#refuse!({
        reason: drain ? 'drained' : 'timeout',
        ...(makeError && { error: makeError() }),
      }),
    );
    const drained = findAborted(drains);
    if (drained) this.#race.finish(drained);
  }
}
