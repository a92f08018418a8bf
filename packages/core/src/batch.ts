import type { RetryContext } from './api/context.js';
import { runAsync } from './drivers/async.js';
import type { Attempt, Work } from './engine/attempts/attempt.js';
import { Fatal } from './engine/steps/faults.js';
import { planOfCall, type Plan } from './engine/plan/plan.js';
import { describeError } from './failures/describe-error.js';
import { RepeatBan } from './nesting/repeat-ban.js';
import { readCost, wrongType } from './options/readers.js';
import { isAbortReason } from './runtime/abort.js';

/** A batch that stopped before all of it was sent. */
export class BatchError<Item = unknown> extends Error {
  /** Always `'BatchError'`. */
  override readonly name = 'BatchError';
  /** The items that were not confirmed. */
  readonly remaining: Item[];
  /** How many items were confirmed. */
  readonly confirmedCount: number;

  /** Describes a batch of `total` items, whose last failure is the `cause`. */
  constructor(remaining: Item[], total: number, cause: unknown) {
    super(`${remaining.length} of ${total} items were not confirmed: ${describeError(cause)}`, {
      cause,
    });
    this.remaining = remaining;
    this.confirmedCount = total - remaining.length;
  }
}

const PARTLY_SENT = 'A batch that is not safe to repeat has been carried out in part';

/** Sends these items, and returns those that were not confirmed. */
export type Send = (items: unknown[], context: RetryContext) => unknown;

/** Gives the cost of sending these items. */
export type CostOf = (items: unknown[]) => unknown;

/** The work of sending a batch. Each attempt sends what is left. */
export class Batch implements Work {
  readonly #send: Send;
  readonly #costOf: CostOf | undefined;
  readonly #plan: Plan;
  readonly #total: number;
  /** Keeps an outer run from sending all items again once some are confirmed. */
  readonly #ban: RepeatBan;
  #remaining: unknown[];

  constructor(items: readonly unknown[], send: Send, plan: Plan, costOf: CostOf | undefined) {
    this.#costOf = costOf;
    this.#send = send;
    this.#plan = plan;
    this.#total = items.length;
    this.#ban = RepeatBan.begin(plan.signals);
    this.#remaining = [...items];
  }

  get name(): string {
    return this.#send.name || 'batch';
  }

  async run(): Promise<void> {
    const { signals } = planOfCall(this.#plan, this);
    try {
      await runAsync(this.#plan, this);
    } catch (cause) {
      if (isAbortReason(cause, signals)) throw cause;
      if (this.#remaining.length > 0) {
        const error = new BatchError(this.#remaining, this.#total, cause);
        this.#ban.mark([error]);
        throw error;
      }
    }
    this.#ban.lift();
  }

  async attempt(attempt: Attempt): Promise<void> {
    const [sent, send] = [this.#remaining, this.#send];
    if (sent.length === 0) return;
    const left = await send([...sent], attempt.context);
    if (!Array.isArray(left) || left.length > sent.length) {
      const expected =
        'an array of the items that are still to send, and no more than it was given';
      throw new Fatal(wrongType('What send returns', expected, left));
    }
    if (left.length < sent.length) attempt.reportProgress();
    // An attempt that timed out may still answer. Keep whichever answer leaves fewer items.
    const newlyConfirmed = this.#remaining.length - left.length;
    if (newlyConfirmed < 0 || (newlyConfirmed === 0 && attempt.isOver)) return;
    this.#remaining = [...left];
    if (left.length < this.#total) this.#ban.impose(PARTLY_SENT);
    // Use a new key next time. With the same key, a server would replay this answer.
    attempt.history.key.renew();
  }

  costOfNext(): number | undefined {
    const costOf = this.#costOf;
    if (!costOf) return undefined;
    return readCost('What cost returns', costOf([...this.#remaining]));
  }

  /** The error for an attempt that returned normally but left items unsent. */
  failureOf(): Error | undefined {
    const { length } = this.#remaining;
    return length > 0 ? new Error(`send left ${length} of its items unsent`) : undefined;
  }
}
