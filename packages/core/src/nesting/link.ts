import type { RetryContext } from '../api/context.js';
import type { Bans } from './bans.js';
import type { GiveUps } from './give-ups.js';

/** The attempts and scopes that a run is inside of. */
export interface Surroundings {
  /** The run keeps to their time limits, and tells them if it gives up. */
  readonly parents: readonly Link[];
  /** Those whose retry would resend its requests: `parents`, and the attempt on the call stack. */
  readonly callers: readonly Link[];
}

/** The time on the clock by which the runs inside an attempt or scope must have ended their waits. */
export interface TimeLimit {
  /** None if there is no limit. */
  readonly owner?: 'attempt' | 'scope';
  readonly deadline: number;
  isLifted: boolean;
}

const NO_LIMIT: TimeLimit = { deadline: Infinity, isLifted: false };

/** Connects an attempt or scope with the runs inside it, until it is closed. */
export class Link implements Surroundings {
  parents: readonly Link[];
  callers: readonly Link[];
  isOpen = true;
  /** The context of the attempt, while the link is open. A scope has none. */
  context: RetryContext | undefined;
  /** The bans on the attempt's run. A scope has none. */
  bans: Bans | undefined;
  /** The runs inside that have given up, once there is one. */
  giveUps: GiveUps | undefined;
  /** Called before code inside sends an unkeyed request. It may throw to prevent that. */
  beforeUnkeyedRequest: (() => void) | undefined;

  readonly #ownLimit: TimeLimit;
  /** Cached, so that a run at any depth finds its deadline in constant time. */
  #earliestLimit: TimeLimit;

  constructor(owner: 'attempt' | 'scope', deadline: number, { parents, callers }: Surroundings) {
    this.parents = parents;
    this.callers = callers;
    this.#ownLimit = { owner, deadline, isLifted: false };
    this.#earliestLimit = earliest([this.#ownLimit, ...parents.map((link) => link.limit)]);
  }

  /** The earliest of its own limit and those around it. */
  get limit(): TimeLimit {
    if (this.#earliestLimit.isLifted) {
      const around = walkOutwards([this], 'parents', () => false);
      this.#earliestLimit = earliest(around.map((link) => link.#ownLimit));
    }
    return this.#earliestLimit;
  }

  /** Removes this link's own deadline. The deadlines of the links around it still apply. */
  liftDeadline(): void {
    this.#ownLimit.isLifted = true;
  }

  /** The work is over. Runs that it left going belong to the links around it from now on. */
  close(): void {
    this.isOpen = false;
    this.liftDeadline();
    // Drop all references, since a pooled connection may hold this link for ever.
    this.context = this.giveUps = undefined;
    this.parents = nearestOpen(this.parents, 'parents');
    this.callers = nearestOpen(this.callers, 'callers');
  }
}

/** These links and those around them, nearest first, up to and including any that `isLast`. */
export function walkOutwards(
  links: readonly Link[],
  along: keyof Surroundings,
  isLast: (link: Link) => boolean,
): Link[] {
  const found = new Set(links);
  for (const link of found) {
    if (!isLast(link)) for (const outer of link[along]) found.add(outer);
  }
  return [...found];
}

/** These links, with each closed one replaced by the open ones around it. */
export function nearestOpen(links: readonly Link[], along: keyof Surroundings): readonly Link[] {
  const isOpen = (link: Link): boolean => link.isOpen;
  return links.every(isOpen) ? links : walkOutwards(links, along, isOpen).filter(isOpen);
}

/** The nearest open attempts at or around these links, and the open scopes on the way to them. */
export function linksUpToAttempts(links: readonly Link[]): Link[] {
  const isOpenAttempt = (link: Link): boolean => link.context !== undefined;
  return walkOutwards(links, 'parents', isOpenAttempt).filter((link) => link.isOpen);
}

/** The earliest limit of these links. */
export function earliestLimitOf(links: readonly Link[]): TimeLimit {
  return links.length === 0 ? NO_LIMIT : earliest(links.map((link) => link.limit));
}

function earliest(limits: readonly TimeLimit[]): TimeLimit {
  return limits.reduce(
    (first, limit) => (!limit.isLifted && limit.deadline < first.deadline ? limit : first),
    NO_LIMIT,
  );
}
