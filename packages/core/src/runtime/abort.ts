/** The first of the signals that is aborted. */
export function findAborted(signals: readonly AbortSignal[]): AbortSignal | undefined {
  for (const signal of signals) if (signal.aborted) return signal;
  return undefined;
}

/** Throws the reason of the first of the signals that is aborted. */
export function throwIfAborted(signals: readonly AbortSignal[]): void {
  const aborted = findAborted(signals);
  if (aborted) throw aborted.reason;
}

/** Whether one of the signals was aborted with this very error. */
export function isAbortReason(error: unknown, signals: readonly AbortSignal[]): boolean {
  return signals.some((signal) => signal.aborted && signal.reason === error);
}
