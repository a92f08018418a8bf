/**
 * One deadline, signal and drain for all the runs of a request, without passing them on.
 * @module @retrykit/core/scope
 */

// eslint-disable-next-line no-restricted-imports -- only those who import this subpath load it
import { AsyncLocalStorage } from 'node:async_hooks';
import type { RetryOptions } from './api/options.js';
import { ambientLink, useStorage, within } from './engine/ambient.js';
import { Link } from './engine/link.js';
import { RETRY_READERS } from './engine/settings.js';
import { readOptions } from './options/read-options.js';
import { readFunction } from './options/readers.js';
import { clock } from './runtime/clock.js';
import { FollowingController } from './runtime/following-controller.js';
import { isThenable } from './runtime/promises.js';

/** The options of {@link withRetryScope}. `timeout` counts from the start of the scope. */
export type RetryScopeOptions = Pick<
  RetryOptions,
  'timeout' | 'signal' | 'drain' | 'retryNested' | 'listeners'
>;

/** What a function gives when it is called in or outside a scope: any thenable becomes a promise. */
export type ScopeResult<T> = T extends PromiseLike<unknown> ? Promise<Awaited<T>> : T;

const storage = new AsyncLocalStorage<Link | undefined>();

/**
 * Adds the options to every run that `work` starts, and links those runs to the attempts around
 * them. A run's own `retryNested` wins. Scopes nest. The scope ends when `work` has returned and
 * its promise has settled, and from then on does nothing to the runs that are left.
 */
export function withRetryScope<T>(options: RetryScopeOptions, work: () => T): ScopeResult<T> {
  const { timeout, signal, drain, retryNested, listeners } = RETRY_READERS;
  const read = readOptions('withRetryScope', options, {
    timeout,
    signal,
    drain,
    retryNested,
    listeners,
  });
  readFunction('The work of a scope', work);
  useStorage(storage);

  const link = new Link(
    clock.now() + (read.timeout || Infinity),
    Link.parentsOf([], ambientLink()),
  );
  // Runs get signals of the scope's own, which stop following the given ones at its end.
  const [aborter, drainer] = [follow(read.signal), follow(read.drain)];
  link.settings = {
    signal: aborter?.signal,
    drain: drainer?.signal,
    retryNested: read.retryNested,
    listeners: read.listeners,
  };
  return callWithin(link, work, () => {
    link.close();
    aborter?.stopFollowing();
    drainer?.stopFollowing();
  });
}

/** Calls `work` free of all scopes and attempts, as for clean-up that must keep its retries. */
export function outsideRetryScope<T>(work: () => T): ScopeResult<T> {
  return callWithin(undefined, readFunction('The work outside a scope', work), () => {});
}

function callWithin<T>(link: Link | undefined, work: () => T, end: () => void): ScopeResult<T> {
  let isPending = false;
  function call(): unknown {
    const result = work();
    isPending = isThenable(result);
    // A query builder starts its work in `then`, so that too must be called in here.
    return isPending ? Promise.resolve(result).finally(end) : result;
  }
  try {
    return within(link, call, undefined) as ScopeResult<T>;
  } finally {
    if (!isPending) end();
  }
}

function follow(signal: AbortSignal | undefined): FollowingController | undefined {
  const controller = signal && new FollowingController([signal]);
  controller?.follow();
  return controller;
}
