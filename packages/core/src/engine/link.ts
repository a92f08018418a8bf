import type { RetryContext } from '../api/context.js';
import type { RetryListener } from '../api/listener.js';

const links = new WeakMap<AbortSignal, Link>();
const NONE: readonly Link[] = [];

/**
 * What an attempt or a scope and the runs inside it, its children, know of each other. Once closed,
 * it passes on only what the links around it do.
 */
export class Link {
  /** Whether a run at any depth inside ran out of retries. */
  hasExhaustedChild = false;
  /** The attempt whose link this is, while it is open. */
  attempt: RetryContext | undefined;
  /** The options that a scope adds to each run, while it is open. */
  settings: ScopeSettings | undefined;

  #deadline: number;
  #parents: readonly Link[];
  #isOpen = true;
  #signal: AbortSignal | undefined;
  #bans: Set<{ readonly reason: string }> | undefined;

  constructor(deadline: number, parents: readonly Link[]) {
    this.#deadline = deadline;
    this.#parents = parents;
  }

  /** The links of the running attempts that own these signals, after the ambient one if given. */
  static parentsOf(signals: readonly AbortSignal[], ambient: Link | undefined): readonly Link[] {
    let parents = ambient ? [ambient] : NONE;
    for (const signal of signals) {
      const link = links.get(signal);
      if (link && link !== ambient) parents = [...parents, link];
    }
    return parents;
  }

  /** The time on the clock by which the waits of a child of these links must end. */
  static deadlineOf(parents: readonly Link[]): number {
    let deadline = Infinity;
    for (const link of Link.openAround(parents)) deadline = Math.min(deadline, link.#deadline);
    return deadline;
  }

  /** The open ones among these links and all those around them, nearest first. */
  static openAround(nearest: readonly Link[]): readonly Link[] {
    if (nearest.length === 0) return NONE;
    const found = new Set(nearest);
    for (const link of found) for (const parent of link.#parents) found.add(parent);
    return [...found].filter((link) => link.#isOpen);
  }

  /** The attempt whose link this is, or else the nearest one around it. */
  get nearestAttempt(): RetryContext | undefined {
    return Link.openAround([this]).find(({ attempt }) => attempt)?.attempt;
  }

  /** Why the attempt must not be repeated, if it must not. */
  get ban(): string | undefined {
    return this.#bans?.values().next().value?.reason;
  }

  /** Keeps this attempt and all those around it from being repeated. Returns the undo. */
  banRepeats(reason: string): () => void {
    const [ban, banned] = [{ reason }, Link.openAround([this])];
    for (const link of banned) (link.#bans ??= new Set()).add(ban);
    return () => banned.forEach((link) => link.#bans!.delete(ban));
  }

  /** Makes a child of every run that is given this signal. */
  attach(signal: AbortSignal): void {
    links.set((this.#signal = signal), this);
  }

  /** Changes the link's own deadline. */
  setDeadline(deadline: number): void {
    this.#deadline = deadline;
  }

  /** The work is over, so children that it left running go on without its limits. */
  close(): void {
    if (this.#signal) links.delete(this.#signal);
    this.#isOpen = false;
    // A pooled connection may hold a link for good, and work that starts more work makes a chain.
    this.attempt = this.settings = this.#signal = undefined;
    this.#parents = Link.openAround(this.#parents);
  }
}

/** The options of a scope that are handed to runs. Its timeout is the link's deadline. */
export interface ScopeSettings {
  readonly signal: AbortSignal | undefined;
  readonly drain: AbortSignal | undefined;
  readonly listeners: RetryListener[] | undefined;
  readonly retryNested: boolean | undefined;
}
