const links = new WeakMap<AbortSignal, Link>();

/** What an attempt and the runs inside it, its children, know of each other. */
export class Link {
  /** Whether a child ran out of retries. */
  hasExhaustedChild = false;

  #deadline: number;
  #parent: Link | undefined;
  #signal: AbortSignal | undefined;
  readonly #bans = new Set<{ readonly reason: string }>();

  constructor(deadline: number, parent: Link | undefined) {
    this.#deadline = deadline;
    this.#parent = parent;
  }

  /** The link of the running attempt that owns one of these signals. */
  static behind(signals: readonly AbortSignal[]): Link | undefined {
    let found: Link | undefined;
    for (const signal of signals) found = links.get(signal) ?? found;
    return found;
  }

  /** The time on the clock by which a child's waits must end. */
  get deadline(): number {
    return Math.min(this.#deadline, this.#parent?.deadline ?? Infinity);
  }

  /** Why the attempt must not be repeated, if it must not. */
  get ban(): string | undefined {
    return this.#bans.values().next().value?.reason;
  }

  /** Makes a child of every run that is given this signal. */
  attach(signal: AbortSignal): void {
    links.set((this.#signal = signal), this);
  }

  /** Keeps this attempt and all those around it from being repeated. Returns the way to undo it. */
  banRepeats(reason: string): () => void {
    const ban = { reason };
    const liftAbove = this.#parent?.banRepeats(reason);
    this.#bans.add(ban);
    return () => {
      this.#bans.delete(ban);
      liftAbove?.();
    };
  }

  /** The attempt's own time limits no longer apply, as once a stream has its first item. */
  clearDeadline(): void {
    this.#deadline = Infinity;
  }

  /** The attempt is over, so children that it left running go on by their own rules. */
  close(): void {
    if (this.#signal) links.delete(this.#signal);
    this.clearDeadline();
    this.#parent = undefined;
  }
}
