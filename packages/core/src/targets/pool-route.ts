import { guardTime } from '../runtime/guard-time.js';
import { isUnusable, isWorking } from './faults.js';
import type { Member, Members } from './members.js';
import type { Failure, Offers, OtherTargets, Route, RouteOptions } from './route.js';
import { Waiter } from './waiters.js';

const MAX_FREE_MOVES = 5;

/** What one run has met at one target. */
interface Visits {
  tries: number;
  firstFailedAt: number;
  /** On the run's clock. */
  hintEnd: number;
  /** Whether its hint is too long for the run. */
  isTooLate: boolean;
  isUnusable: boolean;
}

const UNTRIED: Readonly<Visits> = {
  tries: 0,
  firstFailedAt: Infinity,
  hintEnd: -Infinity,
  isTooLate: false,
  isUnusable: false,
};

/** Chooses the target of each attempt of one run. What is down comes last, and is never left out. */
export class PoolRoute implements Route {
  readonly #members: Members;
  readonly #waiters: Set<Waiter>;
  readonly #options: RouteOptions;
  /** Set if the run must stay at one target. */
  readonly #only: Member | undefined;
  readonly #visits = new Map<Member, Visits>();
  #start: Member | undefined;
  #next: 'start' | 'move' | 'last move' | 'retry' | 'retry, after a refused move' = 'start';
  #lastMove: Member | undefined;
  #freeMoves = 0;
  #wakesAt = -Infinity;
  /** The one retry that goes to a target that is down, though another is up. */
  #detour: 'not made' | 'just made' | 'made' = 'not made';

  constructor(members: Members, waiters: Set<Waiter>, options: RouteOptions, only?: Member) {
    this.#members = members;
    this.#waiters = waiters;
    this.#options = options;
    this.#only = only;
  }

