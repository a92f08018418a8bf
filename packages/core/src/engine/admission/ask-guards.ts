import { ASK_AGAIN } from '../../api/guard.js';
import { throwIfAborted } from '../../runtime/abort.js';
import { isThenable } from '../../runtime/promises.js';
import { findStop } from '../decisions/decide.js';
import type { Stop } from '../decisions/stop.js';
import { awaitPromise, toSteps, type MaybeSteps, type Steps } from '../steps/steps.js';
import type { GuardVerdict, Question } from './guard-request.js';
import type { Permits } from './permits.js';

/** A question, and how the run waits if a guard does not answer at once. */
interface Asking extends Question {
  readonly wait?: ((verdict: Promise<GuardVerdict>) => Steps<GuardVerdict>) | undefined;
}

/** Gets every guard's permit for this step, or gives the reason to stop. */
export function askGuards(
  permits: Permits | undefined,
  question: Asking,
): MaybeSteps<Stop | undefined> {
  if (!permits) return undefined;
  // Guards approve a retry before its wait. If the target has changed since, ask again.
  const lacksWaitPermit = question.step === 'retry' && !permits.hasWaitPermitFor(question.target);
  return lacksWaitPermit ? askFromWait(permits, question) : ask(permits, question);
}

function* askFromWait(permits: Permits, question: Asking): Steps<Stop | undefined> {
  permits.settle('unused');
  const stop = yield* toSteps(ask(permits, { ...question, step: 'wait', wait: undefined }));
  return stop ?? (yield* toSteps(ask(permits, question)));
}

function ask(permits: Permits, question: Asking): MaybeSteps<Stop | undefined> {
  const verdict = permits.askAll(question);
  return isThenable(verdict)
    ? awaitVerdict(permits, question, verdict)
    : actOn(permits, question, verdict);
}

function* awaitVerdict(
  permits: Permits,
  question: Asking,
  pending: Promise<GuardVerdict>,
): Steps<Stop | undefined> {
  const { history } = permits;
  const verdict = yield* (
    question.wait?.(pending) ?? awaitPromise(pending, history.plan.signals, 'a guard that waits')
  );
  const goesOn = verdict === undefined || verdict === ASK_AGAIN;
  const stop = (goesOn && question.step === 'retry' && findStop(history)) || verdict;
  return yield* toSteps(actOn(permits, question, stop as GuardVerdict));
}

function actOn(
  permits: Permits,
  question: Asking,
  verdict: GuardVerdict,
): MaybeSteps<Stop | undefined> {
  throwIfAborted(permits.history.plan.signals);
  const refusal = verdict ?? (question.step === 'wait' ? undefined : permits.confirm());
  if (!refusal) return undefined;
  permits.takeBack();
  return refusal === ASK_AGAIN ? ask(permits, question) : refusal;
}
