// Every run asks the built-in guards in one order, whatever order its options list them in. So no
// two runs can each hold what the other is waiting for.

import type { Rank } from '../api/guard.js';

/**
 * First come the guards that refuse without a wait. Then a key's own limiters, so that its backlog
 * holds nothing that other keys need. A rate limiter is last, so that the attempt starts as soon as
 * it allows.
 */
const ORDER = [
  'breaker',
  'budget',
  'keyed concurrency',
  'keyed rate',
  'keyed store',
  'concurrency',
  'rate',
  'store',
];

let created = 0;

/** The rank of a new guard of this kind. Within a kind, the older guard is asked first. */
export function createRank(kind: 'breaker' | 'budget' | 'concurrency' | 'rate' | 'store'): Rank {
  return [ORDER.indexOf(kind), created++];
}

/** The rank that a guard has under `perKey`. */
export function keyedRank([place, age]: Rank): Rank {
  const keyedPlace = ORDER.indexOf(`keyed ${ORDER[place]}`);
  return [keyedPlace < 0 ? place : keyedPlace, age];
}
