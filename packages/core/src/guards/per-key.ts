import {
  isRefusal,
  EXPECT_COST,
  PROGRESS,
  RANK,
  rankOf,
  SUSPEND,
  TARGET_FAILED,
  type OwnPermit,
  type Rank,
  type RetryGuard,
} from '../api/guard.js';
import { readGuard } from '../engine/plan/options.js';
import { readOptions } from '../options/read-options.js';
import { readFunction, readPositiveCount, type NumberInput } from '../options/readers.js';
import { isThenable } from '../runtime/promises.js';
import { keyedRank } from './ranks.js';
import { SpareGuards, type Spare } from './spare-guards.js';

/** The options of {@link perKey} and {@link perTarget}. */
export interface PerKeyOptions {
  /** The most guards that are kept, unless more are in use or limiting a rate. Default: 1,000. */
  maxKeys?: NumberInput | undefined;
}

/** A guard that hands each run to the guard of its `key`. */
export interface KeyedGuard<G extends RetryGuard> extends RetryGuard {
  /** How many guards it holds. */
  readonly size: number;
  /** Each key with its guard. */
  entries(): [key: string, guard: G][];
  /** The snapshot of each key's guard, as for a health endpoint. */
  snapshot(): Record<string, G extends { snapshot(): infer Snapshot } ? Snapshot : undefined>;
}

interface Entry<G extends RetryGuard> extends Spare {
  readonly key: string;
  readonly guard: G;
  /** Answers awaited and permits held. */
  users: number;
}

/**
 * Keeps one guard for each `key`, made on first use. A run with no key goes by its target or origin,
 * or else shares the guard of `''`. When it is full it drops a guard that is not in use: an idle one
 * if it can, and an open breaker last. It never drops a rate limiter that is still limiting calls.
 */
export function perKey<G extends RetryGuard>(
  create: (key: string) => G,
  options?: PerKeyOptions,
): KeyedGuard<G> {
  return new GuardsByKey('perKey', 'key', create, options);
}

/** Like {@link perKey}, but keeps one guard for each target or origin, whatever a run's `key` is. */
export function perTarget<G extends RetryGuard>(
  create: (target: string) => G,
  options?: PerKeyOptions,
): KeyedGuard<G> {
  return new GuardsByKey('perTarget', 'target', create, options);
}

class GuardsByKey<G extends RetryGuard> implements KeyedGuard<G> {
  readonly #owner: string;
  readonly #goesBy: 'key' | 'target';
  readonly #create: (key: string) => G;
  readonly #maxKeys: number;
  readonly #entries = new Map<string, Entry<G>>();
  readonly #unused = new SpareGuards<Entry<G>>();

  constructor(
    owner: string,
    goesBy: 'key' | 'target',
    create: (key: string) => G,
    options: unknown,
  ) {
    this.#owner = owner;
    this.#goesBy = goesBy;
    this.#create = readFunction(`The first argument of ${owner}`, create);
    this.#maxKeys = readOptions(owner, options, { maxKeys: readPositiveCount }).maxKeys ?? 1000;
  }

  get size(): number {
    return this.#entries.size;
  }

  entries(): [key: string, guard: G][] {
    return Array.from(this.#entries.values(), ({ key, guard }) => [key, guard]);
  }

  snapshot(): ReturnType<KeyedGuard<G>['snapshot']> {
    const snapshotOf = (guard: G): never => (guard as { snapshot?(): never }).snapshot?.() as never;
    return Object.fromEntries(this.entries().map(([key, guard]) => [key, snapshotOf(guard)]));
  }

  [RANK](info: RetryGuard.Info): Rank | undefined {
    const rank = rankOf(this.#find(info[this.#goesBy]).guard, info);
    return rank && keyedRank(rank);
  }

  admit(step: RetryGuard.Step, info: RetryGuard.Info): ReturnType<RetryGuard['admit']> {
    const entry = this.#find(info[this.#goesBy]);
    entry.users++;
    this.#unused.remove(entry);
    return whenDone(
      () => entry.guard.admit(step, info),
      () => --entry.users === 0 && this.#unused.add(entry),
      entry.key === info.target,
    );
  }

  #find(key = ''): Entry<G> {
    let entry = this.#entries.get(key);
    if (entry) return entry;
    const create = this.#create;
    entry = {
      key,
      guard: readGuard(`What ${this.#owner}’s function returns`, create(key)) as G,
      users: 0,
    };
    this.#makeRoom();
    this.#entries.set(key, entry);
    this.#unused.add(entry);
    return entry;
  }

  #makeRoom(): void {
    for (let spare; this.size >= this.#maxKeys && (spare = this.#unused.takeLeast());) {
      this.#entries.delete(spare.key);
    }
  }
}

/** The guard's answer. `done` is called once it has refused or failed, or its permit is settled. */
function whenDone(
  ask: () => ReturnType<RetryGuard['admit']>,
  done: () => void,
  isForOneTarget: boolean,
): ReturnType<RetryGuard['admit']> {
  function fail(error: unknown): never {
    done();
    throw error;
  }
  function watch(answer: RetryGuard.Answer): OwnPermit | RetryGuard.Refusal {
    if (isRefusal(answer)) {
      done();
      return answer;
    }
    return {
      confirm: () => answer.confirm?.(),
      onFirstItem: () => answer.onFirstItem?.(),
      onCost: (cost) => answer.onCost?.(cost),
      [PROGRESS]: () => (answer as OwnPermit)[PROGRESS]?.(),
      [EXPECT_COST]: () => (answer as OwnPermit)[EXPECT_COST]?.(),
      [SUSPEND]: () => (answer as OwnPermit)[SUSPEND]?.(),
      [TARGET_FAILED]: (others) => isForOneTarget || (answer as OwnPermit)[TARGET_FAILED]?.(others),
      onInterrupt: (...report) => answer.onInterrupt?.(...report),
      settle(...report) {
        done();
        answer.settle(...report);
      },
    };
  }
  try {
    const answer = ask();
    return isThenable(answer) ? answer.then(watch, fail) : watch(answer);
  } catch (error) {
    return fail(error);
  }
}
