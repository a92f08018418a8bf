// The three ways in which a run finds the links around it: a signal, a scope and the call stack.

import type { RetryContext } from '../api/context.js';
import { nearestOpen, upToAttempts, type Link, type Surroundings } from './link.js';

/** The surroundings of a run that is inside nothing. */
export const OUTERMOST: Surroundings = { parents: [], callers: [] };

/** The link of the attempt that owns each signal. */
export const linksBySignal = new WeakMap<AbortSignal, Link>();

/** Holds the innermost attempt whose operation is on the call stack right now. */
export const callStack: { top: { readonly link: Link } | undefined } = { top: undefined };

let findScopedLink = (): Link | undefined => undefined;

/** Sets how the link of the calling code's scope, or of its attempt in a scope, is found. */
export function useScopedLinks(find: typeof findScopedLink): void {
  findScopedLink = find;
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

/** The link of the calling code's scope, or of its attempt in a scope. It may be closed. */
export function scopedLink(): Link | undefined {
  return findScopedLink();
}

/** In a scope: the context of the nearest open attempt around the calling code. */
export function scopedContext(): RetryContext | undefined {
  const link = scopedLink();
  return link && upToAttempts([link]).find(({ context }) => context)?.context;
}
