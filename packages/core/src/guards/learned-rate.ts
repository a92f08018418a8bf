import { RateTrial, TRIAL_GROWTH } from './rate-trial.js';
import type { RateLimit } from './rate-window.js';
import { RefusalRecord } from './refusal-record.js';
import { StrayRefusals } from './stray-refusals.js';
import { WindowCounter } from './window-counter.js';

/** How long accepted attempts are remembered, and how long an unneeded limit is kept. */
const MEMORY = 60_000;
/** A limit that has drawn no refusal for this long is forgotten, though calls still wait for it. */
const MAX_UNTESTED = 120_000;
/** While calls wait, each success raises the rate by this share, until the limit has been met. */
const FIRST_GROWTH = 0.05;
/** The most that a success adds later. It doubles every `DOUBLING_SUCCESSES` without a refusal. */
const GROWTH = 0.005;
const DOUBLING_SUCCESSES = 30;
/** Bounds on growth per second. They are lower with hints, since each refusal pauses all calls. */
const PACE = { perSecond: 0.005, doublingMillis: 2000 };
const PACE_WITH_HINTS = { perSecond: 0.001, doublingMillis: 5000 };
/** A refusal multiplies the rate by a factor between these two. */
const DECREASE = { least: 0.95, most: 0.8 };
/** After this many successes in a row, the rate counts as near the limit. */
const STREAK = 10;
/** While nothing is accepted, the gap between single attempts doubles up to this. */
const MAX_PROBE_GAP = 8000;
/** Long gaps save the retries of calls that wait. Calls that cannot wait are better sent. */
const MAX_PROBE_GAP_WITH_LOSSES = 1000;
/** At a high rate the gaps are finer than timers, so attempts may catch up by this many ms. */
const MAX_CATCH_UP = 5;

/** An attempt that has begun. */
export interface Started {
  readonly at: number;
  readonly cost: number;
  /** Its place in the order of attempts. */
  readonly number: number;
  /** Stands for its run, if it has one. */
  readonly run: object | undefined;
  /** Takes it out of the count of accepted ones. */
  readonly takeBack: () => void;
}

/**
 * A limit that is found from the server's refusals. Until the first, it holds nothing back. From
 * then on it spaces attempts evenly, lowers the rate at a refusal, and raises it while calls wait.
 */
export class LearnedRate implements RateLimit {
  rate = Infinity;

  /** The cost of the attempts that began lately, less that of the refused ones. */
  readonly #accepted = new WindowCounter(MEMORY, 'late');
  readonly #refusals = new RefusalRecord();
  readonly #strays = new StrayRefusals();
  #trial = new RateTrial();
  /** What is known: nothing, too little to go by, the refusals of one burst, or a limit that holds. */
  #stage: 'none' | 'guess' | 'burst' | 'limit' = 'none';
  #nextAt = -Infinity;
  #lastStartAt = -Infinity;
  #reservedCost = 0;
  #started = 0;
  #lastRefused = -1;
  /** When the rate was last lowered. Attempts that began before say nothing about the new one. */
  #loweredAt = -Infinity;
  #refusedAt = -Infinity;
  #neededAt = -Infinity;
  #successes = 0;
  #pace = PACE;
  /** The gap between attempts while they are all refused, or else 0. */
  #probeGap = 0;

  hasRoomFor(): boolean {
    return this.rate === Infinity;
  }

