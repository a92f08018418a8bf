import { nameOfTarget, type RetryTarget } from '../../api/target.js';
import { propertyOf } from '../../options/objects.js';
import { arrayReader, outOfRange, readText, wrongType } from '../../options/readers.js';

/** Reads a list of targets. */
export function readTargets(name: string, value: unknown): readonly RetryTarget[] {
  const targets = arrayReader(readTarget)(name, value);
  const names = targets.map(nameOfTarget);
  if (names.length === 0) throw outOfRange(name, 'a list of at least one', value);
  if (new Set(names).size < names.length) {
    throw new RangeError(`${name} must be all different, but a name is repeated`);
  }
  return targets;
}

function readTarget(name: string, value: unknown): RetryTarget {
  if (typeof value === 'string') return readText(name, value);
  if (typeof value !== 'object') throw wrongType(name, 'text or an object with a name', value);
  readText(`${name}.name`, propertyOf(value, 'name'));
  return value as RetryTarget;
}

/** The order in which one run takes its targets, and how long it must wait for each. */
export class Rotation {
  /** The target of the coming attempt, once the guards have let it through. */
  chosen: RetryTarget;

  /** The targets, starting with the next one. */
  #order: readonly RetryTarget[];
  /** For each target that has failed, the time at which its hint ends. */
  readonly #hintEnds = new Map<RetryTarget, number>();
  /** What is left of each target's wait. One whose wait is too long for the run is left out. */
  readonly #waits: Map<RetryTarget, number>;

  constructor(targets: readonly RetryTarget[]) {
    this.chosen = targets[0]!;
    this.#order = targets;
    this.#waits = new Map(targets.map((target) => [target, 0]));
  }

  /** The targets that may be asked next: by their waits, and then in their order. */
  get candidates(): RetryTarget[] {
    return this.#order
      .filter((target) => this.#waits.has(target))
      .sort((a, b) => this.delayFor(a) - this.delayFor(b));
  }

  /** Milliseconds until this candidate may be called. */
  delayFor(target: RetryTarget): number {
    return this.#waits.get(target)!;
  }

  /** Returns the chosen target for a new attempt, and moves on to the one after it. */
  take(): RetryTarget {
    const next = this.#order.indexOf(this.chosen) + 1;
    this.#order = [...this.#order.slice(next), ...this.#order.slice(0, next)];
    return this.chosen;
  }

  /** The target has failed, and asked not to be called before this time. */
  countFailure(target: RetryTarget, hintEnd: number): void {
    this.#hintEnds.set(target, hintEnd);
  }

  /** Sets each target's wait: 0 if untried, else the delay or its hint. Returns the shortest. */
  planWaits(delay: number, now: number, isTooLong: (wait: number) => boolean): number {
    const waits = this.#order.map((target) => {
      const hintEnd = this.#hintEnds.get(target);
      const wait = hintEnd === undefined ? 0 : Math.max(delay, Math.ceil(hintEnd - now));
      if (isTooLong(wait)) this.#waits.delete(target);
      else this.#waits.set(target, wait);
      return wait;
    });
    return Math.min(...waits);
  }

  /** The run has slept this long. */
  countSleep(millis: number): void {
    for (const [target, wait] of this.#waits) this.#waits.set(target, Math.max(wait - millis, 0));
  }
}
