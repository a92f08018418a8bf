const FAILURES_IN_A_ROW = 3;
/** A target that has succeeded this recently is failing only some kinds of call, and stays up. */
const RECENT = 1000;
const FIRST_PROBE_GAP = 1000;
const MAX_PROBE_GAP = 30_000;

/** Whether one target is up, and if not, when a call may probe it. */
export class Health {
  succeededAt = -Infinity;

  #failures = 0;
  #hintEnd = -Infinity;
  /** When it went down by its failures, or was last probed. Unset while it has not. */
  #probedAt: number | undefined;
  #probeGap = FIRST_PROBE_GAP;

  /** Whether its failures have brought it down, as against a hint. */
  get isFailing(): boolean {
    return this.#probedAt !== undefined;
  }

  isUpAt(now: number): boolean {
    return this.#probedAt === undefined && now >= this.#hintEnd;
  }

  countSuccess(now: number): void {
    this.succeededAt = now;
    this.#failures = 0;
    this.#hintEnd = -Infinity;
    this.#probedAt = undefined;
    this.#probeGap = FIRST_PROBE_GAP;
  }

  /** `hint` is the wait that it has asked for, or 0. */
  countFailure(now: number, hint: number): void {
    this.#hintEnd = Math.max(this.#hintEnd, now + hint);
    const isDown = ++this.#failures >= FAILURES_IN_A_ROW && now - this.succeededAt >= RECENT;
    if (isDown) this.#probedAt ??= now;
  }

  /** Whether this call is the one that probes it. One that cannot move leaves that to others. */
  takeProbe(now: number, canMove: boolean): boolean {
    const gap = canMove ? this.#probeGap : Math.max(MAX_PROBE_GAP, this.#probeGap + RECENT);
    if (now - this.#probedAt! < gap || now < this.#hintEnd) return false;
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
