import { offAbort, onAbort } from '@retrykit/core/internal';

const bodies = new FinalizationRegistry<() => void>((release) => release());

/** An attempt's signal, which goes on following the caller's while the body may still be read. */
export interface LastingSignal {
  readonly signal: AbortSignal;
  /** Stops following the caller's signal. */
  readonly release: () => void;
}

/** Joins the two signals, either of which aborts the request. */
export function createLastingSignal(attempt: AbortSignal, caller: AbortSignal): LastingSignal {
  const controller = new AbortController();
  const release = (): void => offAbort([attempt, caller], abort);
  const abort = (reason: unknown): void => {
    release();
    controller.abort(reason);
  };
  onAbort([attempt, caller], abort);
  return { signal: controller.signal, release };
}

/** Nothing tells when a body has been read, so as in fetch itself, collecting it ends the link. */
export function releaseWithBody({ release }: LastingSignal, { body }: Response): void {
  if (body) bodies.register(body, release);
  else release();
}
