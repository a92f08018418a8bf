// The ways of calling replicas that are compared: retrykit's, and the best that two peers allow.

import {
  Hedge,
  isAccountError,
  isTransient,
  onTransientErrors,
  RetryBudget,
  RetryTemplate,
  TargetPool,
  type RetryTemplateOptions,
} from '@retrykit/core';
import { callThrough, OUTAGES, wait, type Request, type SetUp } from './outages.js';

const ATTEMPT_TIMEOUT = 500;
/** The same as in `onTransientErrors`. */
const [RETRIES, FIRST_DELAY] = [3, 200];

const withTemplate =
  (optionsFor: (replicas: string[]) => RetryTemplateOptions<string>): SetUp =>
  async (replicas) => {
    const options = {
      ...onTransientErrors,
      attemptTimeout: ATTEMPT_TIMEOUT,
      ...optionsFor(replicas),
    };
    const template = new RetryTemplate<string>(options);
    return (request) => template.invoke(({ target }) => request(target));
  };

const balanced = (replicas: string[]): RetryTemplateOptions<string> => ({
  targets: new TargetPool(replicas, { balance: true }),
  includes: [isTransient, isAccountError],
});
const budgetAndHedge = (): RetryTemplateOptions<string> => ({
  guards: [new RetryBudget()],
  hedge: new Hedge(),
});

export const OUR_SET_UPS = {
  'a list': withTemplate((targets) => ({ targets })),
  'a balanced pool': withTemplate(balanced),
  'a list, budget and hedge': withTemplate((targets) => ({ targets, ...budgetAndHedge() })),
  'a balanced pool, budget and hedge': withTemplate((replicas) => ({
    ...balanced(replicas),
    ...budgetAndHedge(),
  })),
};

/** Neither peer knows of replicas, so each of its attempts asks all in turn, without a wait. */
async function askInTurn(replicas: string[], request: Request): Promise<void> {
  for (const replica of replicas.slice(0, -1)) {
    try {
      return await request(replica);
    } catch (error) {
      if (isBadRequest(error)) throw error;
    }
  }
  return request(replicas.at(-1)!);
}

const isBadRequest = (error: unknown): boolean => (error as { status?: number }).status === 400;

const LIBRARIES: Record<string, SetUp> = {
  retrykit: OUR_SET_UPS['a list'],

  async 'p-retry'(replicas) {
    const { default: pRetry } = await import('p-retry');
    const timeOut = (): Promise<void> =>
      wait(ATTEMPT_TIMEOUT).then(() => Promise.reject(new Error('timeout')));
    return (request) =>
      pRetry(() => askInTurn(replicas, (replica) => Promise.race([request(replica), timeOut()])), {
        retries: RETRIES,
        minTimeout: FIRST_DELAY,
        shouldRetry: ({ error }) => !isBadRequest(error),
      });
  },

  // Without its breakers it would give p-retry's figures.
  async cockatiel(replicas) {
    const lib = await import('cockatiel');
    const filter = lib.handleWhen((error) => !isBadRequest(error));
    const backoff = new lib.ExponentialBackoff({
      initialDelay: FIRST_DELAY,
      generator: lib.noJitterGenerator,
    });
    const retry = lib.retry(filter, { maxAttempts: RETRIES, backoff });
    const policies = replicas.map(() =>
      lib.wrap(
        lib.circuitBreaker(filter, { halfOpenAfter: 1000, breaker: new lib.ConsecutiveBreaker(5) }),
        lib.timeout(ATTEMPT_TIMEOUT, lib.TimeoutStrategy.Aggressive),
      ),
    );
    return (request) =>
      retry.execute(() =>
        askInTurn(replicas, (replica) =>
          policies[Number(replica)]!.execute(() => request(replica)),
        ),
      );
  },
};

/** For each outage and set-up: the calls that are served, their mean time, and the requests a call. */
export async function compare(setUps = LIBRARIES): Promise<Record<string, Record<string, string>>> {
  const table: Record<string, Record<string, string>> = {};
  for (const [outageName, outage] of Object.entries(OUTAGES)) {
    for (const [name, setUp] of Object.entries(setUps)) {
      const { served, meanMillis, requestsPerCall } = await callThrough(outage, setUp);
      const time = served > 0 ? `${meanMillis.toFixed(0)} ms, ` : '';
      const share = Math.floor(1000 * served + 1e-6) / 10;
      (table[outageName] ??= {})[name] = `${share}%, ${time}${requestsPerCall.toFixed(1)}`;
    }
  }
  return table;
}
