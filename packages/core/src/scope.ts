/**
 * One deadline, signal and drain for all the runs of a request, without passing them on.
 * @module @retrykit/core/scope
 */

// eslint-disable-next-line no-restricted-imports -- only those who import this subpath load it
import { AsyncLocalStorage } from 'node:async_hooks';
import type { RetryOptions } from './api/options.js';
import { extendPlan, useScopes, type Plan } from './engine/plan.js';
import { RETRY_READERS, type RunSettings } from './engine/settings.js';
import { Link, nearestOpen } from './nesting/link.js';
import { findSurroundings, useScopedLinks } from './nesting/surroundings.js';
import { readOptions } from './options/read-options.js';
import { readFunction } from './options/readers.js';
import { clock } from './runtime/clock.js';
import { FollowingController } from './runtime/following-controller.js';
import { ignore, isThenable } from './runtime/promises.js';

/** The options of {@link withRetryScope}. `timeout` counts from the start of the scope. */
export type RetryScopeOptions = Pick<
  RetryOptions,
  'timeout' | 'signal' | 'drain' | 'retryNested' | 'listeners'
>;

/** What a function gives when it is called in or outside a scope: any thenable becomes a promise. */
export type ScopeResult<T> = T extends PromiseLike<unknown> ? Promise<Awaited<T>> : T;

/** Where the calling code is. */
interface Place {
  /** That of the nearest attempt or scope. */
  readonly link: Link;
  /** Innermost first. One that has ended has no settings. */
  readonly scopes: readonly { settings: RunSettings | undefined }[];
}

const { timeout, signal, drain, retryNested, listeners } = RETRY_READERS;
const READERS = { timeout, signal, drain, retryNested, listeners };

const storage = new AsyncLocalStorage<Place | undefined>();

/**
 * Adds the options to every run that `work` starts, and links those runs to the attempts around
 * them. A run's own `retryNested` wins. Scopes nest. The scope ends when `work` has returned and
 * its promise has settled, and from then on does nothing to the runs that are left.
 */
export function withRetryScope<T>(options: RetryScopeOptions, work: () => T): ScopeResult<T> {
  const given = readOptions('withRetryScope', options, READERS);
  readFunction('The work of a scope', work);
  useScopes(addScopes);
  useScopedLinks(() => storage.getStore()?.link);

  const outer = storage.getStore();
  const deadline = clock.now() + (given.timeout || Infinity);
  const link = new Link(deadline, findSurroundings([], outer?.link));
  // Runs get signals of the scope's own, which stop following the given ones at its end.
  const [aborter, drainer] = [follow(given.signal), follow(given.drain)];
  const scope: Place['scopes'][number] = {
    settings: { ...given, signal: aborter?.signal, drain: drainer?.signal },
  };
  const scopes = [scope, ...(outer?.scopes.filter(({ settings }) => settings) ?? [])];
  return callWithin({ link, scopes }, work, () => {
    link.close();
    scope.settings = undefined;
    aborter?.stopFollowing();
    drainer?.stopFollowing();
  });
}

/** Calls `work` free of all scopes and attempts, as for clean-up that must keep its retries. */
export function outsideRetryScope<T>(work: () => T): ScopeResult<T> {
  return callWithin(undefined, readFunction('The work outside a scope', work), ignore);
}

function addScopes(basePlan: Plan): Plan {
  const place = storage.getStore();
  if (!place || nearestOpen([place.link], 'parents').length === 0) return basePlan;
  const { link, scopes } = place;
  let plan = extendPlan(basePlan, {
    scope: { link, enter: (inner, work) => storage.run({ link: inner, scopes }, work) },
  });
  for (const { settings } of scopes) {
    if (!settings) continue;
    plan = extendPlan(plan, {
      signal: settings.signal,
      drain: settings.drain,
      listeners: settings.listeners,
      retryNested: plan.retryNested ?? settings.retryNested,
      // A finite one is the link's deadline.
      timeout: settings.timeout === Infinity ? Infinity : undefined,
    });
  }
  return plan;
}

function callWithin<T>(place: Place | undefined, work: () => T, end: () => void): ScopeResult<T> {
  let isPending = false;
  function call(): unknown {
    const result = work();
    isPending = isThenable(result);
    // A query builder starts its work in `then`, so that too must be called in here.
    return isPending ? Promise.resolve(result).finally(end) : result;
  }
  try {
    return storage.run(place, call) as ScopeResult<T>;
  } finally {
    if (!isPending) end();
  }
}

function follow(signal: AbortSignal | undefined): FollowingController | undefined {
  const controller = signal && new FollowingController([signal]);
  controller?.follow();
  return controller;
}
