// How a run learns that an inner run gave up, and how it reports its own give-up to outer runs.

import { giveUpMarks, GiveUps, serverGiveUpOf, type GiveUpKind } from '../../nesting/give-ups.js';
import { linksUpToAttempts, type Link } from '../../nesting/link.js';
import type { Attempt } from '../attempts/attempt.js';
import { wantedToRetry } from './decide.js';
import type { Stop } from './stop.js';
import type { History } from '../history.js';

/** The give-up of an inner run, here or in another service, that this failure comes from. */
export function findInnerGiveUp(attempt: Attempt, error: unknown): GiveUpKind | undefined {
  const { plan, surroundings } = attempt.history;
  const linked = attempt.giveUps?.behindFailure(error);
  const mayMatter = plan.retryNested === false || surroundings.parents.length > 0;
  if (linked || !mayMatter) return linked;
  // In a scope, inner runs report through links, so a mark could only be an unrelated run's.
  const isMarked = !plan.scope && giveUpMarks.find(error, attempt.startNumber).length > 0;
  return isMarked ? 'ran-out' : serverGiveUpOf(error);
}

/** If the result is the last response of an inner fetch that gave up, tells outer runs so. */
export function passOnGiveUpIn(attempt: Attempt, result: unknown): void {
  const giveUp = attempt.giveUps?.behindValue(result);
  if (giveUp) tell(attempt.history.surroundings.parents, giveUp, [result], true);
}

/** Tells outer runs that this one gave up, or passes on the give-up of an `inner` run. */
export function tellOuterRuns(
  history: History,
  stop: Stop,
  inner: GiveUpKind | undefined,
  exception: unknown,
  hasReturnedResponse: boolean,
): void {
  const { work, surroundings, attempts, failures } = history;
  // A drained run says nothing about the service, which another process may well retry.
  const isOwn = wantedToRetry(history, stop) && stop.reason !== 'drained' && !work.isSingleAttempt;
  if (!isOwn && !inner) return;

  const hasRetried = isOwn && attempts > 1;
  const hasRunOut = hasRetried && (stop.reason === 'exhausted' || stop.reason === 'timeout');
  const giveUp = hasRunOut ? 'ran-out' : (inner ?? 'stopped');
  const errors = failures
    .slice(-1)
    .flatMap((last) => [last, ...(work.extraIdentitiesOf?.(last) ?? [])]);
  if (exception) errors.push(exception);
  tell(surroundings.parents, giveUp, errors, hasReturnedResponse);
  if (hasRetried || inner === 'ran-out' || work.isMethod) {
    giveUpMarks.add({ startNumber: history.startNumber }, errors);
  }
}

function tell(parents: readonly Link[], ...report: Parameters<GiveUps['add']>): void {
  for (const link of linksUpToAttempts(parents)) (link.giveUps ??= new GiveUps()).add(...report);
}
