import { ASK_AGAIN, FREE_PERMIT, type EngineInfo, type RetryGuard } from '../api/guard.js';
import { guardTime } from '../runtime/guard-time.js';
import { Pause } from './pause.js';
import { createQueue } from './polling-queue.js';
import { refuseForPause } from './rejection.js';

type Held = RetryGuard.Refusal | Promise<RetryGuard.Refusal> | undefined;

/** The pause of one origin or target, and the runs that wait it out. */
class TargetPause {
  readonly pause = new Pause();
  readonly queue = createQueue({ take: () => this.#take() });
  /** The runs that have had their turn since the pause, and are asking the guards again. */
  readonly #passed = new WeakSet<object>();

  admit(info: EngineInfo, maxQueue: number): Held {
    const [now, { pause, queue }, hasPassed] = [guardTime(), this, this.#passed.has(info.run)];
    const wait = hasPassed ? pause.leftAt(now) : pause.waitAt(now, queue.size + 1);
    if (wait <= 0) return hasPassed ? undefined : void pause.pass(now, queue.size + 1);
    const isRefused = queue.size >= maxQueue || wait >= info.remainingTime;
    return isRefused ? refuseForPause(wait, queue.size) : this.#hold(info);
  }

  /** Has the run wait without its other permits, which calls to other targets may need. */
  async #hold(info: EngineInfo): Promise<RetryGuard.Refusal> {
    info.releasePermits();
    const turn = this.queue.wait(info.signal, { cost: 1 });
    this.queue.serve();
    await turn;
    this.#passed.add(info.run);
    return ASK_AGAIN;
  }

  #take(): RetryGuard.Permit | number {
    const [now, waiters] = [guardTime(), this.queue.size];
    const wait = this.pause.waitAt(now, waiters);
    if (wait > 0) return wait;
    this.pause.pass(now, waiters);
    return FREE_PERMIT;
  }
}

/** The pauses that hints have begun, each for the origin or target that gave its hint. */
export class Pauses {
  /** For a hint that came from no known origin or target. It holds back all calls. */
  readonly overall = new Pause();

  readonly #byTarget = new Map<string, TargetPause>();
  #sweepAtSize = 1;

  /** How many runs are waiting for the pause of their target. */
  get waiting(): number {
    return [...this.#byTarget.values()].reduce((sum, { queue }) => sum + queue.size, 0);
  }

  /** Milliseconds that are left of the longest. */
  leftAt(now: number): number {
    const pauses = [...this.#byTarget.values()];
    return pauses.reduce(
      (most, { pause }) => Math.max(most, pause.leftAt(now)),
      this.overall.leftAt(now),
    );
  }

  /** Whether this target's own pause is running. */
  isPausedAt(now: number, target: string | undefined): boolean {
    return target !== undefined && Boolean(this.#byTarget.get(target)?.pause.leftAt(now));
  }

  /** Holds or refuses a run whose target is paused. Gives nothing if it may go on. */
  admit(info: EngineInfo, maxQueue: number): Held {
    const paused = info.target === undefined ? undefined : this.#byTarget.get(info.target);
    return paused && !paused.pause.isOver ? paused.admit(info, maxQueue) : undefined;
  }

  extend(target: string | undefined, millis: number): void {
    if (millis <= 0) return;
    const now = guardTime();
    if (target === undefined) return this.overall.extend(now, millis);
    if (this.#byTarget.size >= this.#sweepAtSize) this.#sweep(now);
    if (!this.#byTarget.has(target)) this.#byTarget.set(target, new TargetPause());
    this.#byTarget.get(target)!.pause.extend(now, millis);
  }

  /** Forgets the pauses that have ended. Doubling the size between sweeps keeps the time linear. */
  #sweep(now: number): void {
    for (const [target, { pause, queue }] of this.#byTarget) {
      if (pause.leftAt(now) === 0 && queue.size === 0) this.#byTarget.delete(target);
    }
    this.#sweepAtSize = 2 * this.#byTarget.size + 1;
  }
}
