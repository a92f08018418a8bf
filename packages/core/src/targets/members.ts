import { guardTime } from '../runtime/guard-time.js';
import { Health } from './health.js';
import { nameOfTarget, type RetryTarget } from './target.js';

/** While all targets are down, a long queue must not go to one of them for longer than this. */
const CHOOSE_AGAIN_AFTER = 5000;

/** One target of a pool, with what is known of it. */
export interface Member {
  readonly name: string;
  readonly health: Health;
  target: RetryTarget;
  /** Its place in the list. */
  index: number;
  /** The attempts that are running at it. */
  running: number;
}

/** The targets of one pool, and the order in which calls prefer them. */
export class Members {
  readonly isBalanced: boolean;

  #list: readonly Member[] = [];
  #byName = new Map<string, Member>();
  /** Those that may be due for a probe, so that a healthy pool is not searched. */
  readonly #failing = new Set<Member>();
  /** Under `balance`: the place of the target whose turn is next. */
  #turn = 0;
  /** When a failure last made waiting calls choose again. */
  #outdatedAt = -Infinity;

  constructor(isBalanced: boolean) {
    this.isBalanced = isBalanced;
  }

  get list(): readonly Member[] {
    return this.#list;
  }

  find(name: string | undefined): Member | undefined {
    return this.#byName.get(name!);
  }

  /** Replaces the list, and keeps what is known of the names that stay. */
  update(targets: readonly RetryTarget[]): void {
    this.#list = targets.map((target, index) => {
      const name = nameOfTarget(target)!;
      const member = this.find(name) ?? { name, health: new Health(), running: 0 };
      return Object.assign(member, { target, index });
    });
    this.#byName = new Map(this.#list.map((member) => [member.name, member]));
  }

  /** Returns whether the calls that wait for a target that is down should now choose again. */
  countFailure(member: Member, hint: number): boolean {
    const [now, { health }] = [guardTime(), member];
    const wasUp = health.isUpAt(now);
    health.countFailure(now, hint);
    if (health.isFailing) this.#failing.add(member);
    const isOverdue = now - this.#outdatedAt >= CHOOSE_AGAIN_AFTER && !this.#findBestUp(0, now);
    const isOutdated = wasUp ? !health.isUpAt(now) : isOverdue;
    if (isOutdated) this.#outdatedAt = now;
    return isOutdated;
  }

  /** All of them, as a call prefers them whose list begins with the target named `first`. */
  inOrder(first: string | undefined): Member[] {
    const offset = this.#offsetOf(first);
    const members = [...this.#list.slice(offset), ...this.#list.slice(0, offset)];
    return this.isBalanced ? members.sort((a, b) => a.running - b.running) : members;
  }

  /** Where a new call starts: at a target that it probes, or else at the best one. */
  chooseStart(first: string | undefined, canMove: boolean): Member {
    const [now, offset, { length }] = [guardTime(), this.#offsetOf(first), this.#list];
    const up = this.#findBestUp(offset, now);
    if (!up) return this.#chooseAmongDown(first, now);
    const placeOf = ({ index }: Member): number => (index + length - offset) % length;
    for (const member of this.#failing) {
      const { health, name } = member;
      if (!health.isFailing || this.find(name) !== member) this.#failing.delete(member);
      else if (!this.isBalanced && placeOf(member) > placeOf(up)) health.passOver(now);
      else if (health.takeProbe(now, canMove)) return member;
    }
    return up;
  }

  /** Of two targets that are down, the one that succeeded last comes first, unless load is spread. */
  compareDown({ health: a }: Member, { health: b }: Member): number {
    return this.isBalanced ? 0 : b.succeededAt - a.succeededAt || 0;
  }

  /** An attempt begins at this target. */
  begin(member: Member): void {
    member.running++;
    this.#turn = member.index + 1;
  }

  /**
   * While all are down a probe risks little, so any call makes one, and the gaps stay short. They
   * count from real failures, since a guard may refuse or hold the call that was chosen to probe.
   */
  #chooseAmongDown(first: string | undefined, now: number): Member {
    const members = this.inOrder(first);
    const [probed] = members
      .filter(({ health, running }) => running === 0 && health.mayBeBackAt(now))
      .sort((a, b) => a.health.failedAt - b.health.failedAt);
    return probed ?? members.reduce((a, b) => (this.compareDown(b, a) < 0 ? b : a));
  }

  /** The first of {@link inOrder} that is up, found without sorting. */
  #findBestUp(offset: number, now: number): Member | undefined {
    const list = this.#list;
    let best: Member | undefined;
    let fewest = Infinity;
    for (let at = offset; at < offset + list.length; at++) {
      const member = list[at < list.length ? at : at - list.length]!;
      if (member.running >= fewest || !member.health.isUpAt(now)) continue;
      [best, fewest] = [member, member.running];
      if (!this.isBalanced || fewest === 0) break;
    }
    return best;
  }

  #offsetOf(first: string | undefined): number {
    return this.isBalanced ? this.#turn % this.#list.length : (this.find(first)?.index ?? 0);
  }
}