  get start(): Member {
    const [members, { begunAt, first, canMove }] = [this.#members, this.#options];
    if (this.#start && !this.includes(this.#start)) this.#start = undefined;
    return (this.#start ??= members.find(begunAt) ?? members.chooseStart(first, canMove));
  }

  get isMoving(): boolean {
    return this.#next === 'move' || this.#next === 'last move';
  }

  get #now(): number {
    // A timer may fire a little early.
    return Math.max(this.#options.clock.now, this.#wakesAt);
  }

  choices(): Member[][] {
    const [up, down] = this.#sort();
    const isUntried = (member: Member): boolean => !this.#visits.has(member);
    if (this.#next === 'move') return [up.filter(isUntried)];
    if (this.#next === 'last move') return [[this.#lastMove!]];
    const mayDetour = this.#detour === 'not made' && !up.some(isUntried);
    const head = this.#next === 'start' ? this.start : mayDetour && down.find(isUntried);
    const [best, rest] = up.length > 0 ? [up, down] : [down, []];
    if (!head) return [best, rest];
    return [[head, ...without(best, head)], without(rest, head)];
  }

  hedgeChoices(slow: Member): Member[] {
    const others = without(this.#sort()[0], slow);
    return others.length > 0 ? others : [slow];
  }

  includes(member: Member): boolean {
    return member === (this.#only ?? this.#members.find(member.name));
  }

  isUp(member: Member, now = guardTime()): boolean {
    return member.health.isUpAt(now) && this.waitFor(member) === 0;
  }

  waitFor(member: Member): number {
    const { hintEnd } = this.#visitsOf(member);
    return hintEnd === -Infinity ? 0 : Math.max(Math.ceil(hintEnd - this.#now), 0);
  }

  countWait(millis: number): void {
    this.#wakesAt = this.#now + millis;
  }

  awaitOffers(queuedAt: Member): Offers {
    const choices = this.choices().flat();
    const triesAt = (member: Member): number => this.#visitsOf(member).tries;
    // A target that has gone down ends its attempts quickly, and must not take all the waiters.
    const isWorse = (member: Member): boolean =>
      !this.isUp(member) && (this.isUp(queuedAt) || triesAt(member) > triesAt(queuedAt));
    // If the run has to choose again, it does so by what is known then.
    this.#start = undefined;
    return new Waiter(
      this.#waiters,
      queuedAt,
      (member) => choices.includes(member) && this.waitFor(member) === 0 && !isWorse(member),
    );
  }

  begin(member: Member): void {
    const isRetry = this.#next !== 'start' && !this.isMoving;
    if (this.#detour === 'just made') this.#detour = 'made';
    if (isRetry && this.#detour === 'not made' && !this.isUp(member) && this.#sort()[0][0]) {
      this.#detour = 'just made';
    }
    if (this.isMoving) this.#freeMoves++;
    this.#next = 'retry';
    this.#visit(member).tries++;
    this.#members.begin(member);
  }

  countSuccess({ health }: Member): void {
    const hasBeenDown = health.isFailing || health.hasHinted;
    health.countSuccess(guardTime());
    if (hasBeenDown) this.#wakeWaiters();
  }

  countFailure(member: Member, { error, isRetryable, hint }: Failure): OtherTargets | undefined {
    const visits = this.#visit(member);
    const isOut = isUnusable(error);
    const works = isRetryable || isOut ? false : isWorking(error);
    if (works) this.countSuccess(member);
    if (works === false) this.#countAgainst(member, hint);
    visits.firstFailedAt = Math.min(visits.firstFailedAt, guardTime());
    visits.hintEnd = hint > 0 ? this.#now + hint : -Infinity;
    visits.isUnusable = isOut && this.#hasOther(member);
    return works === false ? this.#othersThan(member, isRetryable) : undefined;
  }

  countLoss(member: Member): void {
    this.#countAgainst(member, 0);
  }

  end(member: Member): void {
    member.running--;
    Waiter.offer(this.#waiters, member);
  }

  excuses(member: Member, error: unknown): boolean {
    const members = this.#members;
    const isBackup = !members.isBalanced && member !== members.inOrder(this.#options.first)[0];
    return isBackup && isUnusable(error) && this.#hasOther(member);
  }

  planMove(): boolean {
    const mayMove = this.#next === 'retry' && this.#freeMoves < MAX_FREE_MOVES;
    if (mayMove && this.#sort()[0].some((member) => !this.#visits.has(member))) this.#next = 'move';
    return this.isMoving;
  }

  planLastMove(isTooLong: (wait: number) => boolean): boolean {
    if (this.#lastMove || this.#freeMoves >= MAX_FREE_MOVES) return false;
    this.#lastMove = this.#usable().find(
      (member) => this.#hasLostRetry(member) && !isTooLong(this.waitFor(member)),
    );
    if (this.#lastMove) this.#next = 'last move';
    return this.isMoving;
  }

  cancelMove(): boolean {
    if (!this.isMoving) return false;
    this.#next = 'retry, after a refused move';
    return true;
  }

  planRetry(delay: number, isTooLong: (wait: number) => boolean): number {
    const waitOf = (member: Member): number => Math.max(delay, this.waitFor(member));
    for (const [member, visits] of this.#visits) visits.isTooLate = isTooLong(waitOf(member));
    return Math.min(...this.#usable().map(waitOf));
  }

  stayAt(member: Member, clock: RouteOptions['clock']): Route {
    const route = new PoolRoute(this.#members, this.#waiters, { ...this.#options, clock }, member);
    route.#next = 'retry';
    return route;
  }

  #countAgainst(member: Member, hint: number): void {
    if (this.#members.countFailure(member, hint)) this.#wakeWaiters();
  }

  #othersThan(member: Member, isRetryable: boolean): OtherTargets {
    const [[up], now] = [this.#sort(), guardTime()];
    const mayMove =
      isRetryable && this.#options.canMove && up.some((other) => !this.#visits.has(other));
    const others = without(this.#usable(), member).filter(({ health }) => !health.isHintingAt(now));
    return {
      hasAlternative: this.isUp(member) ? mayMove : up.length > 0,
      failedSince: Math.min(...others.map(({ health }) => health.failedAt)),
      wakeWaiters: () => this.#wakeWaiters(),
    };
  }

  #wakeWaiters(): void {
    if (this.#members.list.length > 1) Waiter.wake(this.#waiters, guardTime());
  }

  /** The targets that are up and those that are down, each with the least tried first. */
  #sort(): [up: Member[], down: Member[]] {
    const members = this.#usable().filter((member) => !this.#visitsOf(member).isTooLate);
    const byTries = (a: Member, b: Member): number =>
      this.#visitsOf(a).tries - this.#visitsOf(b).tries;
    // One that has said when to come back is more likely to serve than one that has only failed.
    const rankOf = (member: Member): number => {
      const { tries, hintEnd } = this.#visitsOf(member);
      return hintEnd > -Infinity ? 0.5 : tries;
    };
    const byChance = (a: Member, b: Member): number =>
      rankOf(a) - rankOf(b) || this.waitFor(a) - this.waitFor(b) || this.#members.compareDown(a, b);
    const now = guardTime();
    return [
      members.filter((member) => this.isUp(member, now)).sort(byTries),
      members.filter((member) => !this.isUp(member, now)).sort(byChance),
    ];
  }

  /** The pool's present targets, in order, without those that have refused the caller. */
  #usable(): Member[] {
    const all = this.#only ? [this.#only] : this.#members.inOrder(this.#options.first);
    const usable = all.filter((member) => !this.#visitsOf(member).isUnusable);
    return usable.length > 0 ? usable : all;
  }

  /** Whether retries that this target would probably have served were spent on others. */
  #hasLostRetry(member: Member): boolean {
    const { tries, hintEnd, firstFailedAt } = this.#visitsOf(member);
    if (tries === 0 ? member.health.hasHinted : tries === 1 && hintEnd > -Infinity) return true;
    const hasServedOthers = member.health.succeededAt > firstFailedAt;
    const wasLeft = this.#detour === 'just made' || (this.#detour === 'made' && hasServedOthers);
    return wasLeft && this.isUp(member);
  }

  #hasOther(member: Member): boolean {
    return this.#usable().some((other) => other !== member);
  }

  #visitsOf(member: Member): Readonly<Visits> {
    return this.#visits.get(member) ?? UNTRIED;
  }

  #visit(member: Member): Visits {
    const visits = this.#visits.get(member) ?? { ...UNTRIED };
    this.#visits.set(member, visits);
    return visits;
  }
}

function without(members: readonly Member[], unwanted: Member): Member[] {
  return members.filter((member) => member !== unwanted);
}
