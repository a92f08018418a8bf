/** A recipe for a sequence of delays. It holds no progress, so any number of runs can share it. */
export interface BackOff {
  /** Begins the sequence. Called once per run, when it first needs a delay. */
  start(): BackOffExecution;
}

/** One run's progress through a back-off. */
export interface BackOffExecution {
  /** The milliseconds to wait after this failure, or `BackOffExecution.STOP` to give up. */
  nextBackOff(error?: unknown): number;
}

/** Holds the answer that ends a back-off. */
export const BackOffExecution = Object.freeze({
  /** The answer of `nextBackOff` that means "no more retries". */
  STOP: -1,
} as const);

/** Short for `BackOffExecution.STOP`. */
export const { STOP } = BackOffExecution;
