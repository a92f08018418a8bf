// What the engine knows of hedging. The rest is in `hedging`, which only `new Hedge` brings in.

import { MAKE_ATTEMPT } from '../plan/options.js';
import type { Plan } from '../plan/plan.js';
import type { Steps } from '../steps/steps.js';
import type { Attempt } from './attempt.js';
import type { Judgement } from './judge.js';

/** What the engine needs of a `Hedge`: it makes one or two attempts, and gives one judgement. */
interface AttemptMaker {
  [MAKE_ATTEMPT](attempt: Attempt): Steps<Judgement>;
}

/** Makes the attempt through its plan's hedge. */
export function hedgeAttempt(attempt: Attempt): Steps<Judgement> {
  return (attempt.plan.hedge as AttemptMaker)[MAKE_ATTEMPT](attempt);
}

/** Throws if the plan has a hedge, for the kinds of run that make one attempt at a time. */
export function refuseHedge({ hedge }: Plan, kindOfRun: string): void {
  if (hedge) throw new TypeError(`${kindOfRun} cannot be hedged. Give it hedge: false`);
}
