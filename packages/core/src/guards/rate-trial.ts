/** What each success of a trial adds to the rate. */
export const TRIAL_GROWTH = 0.1;
/** After this many successes in a row, the first trial begins. */
const FIRST_STREAK = 10;
/** A trial that is refused within this many steps has met a quota. */
const FEW_STEPS = 5;

/**
 * Says when to try a much higher rate, because calls are being lost to a learned limit that stray
 * refusals may be keeping low. Each trial that meets a quota makes the next wait twice as long.
 */
export class RateTrial {
  #hasLostCalls = false;
  #streakNeeded = FIRST_STREAK;
  #steps = 0;

  /** A call could not wait for its turn. */
  onLostCall(): void {
    this.#hasLostCalls = true;
  }

  /** Counts a success, the last of this many in a row. Returns whether it is a step of a trial. */
  step(streak: number): boolean {
    const isOn = this.#hasLostCalls && streak >= this.#streakNeeded;
    if (isOn) this.#steps++;
    return isOn;
  }

  /** The server has refused an attempt, which ends a trial. */
  onRefusal(): void {
    if (this.#steps > FEW_STEPS) this.#streakNeeded = FIRST_STREAK;
    else if (this.#steps > 0) this.#streakNeeded *= 2;
    this.#steps = 0;
    this.#hasLostCalls = false;
  }
}
