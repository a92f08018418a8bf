/** A falling rate is judged in rounds. One has at least so many cuts, down to this share of its rate. */
const ROUND = { cuts: 4, rate: 0.8 };
/** A round is in vain if under this share is refused. A quota so far below the rate refuses more. */
const MAX_SHARE_IN_VAIN = 0.3;
/** After this many rounds in vain while the rate keeps falling, the refusals are strays. */
const ROUNDS = 2;
/** For how long strays are then ignored. */
const IGNORED_FOR = 120_000;
/** Meanwhile their share may rise by this factor and this much more, as it does by chance. */
const MARGIN = { factor: 1.5, more: 0.05 };
/** Over how many attempts the recent share of refusals is taken. */
const RECENT_ATTEMPTS = 100;

interface Round {
  readonly fromRate: number;
  accepted: number;
  refused: number;
  cuts: number;
}

/** Finds out when a server refuses some attempts at any rate, so that no limit would help. */
export class StrayRefusals {
  #recentShare = 0;
  #round: Round | undefined;
  /** The share of refusals in each of the latest rounds that were in vain. */
  #sharesInVain: number[] = [];
  #ignored = { share: 0, until: -Infinity };

  countAccepted(): void {
    this.#recentShare -= this.#recentShare / RECENT_ATTEMPTS;
    if (this.#round) this.#round.accepted++;
  }

  /** Counts a refusal. Returns whether it is one of the known strays. */
  countRefused(now: number): boolean {
    const isStray = now < this.#ignored.until && this.#recentShare <= this.#ignored.share;
    this.#recentShare += (1 - this.#recentShare) / RECENT_ATTEMPTS;
    if (this.#round) this.#round.refused++;
    if (!isStray) this.#ignored.until = -Infinity;
    return isStray;
  }

  /** A refusal has cut the limit to this rate. Returns whether the limit has proved useless. */
  countCut(now: number, rate: number): boolean {
    const round = this.#round;
    if (round && rate < round.fromRate) {
      if (++round.cuts < ROUND.cuts || rate >= ROUND.rate * round.fromRate) return false;
      const share = round.refused / (round.refused + round.accepted);
      if (share < MAX_SHARE_IN_VAIN) this.#sharesInVain.push(share);
    } else {
      this.#sharesInVain = [];
    }
    this.#round = { fromRate: rate, accepted: 0, refused: 0, cuts: 0 };
    if (this.#sharesInVain.length < ROUNDS) return false;
    const share = this.#sharesInVain.reduce((sum, each) => sum + each) / ROUNDS;
    this.#ignored = { share: MARGIN.factor * share + MARGIN.more, until: now + IGNORED_FOR };
    return true;
  }

  /** The limit is gone. The rounds begin again with the next. */
  onLimitEnd(): void {
    [this.#round, this.#sharesInVain] = [undefined, []];
  }
}
