import type { RetryGuard } from '../api/guard.js';
import { guardTime } from '../runtime/guard-time.js';
import { Pause } from './pause.js';
import { createQueue } from './polling-queue.js';
import type { Claim } from './wait-queue.js';

/** A breaker's permit for this call, or else the milliseconds after which to ask again. */
type Take = (
  step: RetryGuard.Step,
  info: Partial<RetryGuard.Info> | undefined,
) => RetryGuard.Permit | number;

interface Held extends Claim {
  readonly lane: RetryGuard.Step;
  readonly info: Partial<RetryGuard.Info> | undefined;
}

/** The calls that wait for a breaker, under `whenOpen: 'wait'`. */
export class CircuitHold {
  readonly #take: Take;
  readonly #queue = createQueue<Held>({
    take: (held) => this.#takeInTurn(held),
    // A retry has failed before, so it is a worse trial of the service than a new call.
    isBlocked: ({ lane }) => lane === 'retry' && this.#firstAttempts > 0,
  });
  #spread = new Pause();

  constructor(take: Take) {
    this.#take = take;
  }

  get size(): number {
    return this.#queue.size;
  }

  get #firstAttempts(): number {
    return this.#queue.count(({ lane }) => lane === 'first-attempt').size;
  }

  wait(
    step: RetryGuard.Step,
    info: Partial<RetryGuard.Info> | undefined,
  ): Promise<RetryGuard.Permit> {
    const permit = this.#queue.wait(info?.signal, { cost: 1, lane: step, info });
    this.serve();
    return permit;
  }

  /** The breaker has closed. The calls go on gradually, as after a pause of this length. */
  spreadOver(millis: number): void {
    this.#spread = new Pause();
    this.#spread.extend(guardTime() - millis, millis);
  }

  /** The breaker may let more through. */
  serve(): void {
    this.#queue.serve();
  }

  #takeInTurn({ lane, info }: Held): RetryGuard.Permit | number {
    const [now, waiters] = [guardTime(), this.size];
    const wait = this.#spread.waitAt(now, waiters);
    const taken = wait > 0 ? wait : this.#take(lane, info);
    if (typeof taken !== 'number') this.#spread.pass(now, waiters);
    return taken;
  }
}
