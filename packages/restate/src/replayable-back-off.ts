import { RetryPolicy, type BackOffExecution } from '@retrykit/core';
import { withInputs } from '@retrykit/core/internal';

/** One run's back-off, whose steps can be noted down and taken again in another process. */
export class ReplayableBackOff implements BackOffExecution {
  /** The random draws and other numbers that the latest step took in. */
  inputs: number[] = [];

  readonly #policy: RetryPolicy;
  #execution: BackOffExecution | undefined;

  constructor(policy: RetryPolicy) {
    this.#policy = policy;
  }

  nextBackOff(error: unknown): number {
    this.inputs = [];
    return this.#step(error, (read) => {
      const value = read();
      this.inputs.push(value);
      return value;
    });
  }

  /** Takes a step again, for the sake of its progress: its delay is in the journal. */
  replay(error: Error, inputs: readonly number[]): void {
    const left = [...inputs];
    try {
      this.#step(error, (read) => left.shift() ?? read());
    } catch {
      // A user's back-off may choke on the stand-in error. What it decided at the time still holds.
    }
  }

  #step(error: unknown, intercept: (read: () => number) => number): number {
    this.#execution ??= (
      this.#policy.getBackOff?.() ?? RetryPolicy.withDefaults().getBackOff()
    ).start();
    return withInputs(intercept, () => this.#execution!.nextBackOff(error));
  }
}
