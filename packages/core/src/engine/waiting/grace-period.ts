import { findAborted } from '../../runtime/abort.js';
import { clock } from '../../runtime/clock.js';
import { startTimer } from '../../runtime/timer.js';
import type { Sleep, Sleeper } from '../steps/sleep-step.js';

/** The key under which a scope's options hold a {@link GracePeriod}. */
export const GRACE_PERIOD = Symbol('grace period');

/** A shutdown in two parts: retries that can start in time go on, and then all runs are drained. */
export class GracePeriod {
  readonly #start = new AbortController();
  readonly #end = new AbortController();
  #endsAt = Infinity;

  /** Aborts when the period is over. */
  get drain(): AbortSignal {
    return this.#end.signal;
  }

  /** Starts the period. Returns the function that ends it early. */
  start(millis: number): () => void {
    this.#endsAt = clock.now() + millis;
    this.#start.abort();
    const cancelTimer = startTimer(millis, () => this.#end.abort());
    return () => {
      cancelTimer();
      this.#end.abort();
    };
  }

  /** Sleeps, but drains the run at once if the period `applies` and the sleep would outlast it. */
  *sleep(step: Sleep, applies: () => boolean): ReturnType<Sleeper> {
    const wakesAt = clock.now() + step.millis;
    const { signal: started } = this.#start;
    if (!started.aborted) {
      const outcome = yield { ...step, signals: [...step.signals, started] };
      if (!started.aborted || findAborted(step.signals)) return outcome;
    }
    if (wakesAt >= this.#endsAt && applies()) return undefined;
    return yield { ...step, millis: Math.max(wakesAt - clock.now(), 0) };
  }
}
