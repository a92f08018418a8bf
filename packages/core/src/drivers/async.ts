import { interruptible } from '../runtime/race.js';
import { skipTurn } from '../runtime/skip-delays.js';
import { sleep } from '../runtime/clock.js';
import { Attempt, type RetryableOperation } from '../engine/attempt.js';
import { latestGiveUp } from '../engine/nesting.js';
import { hasAudience } from '../api/listener.js';
import { RetryRun } from '../engine/run.js';
import type { RunPlan } from '../engine/plan.js';

/** Runs the operation by the plan. `args` are those that each attempt passes on, if any. */
export function runAsync(
  plan: RunPlan,
  operation: RetryableOperation<unknown>,
  args?: readonly unknown[],
): Promise<unknown> {
  if (needsRunFromStart(plan)) return drive(new RetryRun(plan, operation, args), operation);

  // Nobody can see or stop this first attempt, so the run is made only if it fails.
  const giveUpBeforeAttempt = latestGiveUp();
  return new Attempt(0, undefined).call(operation).then(undefined, (error: unknown) => {
    const run = new RetryRun(plan, operation, args);
    run.countAttempt(giveUpBeforeAttempt);
    run.fail(error);
    return drive(run, operation);
  });
}

/** Takes a run from where it stands to its end. */
export async function drive(
  run: RetryRun,
  operation: (attempt: Attempt) => unknown,
): Promise<unknown> {
  const { signals, attemptTimeout } = run.plan;
  while (!run.ending) {
    if (run.delay !== undefined) {
      await (run.delay === 'skipped' ? skipTurn() : sleep(run.delay, signals));
      if (hasAudience(run.plan.listeners)) await runHooks(run);
    }
    const attempt = run.startAttempt();
    if (!attempt) break;
    try {
      const result = await attempt.race(operation, signals, attemptTimeout);
      if (run.succeed(result)) return result;
    } catch (error) {
      run.fail(error);
    }
  }
  return interruptible(run.conclude(), signals);
}

/** Awaits the run's `beforeRetry` hooks, and ends the run if one fails. */
export async function runHooks(run: RetryRun): Promise<void> {
  try {
    for (const pending of run.beforeRetry()) await interruptible(pending, run.plan.signals);
  } catch (error) {
    run.halt(error);
  }
}

function needsRunFromStart(plan: RunPlan): boolean {
  return (
    plan.timeout !== Infinity ||
    plan.attemptTimeout !== Infinity ||
    plan.signals.length > 0 ||
    plan.guards.length > 0 ||
    plan.retryIfResult !== undefined ||
    hasAudience(plan.listeners)
  );
}
