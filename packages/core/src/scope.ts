/**
 * One deadline, signal and drain for all the runs of a request, without passing them on.
 * @module @retrykit/core/scope
 */

// eslint-disable-next-line no-restricted-imports -- only those who import this subpath load it
import { AsyncLocalStorage } from 'node:async_hooks';
import type { RetryOptions } from './api/options.js';
import { GRACE_PERIOD, type GracePeriod } from './engine/waiting/grace-period.js';
import { extendPlan, useScopes, withScope, type Plan } from './engine/plan/plan.js';
import { RETRY_OPTIONS, type RunSettings } from './engine/plan/options.js';
import { Link, nearestOpen } from './nesting/link.js';
import {
  callStack,
  findScopesWith,
  findSurroundings,
  signalsOfScopes,
  type ScopedCall,
} from './nesting/surroundings.js';
import { propertyOf } from './options/objects.js';
import { readOptions } from './options/read-options.js';
import { readCount, readFunction, type NumberInput } from './options/readers.js';
import { clock } from './runtime/clock.js';
import { FollowingController } from './runtime/following-controller.js';
import { ignore, isThenable } from './runtime/promises.js';

/** The options of {@link withRetryScope}. `timeout` counts from the start of the scope. */
export interface RetryScopeOptions extends Pick<
  RetryOptions,
  'timeout' | 'signal' | 'drain' | 'retryNested' | 'listeners' | 'onRetry'
> {
  /**
   * The most retries that any run inside may make. Under 0 a run fails as plain code would: it
   * calls no `recover`, and stops no outer run. A run keeps its cap after the scope's end. Default: no cap.
   */
  maxRetries?: NumberInput | undefined;
}

/** The result of the work in or outside a scope. Any thenable becomes a promise. */
export type ScopeResult<T> = T extends PromiseLike<unknown> ? Promise<Awaited<T>> : T;

/** What a scope adds to its runs. One that has ended adds nothing. */
interface Scope {
  settings: (RunSettings & Pick<Plan, 'sleep'> & { maxRetries?: number }) | undefined;
}

/** The scopes around some code, innermost first, and the nearest link around it. */
class Position implements ScopedCall {
  readonly link: Link;
  readonly scopes: readonly Scope[];

  constructor(link: Link, scopes: readonly Scope[]) {
    this.link = link;
    this.scopes = scopes;
  }

  enter(link: Link, work: () => unknown): unknown {
    return storage.run(new Position(link, this.scopes), work);
  }

  reenter<T>(work: () => T): T {
    return storage.getStore()?.scopes.includes(this.scopes[0]!) ? work() : storage.run(this, work);
  }
}

const { timeout, signal, drain, retryNested, listeners, onRetry } = RETRY_OPTIONS;
const READERS = { timeout, signal, drain, retryNested, listeners, onRetry, maxRetries: readCount };

const storage = new AsyncLocalStorage<Position | undefined>();

/**
 * Adds the options to every run that `work` starts, and links those runs to the attempts around
 * them. A run's own `retryNested` wins. Scopes nest. The scope ends when `work` has returned and
 * its promise has settled, and from then on only its `maxRetries` holds for the runs that are left.
 *
 * @example
 * ```ts
 * const user = await withRetryScope({ timeout: '2s' }, () => loadUser('42'));
 * ```
 */
export function withRetryScope<T>(options: RetryScopeOptions, work: () => T): ScopeResult<T> {
  const given = readOptions('withRetryScope', options, READERS);
  readFunction('The work of a scope', work);
  useScopes(addScopes);
  findScopesWith(() => storage.getStore());

  const outer = storage.getStore();
  const gracePeriod = propertyOf(options, GRACE_PERIOD) as GracePeriod | undefined;
  const deadline = clock.now() + (given.timeout || Infinity);
  const link = new Link('scope', deadline, findSurroundings([], outer?.link));
  // Runs get signals of the scope's own, which stop following the given ones at its end.
  const [aborter, drainer] = [follow(given.signal), follow(given.drain, gracePeriod?.drain)];
  const scope: Scope = {
    settings: {
      ...given,
      signal: aborter?.signal,
      drain: drainer?.signal,
      sleep: gracePeriod && ((step) => gracePeriod.sleep(step, () => link.isOpen)),
    },
  };
  const scopes = [scope, ...(outer?.scopes.filter(({ settings }) => settings) ?? [])];
  return callWithin(new Position(link, scopes), work, () => {
    link.close();
    scope.settings = undefined;
    aborter?.stopFollowing();
    drainer?.stopFollowing();
  });
}

/** Calls `work` outside all scopes and attempts, as for clean-up that must keep its retries. */
export function outsideRetryScope<T>(work: () => T): ScopeResult<T> {
  const caller = callStack.top;
  callStack.top = undefined;
  try {
    return callWithin(undefined, readFunction('The work outside a scope', work), ignore);
  } finally {
    callStack.top = caller;
  }
}

/**
 * The milliseconds left until the earliest `timeout` or `attemptTimeout` of the scopes and attempts
 * around the calling code, or `Infinity` if there is none, as outside a scope.
 */
export function remainingTime(): number {
  const deadline = storage.getStore()?.link.limit.deadline ?? Infinity;
  return Math.max(Math.floor(deadline - clock.now()), 0);
}

function addScopes(basePlan: Plan): Plan {
  const position = storage.getStore();
  if (!position || nearestOpen([position.link], 'parents').length === 0) return basePlan;
  let [plan, sleep, retryCap] = [basePlan, basePlan.sleep, basePlan.retryCap];
  for (const { settings } of position.scopes) {
    if (!settings) continue;
    sleep = settings.sleep ?? sleep;
    retryCap = Math.min(retryCap, settings.maxRetries ?? Infinity);
    plan = extendPlan(plan, {
      signal: settings.signal,
      drain: settings.drain,
      listeners: settings.listeners,
      onRetry: settings.onRetry,
      retryNested: plan.retryNested ?? settings.retryNested,
      // A finite timeout is applied through the link's deadline instead.
      timeout: settings.timeout === Infinity ? Infinity : undefined,
    });
  }
  return withScope(plan, { scope: position, sleep, retryCap });
}

function callWithin<T>(
  position: Position | undefined,
  work: () => T,
  end: () => void,
): ScopeResult<T> {
  let isPending = false;
  function call(): unknown {
    const result = work();
    isPending = isThenable(result);
    // A query builder starts its work in `then`, so `then` must be called inside the scope too.
    return isPending ? Promise.resolve(result).finally(end) : result;
  }
  try {
    return storage.run(position, call) as ScopeResult<T>;
  } finally {
    if (!isPending) end();
  }
}

function follow(...given: (AbortSignal | undefined)[]): FollowingController | undefined {
  const signals = given.filter((each) => each !== undefined);
  if (signals.length === 0) return undefined;
  const controller = new FollowingController(signals);
  signalsOfScopes.add(controller.signal);
  controller.follow();
  return controller;
}
