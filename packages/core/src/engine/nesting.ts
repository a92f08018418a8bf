// How a run hears of the runs inside it, and tells those around it: through links where there are
// any, and otherwise through marks on errors.

import type { RetryException } from '../api/errors.js';
import { saysNotToRetry } from '../failures/retry-after.js';
import type { Attempt } from './attempt.js';
import { ranOutOfRetries, type Stop } from './decide.js';
import { addMark, marksSince, type Mark } from './give-up-marks.js';
import type { History } from './history.js';
import { Link } from './link.js';

/** What the runs inside a failed attempt say about repeating it. */
export function reportOfChildren(
  history: History,
  attempt: Attempt,
  error: unknown,
): Mark | undefined {
  const [marks, link] = [marksSince(attempt.earlierMarks, error), attempt.linkIfMade];
  const mayMatter = history.plan.retryNested === false || history.parents.length > 0;
  const isExhausted =
    link?.hasExhaustedChild ||
    marks.some((mark) => mark.isExhausted) ||
    // That is how another service tells of its own runs.
    (mayMatter && saysNotToRetry(error));
  const ban = link?.ban ?? marks.find((mark) => mark.ban)?.ban;
  return isExhausted || ban ? { isExhausted, ban } : undefined;
}

/** Tells outer runs of a give-up, and passes on what the run's own `children` said. */
export function reportToParents(
  history: History,
  stop: Stop,
  children: Mark | undefined,
  exception: RetryException | undefined,
): void {
  const { plan, parents, attempts, failures } = history;
  // A drained run says nothing about the service, which another process may well retry.
  const ranOut = ranOutOfRetries(stop) && stop.reason !== 'drained';
  const { isExhausted: childRanOut = false, ban } = children ?? {};
  if (ranOut || childRanOut) {
    for (const link of Link.openAround(parents)) link.hasExhaustedChild = true;
  }
  const isExhausted = childRanOut || (ranOut && (attempts > 1 || plan.reportsEveryGiveUp === true));
  if (isExhausted || ban) addMark({ isExhausted, ban }, exception, failures.at(-1));
}
