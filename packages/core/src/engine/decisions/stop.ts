import type { GiveUpReason } from '../../api/errors.js';

/** Why a run makes no more attempts. */
export interface Stop {
  readonly reason: GiveUpReason;
  /** Set where the reason alone does not tell what has stopped the run. */
  readonly by?: 'policy' | 'inner-run' | 'cap';
  /** What only the code that stops the run knows. `explain` adds the rest. */
  readonly explanation?: string | undefined;
  /** The wait that was too long. */
  readonly wait?: number;
  /** The error of a guard's refusal. A run with no failure of its own ends with it. */
  readonly error?: unknown;
}

/** For listeners, which get only the exception. */
export const stopsByException = new WeakMap<object, Stop>();
