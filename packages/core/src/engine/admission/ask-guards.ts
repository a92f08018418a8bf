import { ASK_AGAIN, type RetryGuard } from '../../api/guard.js';
import { throwIfAborted } from '../../runtime/abort.js';
import { isThenable } from '../../runtime/promises.js';
import { findStop, type Stop } from '../decisions/decide.js';
import { awaitPromise, toSteps, type MaybeSteps, type Steps } from '../steps/steps.js';
import type { GuardVerdict, Question } from './guard-request.js';
import type { Permits } from './permits.js';

/** Gets every guard's permit for this step, or gives the reason to stop. */
export function askGuards(
  permits: Permits | undefined,
  step: RetryGuard.Step,
  key: string | undefined,
  mayQueue = true,
): MaybeSteps<Stop | undefined> {
  if (!permits) return undefined;
  const question = { step, key, mayQueue };
  // Guards approve a retry before its wait. If the target has changed since, ask again.
  const lacksWaitPermit = step === 'retry' && !permits.hasWaitPermitFor(key);
  return lacksWaitPermit ? askFromWait(permits, question) : ask(permits, question);
}

function* askFromWait(permits: Permits, question: Question): Steps<Stop | undefined> {
  permits.settle('unused');
  const stop = yield* toSteps(ask(permits, { ...question, step: 'wait' }));
  return stop ?? (yield* toSteps(ask(permits, question)));
}

function ask(permits: Permits, question: Question): MaybeSteps<Stop | undefined> {
  const verdict = permits.askAll(question);
  return isThenable(verdict)
    ? awaitVerdict(permits, question, verdict)
    : actOn(permits, question, verdict);
}

function* awaitVerdict(
  permits: Permits,
  question: Question,
  pending: Promise<GuardVerdict>,
): Steps<Stop | undefined> {
  const { history } = permits;
  const verdict = yield* awaitPromise(pending, history.plan.signals, 'a guard that waits');
  const stop = verdict ?? (question.step === 'retry' ? findStop(history) : undefined);
  return yield* toSteps(actOn(permits, question, stop as GuardVerdict));
}

function actOn(
  permits: Permits,
  question: Question,
  verdict: GuardVerdict,
): MaybeSteps<Stop | undefined> {
  throwIfAborted(permits.history.plan.signals);
  const refusal = verdict ?? (question.step === 'wait' ? undefined : permits.confirm());
  if (!refusal) return undefined;
  permits.takeBack();
  return refusal === ASK_AGAIN ? ask(permits, question) : refusal;
}
