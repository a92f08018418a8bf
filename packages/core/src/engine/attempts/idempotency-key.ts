import type { Surroundings } from '../../nesting/link.js';
import { RepeatBan } from '../../nesting/repeat-ban.js';
import type { Plan } from '../plan/plan.js';
import type { WorkDescription } from '../work.js';

const NEW_KEY =
  'An inner run has used its idempotencyKey, and would get a new one in a retry. ' +
  'Pass it the outermost run’s key, or make one from the data';

/** The run that a key belongs to. */
interface Owner {
  readonly plan: Plan;
  readonly work: WorkDescription;
  readonly surroundings: Surroundings;
  readonly startNumber: number;
}

/**
 * One run's `idempotencyKey`. A retry of an outer run would start a new run with a new key, so once
 * the key is read, outer runs treat this run as an unkeyed request.
 */
export class IdempotencyKey {
  readonly #run: Owner;
  #value: string | undefined;
  #ban: RepeatBan | undefined;

  constructor(run: Owner) {
    this.#run = run;
  }

  read(): string {
    const { work, surroundings, startNumber } = this.#run;
    if (!this.#ban) {
      this.#ban = new RepeatBan(surroundings, startNumber);
      this.#ban.impose(NEW_KEY);
    }
    return (this.#value ??= work.createKey?.() ?? crypto.randomUUID());
  }

  /** The next read gives a new key. */
  renew(): void {
    this.#value = undefined;
  }

  onSuccess(): void {
    this.#ban?.succeed(NEW_KEY);
  }

  /** The run has ended with one of these errors. */
  onFailure(errors: readonly unknown[]): void {
    // In a scope all outer runs are linked, so a mark could only stop an unrelated one.
    if (!this.#run.plan.scope) this.#ban?.mark(errors);
  }
}
