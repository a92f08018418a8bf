import { ASK_AGAIN, FREE_PERMIT, type EngineInfo, type RetryGuard } from '../api/guard.js';
import { guardTime } from '../runtime/guard-time.js';
import { Pause } from './pause.js';
import { createQueue } from './polling-queue.js';

/** The pause of one origin or target, and the runs that wait it out. */
export class TargetPause {
  readonly pause = new Pause();
  readonly queue = createQueue({ take: () => this.#take() });
  /** The runs that have had their turn since the pause, and are asking the guards again. */
  readonly #passed = new WeakSet<object>();

  /** Milliseconds until a run that comes now may go on, at the least. */
  waitAt(now: number, run: object): number {
    if (this.#passed.has(run)) return this.pause.leftAt(now);
    return Math.max(this.pause.waitAt(now, this.queue.size + 1), 0);
  }

  /** Lets a run go on that did not have to wait. */
  pass(now: number, run: object): void {
    if (!this.#passed.has(run)) this.pause.pass(now, this.queue.size + 1);
  }

  /** Has the run wait without its other permits, which calls to other targets may need. */
  async hold(info: EngineInfo): Promise<RetryGuard.Refusal> {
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
export class TargetPauses {
  readonly #byTarget = new Map<string, TargetPause>();
  #sweepAtSize = 1;

  /** How many runs are waiting one out. */
  get waiting(): number {
    return [...this.#byTarget.values()].reduce((sum, { queue }) => sum + queue.size, 0);
  }

  find(target: string | undefined): TargetPause | undefined {
    const found = this.#byTarget.get(target!);
    return found && !found.pause.isOver ? found : undefined;
  }

  /** Milliseconds that are left of the longest. */
  leftAt(now: number): number {
    return [...this.#byTarget.values()].reduce(
      (most, { pause }) => Math.max(most, pause.leftAt(now)),
      0,
    );
  }

  extend(target: string, now: number, millis: number): void {
    if (millis <= 0) return;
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
