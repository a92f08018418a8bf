import { propertyOf } from '../options/objects.js';
import { arrayReader, outOfRange, readText, wrongType } from '../options/readers.js';
import { nameOfTarget, type RetryTarget } from './target.js';

const MAX_TARGETS = 1000;

/** A list, also if it is given as text with commas, as from a variable. */
export function toList(value: unknown): unknown {
  if (typeof value !== 'string') return value;
  const items = value.split(',').filter((item) => item.trim());
  // One connection string may hold commas, and a password too.
  const areAllUrls = items.every((item) => item.includes('://'));
  if (items.length > 1 && !areAllUrls && /[=@]|:\/\//.test(value)) {
    throw new TypeError('targets may be one connection string or several. Give an array');
  }
  return items;
}

/** Reads a list of targets. */
export function readTargets(name: string, given: unknown): readonly RetryTarget[] {
  const value = toList(given);
  if (Array.isArray(value) && value.length > MAX_TARGETS) {
    throw new RangeError(`${name} may hold at most ${MAX_TARGETS}, but got ${value.length}`);
  }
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
  if (value instanceof URL) return value;
  if (typeof value !== 'object') {
    throw wrongType(name, 'text or an object with a name, or a URL', value);
  }
  readText(`${name}.name`, propertyOf(value, 'name'));
  return value as RetryTarget;
}
