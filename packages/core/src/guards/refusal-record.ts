/** A run that is refused again is its own cause, if this share of at least so many others passed. */
const OTHERS = { accepted: 0.8, least: 4 };
/** A run's refusals that are further apart than this may belong to different windows of a quota. */
const MAX_GAP = 10_000;

/** What is known of a run that has been refused. */
interface Refused {
  readonly run: object;
  /** The counts at its first refusal. */
  readonly accepted: number;
  readonly refused: number;
  /** How many attempts in a row had been accepted before that. */
  readonly streak: number;
  /** When it was last refused. */
  at: number;
  /** Each takes back what was learned from one of its refusals. */
  readonly undos: (() => void)[];
}

/** Tells the refusals that show a quota from those that say nothing about the rate. */
export class RefusalRecord {
  readonly #runs = new WeakMap<object, Refused>();
  /** The run that has made all the attempts since its first refusal, if one has. */
  #alone: Refused | undefined;
  /** Whether the last such run was always refused, while the calls around it passed. */
  #wasAloneToBlame = false;
  #accepted = 0;
  #streak = 0;
  /** Only the first refusal of each run. */
  #refused = 0;

  countAccepted(run: object | undefined): void {
    const alone = this.#alone;
    this.#alone = undefined;
    if (alone && alone.run === run) this.#wasAloneToBlame = false;
    else if (alone && alone.undos.length > 2 && alone.streak >= OTHERS.least) {
      // A lone caller has given up on a call that was always refused, and its next one has passed.
      this.#takeBack(alone);
      this.#wasAloneToBlame = true;
    }
    this.#accepted++;
    this.#streak++;
  }

  /** Counts a refusal that has been learned from. `undo` takes that back. */
  countRefused(now: number, run: object = {}, undo: () => void): void {
    let known = this.#runs.get(run);
    if (!known) {
      const [accepted, refused, streak] = [this.#accepted, ++this.#refused, this.#streak];
      this.#runs.set(run, (known = { run, accepted, refused, streak, at: now, undos: [] }));
      if (this.#alone) this.#wasAloneToBlame = false;
      this.#alone = this.#alone ? undefined : known;
    }
    this.#streak = 0;
    known.at = now;
    known.undos.push(undo);
  }

  /** Whether this run is refused again while others are accepted. Then nothing of it counts. */
  excuse(now: number, run: object | undefined): boolean {
    const known = run && this.#runs.get(run);
    if (!known || now - known.at > MAX_GAP) return false;
    const accepted = this.#accepted - known.accepted;
    const others = accepted + this.#refused - known.refused;
    const doOthersPass = others >= OTHERS.least && accepted >= OTHERS.accepted * others;
    if (!doOthersPass && !(known === this.#alone && this.#wasAloneToBlame)) return false;
    known.at = now;
    this.#takeBack(known);
    return true;
  }

  #takeBack({ undos }: Refused): void {
    for (const undo of undos.splice(0)) undo();
  }
}
