import { BackOff, CircuitBreaker, Hedge, RetryBudget, type RetryGuard } from '@retrykit/core';

/** Times are in seconds, and rates per second. */
export const SCENARIO = {
  seed: 1,
  duration: 90,
  callRate: 100,
  capacity: 250,
  maxQueue: 500,
  outage: { from: 10, to: 18 },
  attemptTimeout: 1,
  maxRetries: 4,
};

/** How all the callers retry. */
export interface Strategy {
  readonly name: string;
  readonly backOff: BackOff;
  readonly createGuards: () => RetryGuard[];
  readonly createHedge?: () => Hedge;
  /** How many balanced replicas share the server's capacity. Default: no targets. */
  readonly replicas?: number;
}

const exponential = BackOff.exponential('1s').jitter('full');

export const STRATEGIES: readonly Strategy[] = [
  { name: 'fixed 1 s', backOff: BackOff.fixed('1s'), createGuards: () => [] },
  { name: 'exponential with jitter', backOff: exponential, createGuards: () => [] },
  { name: 'the same with a budget', backOff: exponential, createGuards: () => [new RetryBudget()] },
  {
    name: 'the same with a breaker',
    backOff: exponential,
    createGuards: () => [new CircuitBreaker({ window: '5s', openFor: '5s' })],
  },
  {
    name: 'a budget and a hedge',
    backOff: exponential,
    createGuards: () => [new RetryBudget()],
    createHedge: () => new Hedge(),
  },
  {
    name: 'a budget and three replicas',
    backOff: exponential,
    createGuards: () => [new RetryBudget()],
    replicas: 3,
  },
];
