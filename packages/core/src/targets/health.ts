const FAILURES_IN_A_ROW = 3;
/** A target that has succeeded this recently is failing only some kinds of call, and stays up. */
const RECENT = 1000;
const FIRST_PROBE_GAP = 1000;
const MAX_PROBE_GAP = 30_000;
/** Of the calls that cannot move, at most one in this many is lost to a probe. */
const CALLS_PER_PROBE = 20;
/** One hint must not keep calls from a target for hours, since the others may serve them worse. */
const MAX_HINT = 300_000;

/** Whether one target is up, and if not, when a call may probe it. */
export class Health {
  succeededAt = -Infinity;
  failedAt = -Infinity;

  #failures = 0;
  #hintEnd = -Infinity;
  /** When it went down by its failures, or was last probed. Unset while it has not. */
  #probedAt: number | undefined;
  #probeGap = FIRST_PROBE_GAP;
  /** How many calls that cannot move are to pass it before one of them may probe it again. */
  #callsToSpare = 0;

  /** Whether its failures have brought it down, as against a hint. */
  get isFailing(): boolean {
    return this.#probedAt !== undefined;
  }

  /** Whether it has sent a hint since its last success. */
  get hasHinted(): boolean {
    return this.#hintEnd > -Infinity;
  }

  isUpAt(now: number): boolean {
    return this.#probedAt === undefined && !this.isHintingAt(now);
  }

  /** Whether the wait that it has asked for is still running. */
  isHintingAt(now: number): boolean {
    return now < this.#hintEnd;
  }

  /** Whether it may be back, for all that is known: it has not failed in the last second. */
  mayBeBackAt(now: number): boolean {
    return now - this.failedAt >= RECENT && !this.isHintingAt(now);
  }

  countSuccess(now: number): void {
    this.succeededAt = now;
    this.#failures = 0;
    this.#hintEnd = -Infinity;
    this.#probedAt = undefined;
    this.#probeGap = FIRST_PROBE_GAP;
    this.#callsToSpare = 0;
  }

  /** `hint` is the wait that it has asked for, or 0. */
  countFailure(now: number, hint: number): void {
    this.failedAt = now;
    if (hint > 0) this.#hintEnd = Math.max(this.#hintEnd, now + Math.min(hint, MAX_HINT));
    const isDown = ++this.#failures >= FAILURES_IN_A_ROW && now - this.succeededAt >= RECENT;
    if (isDown) this.#probedAt ??= now;
  }

  /** Whether this call is the one that probes it. One that cannot move leaves that to others. */
  takeProbe(now: number, canMove: boolean): boolean {
    if (!canMove && --this.#callsToSpare > 0) return false;
    const gap = canMove ? this.#probeGap : Math.max(MAX_PROBE_GAP, this.#probeGap + RECENT);
    if (now - this.#probedAt! < gap || this.isHintingAt(now)) return false;
    if (!canMove) this.#callsToSpare = CALLS_PER_PROBE;
    this.#probedAt = now;
    this.#probeGap = Math.min(2 * this.#probeGap, MAX_PROBE_GAP);
    return true;
  }

  /**
   * A call did not need it. Probing a backup could lose a call that the first target would serve,
   * so after a while it counts as up again, until its next failure.
   */
  passOver(now: number): void {
    if (now - this.#probedAt! >= MAX_PROBE_GAP) this.#probedAt = undefined;
  }
}
