import { hasMethod } from '../options/objects.js';
import { readOptions } from '../options/read-options.js';
import { readBoolean } from '../options/readers.js';
import { guardTime } from '../runtime/guard-time.js';
import { Members } from './members.js';
import { PoolRoute } from './pool-route.js';
import { readTargets } from './read-targets.js';
import type { Route, RouteOptions } from './route.js';
import { nameOfTarget, type RetryTarget } from './target.js';
import type { Waiter } from './waiters.js';

/** The settings of a {@link TargetPool}. */
export interface TargetPoolOptions {
  /** True: a call starts at the target with the fewest attempts running. Default: the first. */
  balance?: boolean | string | null | undefined;
}

/** One target of a pool as it stood at one moment. */
export interface TargetSnapshot {
  /** False while calls prefer other targets, because of its failures or its hint. */
  readonly isUp: boolean;
  /** The attempts that are running at it. */
  readonly running: number;
}

/** The method with which a pool gives a run its route. */
export const START_ROUTE = Symbol('start route');

/** The method with which a front end reads a pool's names, now and at each update. */
export const WATCH_NAMES = Symbol('watch names');

/** Is given a pool's names. It may throw to refuse them, or else returns what accepts them. */
export type NamesWatcher = (names: readonly string[]) => () => void;

/**
 * As the option `targets`, a list of targets that remembers which are down. That changes only the
 * order in which calls take them. Make one yourself to share, balance or update it.
 */
export class TargetPool<Target = RetryTarget> {
  /** @hidden */
  readonly [Symbol.toStringTag] = 'TargetPool';
  readonly #members: Members;
  readonly #waiters = new Set<Waiter>();
  readonly #watchers: NamesWatcher[] = [];
  readonly #firstNames: readonly string[];

  /** Takes 1 to 1,000 targets, each text, a `URL` or an object with a `name`. */
  constructor(targets: readonly (Target & RetryTarget)[] | string, options?: TargetPoolOptions) {
    const { balance = false } = readOptions('TargetPool', options, { balance: readBoolean });
    this.#members = new Members(balance);
    this.update(targets);
    this.#firstNames = this.#names;
  }

  get #names(): string[] {
    return this.#members.list.map(({ name }) => name);
  }

  /**
   * Replaces the targets, and keeps what is known of the names that stay. Running calls see the new
   * ones at their next attempt. If it throws, nothing has changed.
   */
  update(targets: readonly (Target & RetryTarget)[] | string): void {
    const checked = readTargets('targets', targets);
    const names = checked.map((target) => nameOfTarget(target)!);
    for (const accept of this.#watchers.map((watcher) => watcher(names))) accept();
    this.#members.update(checked);
  }

  /** The state of each target by its name, as for a health endpoint. */
  snapshot(): Record<string, TargetSnapshot> {
    const now = guardTime();
    return Object.fromEntries(
      this.#members.list.map(({ name, health, running }) => [
        name,
        { isUp: health.isUpAt(now), running },
      ]),
    );
  }

  /** @hidden */
  [START_ROUTE](options: RouteOptions): Route {
    return new PoolRoute(this.#members, this.#waiters, options);
  }

  /** @hidden */
  [WATCH_NAMES](watcher: NamesWatcher): void {
    for (const names of [this.#firstNames, this.#names]) watcher(names)();
    this.#watchers.push(watcher);
  }
}

/** Reads the option `targets`. A list becomes a pool of its own. */
export function readPool(_name: string, value: unknown): TargetPool {
  return hasMethod(value, START_ROUTE) ? (value as TargetPool) : new TargetPool(value as string[]);
}
