/// <reference lib="esnext.disposable" preserve="true" />

/** What {@link disableRetries} gives. */
export interface DisabledRetries extends Disposable {
  /** Allows retries again. Leaving the scope of a `using` declaration does the same. */
  restore(): void;
}

const holders = new Set<object>();

/**
 * For tests: until restored, every run in the process makes one attempt, as in a scope with
 * `maxRetries: 0`.
 */
export function disableRetries(): DisabledRetries {
  const restore = (): void => void holders.delete(restore);
  holders.add(restore);
  return { restore, [Symbol.dispose]: restore };
}

/** Whether a test has called {@link disableRetries}. */
export function areRetriesDisabled(): boolean {
  return holders.size > 0;
}
