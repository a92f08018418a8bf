import { ASK_AGAIN, EXPECT_COST, SUSPEND, type RetryGuard } from '../api/guard.js';
import { networkVerdictOf } from '../failures/network-errors.js';
import { guardTime } from '../runtime/guard-time.js';
import type { RateLimit } from './rate-window.js';
import type { Points } from './shared-quota.js';
import type { Claim } from './wait-queue.js';

/** What one attempt asks of a rate limiter. Its lane is the concurrency limiter that it also needs. */
export interface RateClaim extends Claim {
  readonly target: string | undefined;
  /** Stands for the attempt's run, if it has one. */
  readonly run: object | undefined;
}

/** What a permit needs of its limiter. */
export interface PermitIssuer {
  readonly limit: RateLimit;
  readonly countsCost: boolean;
  isPausedAt(now: number, claim: RateClaim): boolean;
  /** Changes the cost that waits for a slot in the claim's lane. */
  countSuspended(claim: RateClaim, cost: number): void;
  /** The attempt begins. Returns the function that learns from how it ends. */
  begin(now: number, claim: RateClaim): (outcome: RetryGuard.Outcome, error: unknown) => void;
  /** From now on, running attempts may turn out to cost less. */
  expectReports(): void;
  /** There may be more room. */
  serve(): void;
}

/** The room that a rate limiter keeps for one attempt, and then charges it. */
export class RatePermit implements RetryGuard.Permit {
  readonly #issuer: PermitIssuer;
  readonly #claim: RateClaim;
  readonly #points: Points | undefined;
  #state: 'reserved' | 'suspended' | 'started' = 'reserved';
  #startedAt = 0;
  #cost: number;
  #isReported = false;
  #onEnd: ReturnType<PermitIssuer['begin']> | undefined;

  constructor(issuer: PermitIssuer, claim: RateClaim, points: Points | undefined) {
    this.#issuer = issuer;
    this.#claim = claim;
    this.#points = points;
    this.#cost = claim.cost;
    issuer.limit.reserve(claim.cost);
  }

  /** The run must wait for a slot. Whoever holds that slot may need this room for an inner call. */
  [SUSPEND](): void {
    if (this.#state !== 'reserved') return;
    this.#state = 'suspended';
    this.#issuer.limit.unreserve(this.#cost);
    this.#issuer.countSuspended(this.#claim, this.#cost);
    this.#issuer.serve();
  }

  confirm(): RetryGuard.Refusal | undefined {
    const [now, issuer, wasSuspended] = [guardTime(), this.#issuer, this.#state === 'suspended'];
    const isTaken = wasSuspended && issuer.limit.waitAt(now, this.#cost, 0) > 0;
    if (isTaken || this.#points?.hasExpiredAt(now) || issuer.isPausedAt(now, this.#claim)) {
      return ASK_AGAIN;
    }
    this.#start(now);
    if (wasSuspended) issuer.serve();
    return undefined;
  }

  [EXPECT_COST](): void {
    if (this.#issuer.countsCost) this.#issuer.expectReports();
  }

  onCost(cost: number): void {
    if (!this.#issuer.countsCost || this.#state !== 'started') return;
    this.#isReported = true;
    this.#charge(cost);
    this.#issuer.serve();
  }

  settle(outcome: RetryGuard.Outcome, error?: unknown): void {
    const { limit, countsCost } = this.#issuer;
    if (outcome === 'unused') {
      if (this.#state === 'started') limit.cancel(this.#startedAt, this.#cost);
      else this.#release();
      if (countsCost) this.#points?.charge(0);
    } else {
      // A guard of the user's that wraps this one may not pass `confirm` on.
      if (this.#state !== 'started') this.#start(guardTime());
      const isEstimate = countsCost && !this.#isReported && outcome === 'failure';
      if (isEstimate && networkVerdictOf(error) === 'safe') this.#charge(0);
    }
    this.#onEnd?.(outcome, error);
    this.#issuer.serve();
  }

  #start(now: number): void {
    this.#release();
    [this.#state, this.#startedAt] = ['started', now];
    this.#issuer.limit.start(now, this.#cost);
    this.#onEnd = this.#issuer.begin(now, this.#claim);
  }

  #release(): void {
    if (this.#state === 'suspended') this.#issuer.countSuspended(this.#claim, -this.#cost);
    else this.#issuer.limit.unreserve(this.#cost);
  }

  #charge(cost: number): void {
    this.#issuer.limit.adjust(guardTime(), this.#startedAt, cost - this.#cost);
    this.#points?.charge(cost);
    this.#cost = cost;
  }
}
