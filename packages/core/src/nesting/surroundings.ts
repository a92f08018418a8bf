// The three ways in which a run finds the links around it: a signal, a scope and the call stack.

import type { RetryContext } from '../api/context.js';
import { nearestOpen, linksUpToAttempts, type Link, type Surroundings } from './link.js';

/** The surroundings of a run that is inside nothing. */
export const OUTERMOST: Surroundings = { parents: [], callers: [] };

/** The link of the attempt that owns each signal. */
export const linksBySignal = new WeakMap<AbortSignal, Link>();

/** The signals and drains that scopes have given to their runs. */
export const signalsOfScopes = new WeakSet<AbortSignal>();

/** The attempts that are on the call stack right now. */
export const callStack: {
  /** The innermost one that is calling its operation. */
  top: { readonly link: Link } | undefined;
  /** The one that is aborting its signal. */
  aborting: { readonly link: Link } | undefined;
} = { top: undefined, aborting: undefined };

/** The position of a call inside a scope. */
export interface ScopedCall {
  /** The link of the attempt that makes the call, or else the scope's. It may be closed. */
  readonly link: Link;
  /** Calls `work` in the same scopes, with this link as the nearest one. */
  enter(link: Link, work: () => unknown): unknown;
  /** Calls `work` in this scope, for code that may have lost its async context. */
  reenter<T>(work: () => T): T;
}

/** The position of the calling code, if it is in a scope. */
export let currentScope = (): ScopedCall | undefined => undefined;

/** Sets how {@link currentScope} is found. */
export function findScopesWith(find: typeof currentScope): void {
  currentScope = find;
}

/** What is around a run that starts now, with these signals and with this link from its scope. */
export function findSurroundings(
  signals: readonly AbortSignal[],
  scoped: Link | undefined,
): Surroundings {
  const caller = callStack.top;
  if (signals.length === 0 && !scoped && !caller) return OUTERMOST;
  const signalled = signals.flatMap((signal) => linksBySignal.get(signal) ?? []);
  const inScope = scoped ? [scoped] : [];
  return {
    parents: [...nearestOpen(inScope, 'parents'), ...signalled.filter((link) => link.isOpen)],
    callers: [...inScope, ...signalled, ...(caller ? [caller.link] : [])],
  };
}

/** In a scope: the context of the nearest open attempt around the calling code. */
export function scopedContext(): RetryContext | undefined {
  const link = currentScope()?.link;
  return link && linksUpToAttempts([link]).find(({ context }) => context)?.context;
}
