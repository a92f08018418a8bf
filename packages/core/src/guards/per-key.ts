import { isRefusal, type RetryGuard } from '../api/guard.js';
import { readOptions } from '../options/read-options.js';
import { readFunction, readPositiveCount, type NumberInput } from '../options/readers.js';
import { LinkedQueue, type Place } from '../runtime/linked-queue.js';
import { isThenable } from '../runtime/promises.js';

/** The options of {@link perKey}. */
export interface PerKeyOptions {
  /** The most guards that are kept. Default: 1,000. */
  maxKeys?: NumberInput | undefined;
}

/** A guard that hands each run to the guard of its `key`. */
export interface KeyedGuard<G extends RetryGuard> extends RetryGuard {
  /** How many guards it holds. */
  readonly size: number;
  /** Each key with its guard, as for a health endpoint. */
  entries(): [key: string, guard: G][];
}

interface Entry<G> {
  readonly key: string;
  readonly guard: G;
  /** Answers awaited and permits held. */
  users: number;
  place?: Place<Entry<G>>;
}

/** How many unused guards are looked at in search of an idle one. */
const MAX_LOOKS = 32;

/**
 * Keeps one guard for each `key`, made on first use. Runs with no key share that of `''`. When it is
 * full it drops the idle guard that was used longest ago, and a busy one only if there is no other.
 */
export function perKey<G extends RetryGuard>(
  create: (key: string) => G,
  options?: PerKeyOptions,
): KeyedGuard<G> {
  readFunction('The first argument of perKey', create);
  const { maxKeys = 1000 } = readOptions('perKey', options, { maxKeys: readPositiveCount });
  const entries = new Map<string, Entry<G>>();
  const [unused, inUse] = [new LinkedQueue<Entry<G>>(), new LinkedQueue<Entry<G>>()];

  function find(key: string): Entry<G> {
    let entry = entries.get(key);
    if (entry) return entry;
    entry = { key, guard: create(key), users: 0 };
    if (entries.size >= maxKeys) dropOne();
    entries.set(key, entry);
    return entry;
  }

  function dropOne(): void {
    for (let looks = 0; looks < MAX_LOOKS && unused.first?.guard.isIdle === false; looks++) {
      addUsers(unused.first, 0);
    }
    entries.delete((unused.shift() ?? inUse.shift())!.key);
  }

  /** Also moves the entry to the back of its queue, unless it has been dropped. */
  function addUsers(entry: Entry<G>, change: number): void {
    entry.users += change;
    entry.place?.queue?.remove(entry.place);
    if (entries.get(entry.key) === entry) {
      entry.place = (entry.users > 0 ? inUse : unused).push(entry);
    }
  }

  return {
    get size() {
      return entries.size;
    },
    entries: () => Array.from(entries.values(), ({ key, guard }) => [key, guard]),
    admit(step, info) {
      const entry = find(info.key ?? '');
      addUsers(entry, 1);
      return whenDone(
        () => entry.guard.admit(step, info),
        () => addUsers(entry, -1),
      );
    },
  };
}

/** The guard's answer. `done` is called once it has refused or failed, or its permit is settled. */
function whenDone(
  ask: () => ReturnType<RetryGuard['admit']>,
  done: () => void,
): ReturnType<RetryGuard['admit']> {
  function fail(error: unknown): never {
    done();
    throw error;
  }
  function watch(answer: RetryGuard.Answer): RetryGuard.Answer {
    if (isRefusal(answer)) {
      done();
      return answer;
    }
    return {
      confirm: () => answer.confirm?.(),
      onFirstItem: () => answer.onFirstItem?.(),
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
