import type { Attempt } from './attempt.js';
import type { History } from './history.js';
import { judge, type Judgement } from './judge.js';
import type { Plan } from './plan.js';
import { MAKE_ATTEMPT } from './settings.js';
import type { Steps } from './steps.js';

/** What the engine needs of a `Hedge`: it makes one or two attempts, and gives one judgement. */
interface AttemptMaker {
  [MAKE_ATTEMPT](attempt: Attempt): Steps<Judgement>;
}

/** Makes the attempt, through the driver or the plan's hedge, and judges it. */
export function makeAttempt(history: History, attempt: Attempt): Steps<Judgement> {
  const hedge = history.plan.hedge as AttemptMaker | false | undefined;
  return hedge ? hedge[MAKE_ATTEMPT](attempt) : attemptOnce(history, attempt);
}

/** Throws if the plan has a hedge, for the kinds of run that make one attempt at a time. */
export function refuseHedge({ hedge }: Plan, kindOfRun: string): void {
  if (hedge) throw new TypeError(`${kindOfRun} cannot be hedged. Give it hedge: false`);
}

function* attemptOnce(history: History, attempt: Attempt): Steps<Judgement> {
  return judge(history, attempt, yield { do: 'attempt', attempt });
}
