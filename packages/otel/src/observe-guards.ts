import { metrics, type Attributes, type BatchObservableResult } from '@opentelemetry/api';
import { isObject, propertyOf, read, withoutUrlSecrets } from '@retrykit/core/internal';
import { limitDistinct, MAX_NAMES } from './attributes.js';
import { OTEL_READERS, type OtelListenerOptions } from './otel-listener.js';

/** A built-in guard, a `Hedge`, a `TargetPool`, or anything whose snapshot has members of the same names. */
export interface ObservableGuard {
  /** Its present state. */
  snapshot(): object;
}

/** Each gauge's description, and where a snapshot has its value. */
const GAUGES: Record<string, [description: string, read: (snapshot: unknown) => unknown]> = {
  running: [
    'Slots that are taken, or attempts at a target',
    (snapshot) => propertyOf(snapshot, 'running'),
  ],
  waiting: ['Calls in the queue', (snapshot) => propertyOf(snapshot, 'waiting')],
  rate: ['Attempts or cost allowed each second', (snapshot) => propertyOf(snapshot, 'rate')],
  remaining: ['Retries or hedges left', (snapshot) => propertyOf(snapshot, 'remaining')],
  calls: ['Calls in the window', (snapshot) => propertyOf(snapshot, 'calls')],
  failures: ['Failures in the window', (snapshot) => propertyOf(snapshot, 'failures')],
  open: [
    '1 if the breaker is not closed',
    (snapshot) => isNot('closed', propertyOf(snapshot, 'state')),
  ],
  up: ['1 while the target is up', (snapshot) => isNot(false, propertyOf(snapshot, 'isUp'))],
  paused: ['1 during a pause', (snapshot) => isNot(0, propertyOf(snapshot, 'pausedFor'))],
  store_down: ['1 while the store fails', (snapshot) => isNot('up', propertyOf(snapshot, 'store'))],
};

const readGuard = read.objectWith<ObservableGuard>('a guard with a snapshot() method', 'snapshot');

/**
 * Reports the snapshots of these guards as the gauges `retrykit.guard.*`, with each guard's name as
 * `retrykit.guard`. Call it once the SDK has started. Returns the function that stops it.
 */
export function observeGuards(
  guards: Readonly<Record<string, ObservableGuard>>,
  options?: OtelListenerOptions,
): () => void {
  const { meterProvider } = read.options('observeGuards', options, OTEL_READERS);
  if (propertyOf(guards, 'snapshot') instanceof Function || Symbol.iterator in Object(guards)) {
    throw new TypeError(
      'observeGuards takes an object of guards by name, like { payments: breaker }',
    );
  }
  const watched = Object.entries(guards).map(([name, guard]) => ({
    name,
    guard: readGuard(`The guard ${JSON.stringify(name)}`, guard),
    boundKey: limitDistinct(MAX_NAMES),
  }));
  const meter = (meterProvider ?? metrics.getMeterProvider()).getMeter('@retrykit/otel');
  const gauges = Object.entries(GAUGES).map(([name, [description, valueIn]]) => ({
    gauge: meter.createObservableGauge(`retrykit.guard.${name}`, { description }),
    valueIn,
  }));

  function report(
    result: BatchObservableResult,
    snapshots: unknown[],
    attributes: Attributes,
  ): void {
    for (const { gauge, valueIn } of gauges) {
      const values = snapshots.map(valueIn).filter(Number.isFinite) as number[];
      if (values.length > 0) {
        result.observe(
          gauge,
          values.reduce((a, b) => a + b),
          attributes,
        );
      }
    }
  }

  function collect(result: BatchObservableResult): void {
    for (const { name, guard, boundKey } of watched) {
      const snapshot = guard.snapshot();
      const isKeyed = 'entries' in guard || propertyOf(guard, Symbol.toStringTag) === 'TargetPool';
      if (!(isKeyed && isObject(snapshot))) {
        report(result, [snapshot], { 'retrykit.guard': name });
        continue;
      }
      // The keys past the bound share one attribute, under which their values add up.
      const byKey = new Map<string, unknown[]>();
      for (const [key, own] of Object.entries(snapshot)) {
        const bounded = boundKey(withoutUrlSecrets(key));
        byKey.set(bounded, [...(byKey.get(bounded) ?? []), own]);
      }
      for (const [key, snapshots] of byKey) {
        report(result, snapshots, { 'retrykit.guard': name, 'retrykit.key': key });
      }
    }
  }

  const instruments = gauges.map(({ gauge }) => gauge);
  meter.addBatchObservableCallback(collect, instruments);
  return () => meter.removeBatchObservableCallback(collect, instruments);
}

function isNot(usual: unknown, value: unknown): number | undefined {
  return value === undefined ? undefined : Number(value !== usual);
}
