import { BackOffExecution, RetryPolicy } from '@retrykit/core';
import { describeError, withInputs } from '@retrykit/core/internal';
import { requestedDelay } from './restate-errors.js';

/** One run's back-off, whose steps can be recorded, and replayed in another process. */
export class ReplayableBackOff implements BackOffExecution {
  /** The random draws and other numbers that the latest step took in. */
  inputs: number[] = [];

  readonly #policy: RetryPolicy;
  #execution: BackOffExecution | undefined;
  #replayFault: string | undefined;

  constructor(policy: RetryPolicy) {
    this.#policy = policy;
  }

  nextBackOff(error: unknown): number {
    this.inputs = [];
    const delay = this.#step(error, (read) => {
      const value = read();
      this.inputs.push(value);
      return value;
    });
    // A generator that threw is closed, so its `STOP` must not count as the end of the back-off.
    if (delay === BackOffExecution.STOP && this.#replayFault) {
      throw new Error(`it threw on replay (${this.#replayFault}). Read errors in withHint or map`);
    }
    // Outside the step, so that it adds nothing to the stored inputs.
    return delay === BackOffExecution.STOP ? delay : (requestedDelay(error) ?? delay);
  }

  /** Replays a step to restore the back-off's state. The delay itself is in the journal. */
  replay(error: Error, inputs: readonly number[]): void {
    const left = [...inputs];
    try {
      this.#step(error, (read) => left.shift() ?? read());
    } catch (fault) {
      // A user's back-off may throw on the revived error. The stored delay is still valid.
      this.#replayFault = describeError(fault);
    }
  }

  #step(error: unknown, intercept: (read: () => number) => number): number {
    this.#execution ??= (
      this.#policy.getBackOff?.() ?? RetryPolicy.withDefaults().getBackOff()
    ).start();
    return withInputs(intercept, () => this.#execution!.nextBackOff(error));
  }
}