  isIdleAt(now: number): boolean {
    const isStale = now - this.#neededAt >= MEMORY || now - this.#refusedAt >= MAX_UNTESTED;
    if (isStale && now >= this.#nextAt) this.#forget();
    return this.rate === Infinity;
  }

  waitAt(now: number, cost: number, ahead: number): number {
    if (this.isIdleAt(now)) return 0;
    // A guess doubles with each success, so a long queue may not mean a long wait.
    const queued = this.#stage === 'guess' ? Math.min(ahead, cost) : ahead;
    const wait = Math.max(this.#nextAt - now, 0) + this.#gapAfter(this.#reservedCost + queued);
    if (wait > 0) this.#neededAt = now;
    return wait;
  }

  reserve(cost: number): void {
    this.#reservedCost += cost;
  }

  unreserve(cost: number): void {
    this.#reservedCost -= cost;
  }

  start(now: number, cost: number): void {
    if (this.rate === Infinity) return;
    const due = Math.max(this.#nextAt, now - MAX_CATCH_UP);
    this.#lastStartAt = now;
    this.#nextAt = due + Math.max(this.#gapAfter(cost), this.#probeGap);
  }

  /** The gap after it stays, which is short. */
  cancel(): void {}

  adjust(_now: number, _startedAt: number, change: number): void {
    this.#nextAt += this.#gapAfter(change);
  }

  /** Counts an attempt as accepted, until it turns out to be refused. */
  count(at: number, cost: number, run: object | undefined): Started {
    return { at, cost, number: ++this.#started, run, takeBack: this.#accepted.add(at, cost) };
  }

  /** A call could not wait for its turn. */
  onLostCall(): void {
    this.#trial.onLostCall();
    if (this.#stage !== 'guess') return;
    this.#nextAt = Math.min(this.#nextAt, this.#lastStartAt + MAX_PROBE_GAP_WITH_LOSSES);
  }

  /** The server has refused this attempt. Returns false if that says nothing about other calls. */
  onRefusal(now: number, started: Started, hasHint: boolean): boolean {
    started.takeBack();
    if (this.#refusals.excuse(now, started.run)) return false;
    // A hint is the server's word that it has a limit.
    if (!hasHint && this.#strays.countRefused(now)) return false;
    this.isIdleAt(now);
    const before = this.rate;
    this.#learn(now, started, hasHint);
    const factor = before / this.rate;
    this.#refusals.countRefused(now, started.run, () => this.#takeBackCut(factor));
    return true;
  }

  #learn(now: number, { at, cost, number }: Started, hasHint: boolean): void {
    const isInARow = number === this.#lastRefused + 1;
    const span = Math.max(this.#accepted.spanAt(now), 1000);
    const accepted = (this.#accepted.totalAt(now) * 1000) / span;
    const unit = Math.max(cost, 1);
    const isNews = this.#stage === 'none' || at > this.#loweredAt;
    this.#lastRefused = Math.max(number, this.#lastRefused);
    this.#neededAt = this.#refusedAt = now;

    if (this.#stage === 'none') {
      this.#stage = 'guess';
      if (accepted > 0) this.rate = Math.max(accepted, unit);
      this.#loweredAt = now;
      this.#successes = 0;
    } else if (isNews) {
      this.#lower(now, accepted, unit, isInARow, hasHint);
    } else if (this.#stage !== 'limit') {
      this.#stage = 'burst';
      this.rate = Math.max(accepted, unit);
    }
    // A server that accepts nothing, or refuses some of the very first attempts, has shown no rate.
    if (accepted === 0 || this.#lastRefused <= STREAK / 2) this.#stage = 'guess';
    const mayBeStray = isNews && !isInARow && !hasHint;
    if (mayBeStray && this.#strays.countCut(now, this.rate)) this.#forget();
  }

  #takeBackCut(factor: number): void {
    if (factor > 1) this.rate *= factor;
    if (this.rate === Infinity) this.#forget();
    else this.#probeGap = 0;
  }

  /** The attempt has ended without being throttled. */
  onOtherEnd(
    now: number,
    { at, cost, run }: Started,
    isSuccess: boolean,
    hasWaiters: boolean,
  ): void {
    this.#refusals.countAccepted(run);
    this.#strays.countAccepted();
    if (at < this.#loweredAt || this.#stage === 'none') return;
    if (this.#probeGap > 0) this.#stopProbing(now, cost);
    if (!isSuccess) return;
    this.#successes++;
    if (this.#stage === 'guess' && this.#successes >= STREAK) this.#forget();
    else if (this.#stage === 'guess') this.rate *= 2;
    else if (this.#trial.step(this.#successes)) this.rate *= 1 + TRIAL_GROWTH;
    else if (hasWaiters || this.#hasDelayed(at, cost)) {
      this.rate *= 1 + Math.min(this.#growth(now, cost), 1);
    }
  }

  /** Whether a known limit has delayed the attempt that began then. A lone caller has no queue. */
  #hasDelayed(at: number, cost: number): boolean {
    return this.#stage === 'limit' && this.#neededAt > at - this.#gapAfter(cost);
  }

  #stopProbing(now: number, cost: number): void {
    if (this.#stage === 'guess') this.rate = Math.max(this.rate, cost);
    this.#probeGap = 0;
    this.#nextAt = Math.min(this.#nextAt, now + this.#gapAfter(cost));
  }

  #lower(now: number, accepted: number, cost: number, isInARow: boolean, hasHint: boolean): void {
    const rate = this.rate < Infinity ? this.rate : cost;
    const isNear = this.#successes >= STREAK;
    const most = rate * DECREASE.least;
    this.rate = isNear ? most : Math.max(Math.min(accepted, most), rate * DECREASE.most);
    this.rate = Math.max(this.rate, (cost * 1000) / MEMORY);
    this.#stage = 'limit';
    this.#pace = hasHint ? PACE_WITH_HINTS : PACE;
    this.#loweredAt = now;
    this.#successes = 0;
    this.#trial.onRefusal();
    if (!isInARow) return;
    this.#probeGap = Math.min(2 * Math.max(this.#probeGap, (cost * 1000) / rate), MAX_PROBE_GAP);
    this.#nextAt = now + Math.max(this.#probeGap, this.#gapAfter(cost));
  }

  #growth(now: number, cost: number): number {
    if (this.#stage === 'burst') return FIRST_GROWTH;
    const bySuccesses = this.#successes / DOUBLING_SUCCESSES;
    const doublings = Math.min(bySuccesses, (now - this.#loweredAt) / this.#pace.doublingMillis);
    return Math.min(GROWTH, (this.#pace.perSecond * cost) / this.rate) * 2 ** doublings;
  }

  #gapAfter(cost: number): number {
    return (cost * 1000) / this.rate;
  }

  #forget(): void {
    this.rate = Infinity;
    this.#stage = 'none';
    this.#strays.onLimitEnd();
    this.#trial = new RateTrial();
    this.#probeGap = 0;
  }
}
