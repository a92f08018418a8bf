import { AttemptTimeoutError } from '../api/errors.js';
import { isOrWraps } from '../failures/matchers.js';
import { escapeControls } from '../options/describe.js';
import { hasMethod, isObject, isPlainObject, propertyOf } from '../options/objects.js';
import { usageOf } from './source-usage.js';

// The search runs on each failure, and must stay quick however large the arguments are.
const MAX_OBJECTS = 10_000;
const MAX_MEMBERS_OF_ONE = 1000;
const MAX_MEMBERS_IN_ALL = 30_000;

interface Location {
  /** Such as `argument 2` or `"body" in argument 2`. */
  readonly name: string;
  readonly argument: string;
  readonly isInInstance: boolean;
}

/** Says why a call cannot be repeated, if its failed attempt may have used up an argument. */
export function explainUsedArgument(
  args: readonly unknown[],
  ignored: readonly object[],
  error: unknown,
): string | undefined {
  const location = findUsedSource(args, ignored, isOrWraps(error, AttemptTimeoutError));
  return (
    location &&
    `A retry would repeat or skip data, since ${escapeControls(location)} is a stream or iterator ` +
      'that may have been used. Open it inside the function, or set reuseArguments: true'
  );
}

/**
 * Names a stream or iterator that is used, or that a running attempt may still use. It also looks
 * inside arguments, as in `{ body }` or `new Command({ body })`. It skips a class instance inside
 * another, since that is where clients keep their internal state.
 */
export function findUsedSource(
  args: readonly unknown[],
  ignored: readonly object[],
  isStillRunning: boolean,
): string | undefined {
  const locations = new Map<object, Location>();
  args.forEach((value, index) => {
    const name = `argument ${index + 1}`;
    if (isObject(value)) locations.set(value, { name, argument: name, isInInstance: false });
  });
  let budget = MAX_MEMBERS_IN_ALL;
  for (const [value, { name, argument, isInInstance }] of locations) {
    try {
      // A socket or request that a client or a response holds is not this call's data.
      if (name !== argument && hasMethod(value, 'setNoDelay')) continue;
      if (ignored.includes(value) || isWebSocket(value)) continue;
      const usage = usageOf(value);
      if (usage === 'used' || (usage === 'unused' && isStillRunning)) return name;
      const isInstance = !isCollection(value) && !isPlainObject(value);
      const isOverBudget = budget <= 0 || locations.size >= MAX_OBJECTS;
      if (usage || (isInstance && isInInstance) || isOverBudget) continue;
      const members = membersOf(value);
      budget -= members.length;
      for (const [key, member] of members) {
        if (!isObject(member) || locations.has(member)) continue;
        const label = typeof key === 'string' ? `"${key.slice(0, 80)}"` : 'an item';
        locations.set(member, {
          name: `${label} in ${argument}`,
          argument,
          isInInstance: isInInstance || isInstance,
        });
      }
    } catch {
      // A proxy that throws for names it does not know is no stream.
    }
  }
  return undefined;
}

/** It keeps streams for its frames, which are not this call's data either. */
function isWebSocket(value: object): boolean {
  return hasMethod(value, 'send') && hasMethod(value, 'ping');
}

function isCollection(value: object): value is unknown[] | Map<unknown, unknown> | Set<unknown> {
  const tag = propertyOf(value, Symbol.toStringTag);
  return Array.isArray(value) || tag === 'Map' || tag === 'Set';
}

function membersOf(value: object): [key: unknown, member: unknown][] {
  if (ArrayBuffer.isView(value)) return [];
  if (!isCollection(value)) {
    // Through descriptors, so that no getter is run.
    return Object.keys(value)
      .slice(0, MAX_MEMBERS_OF_ONE)
      .map((key) => [key, Object.getOwnPropertyDescriptor(value, key)!.value]);
  }
  const members: [unknown, unknown][] = [];
  for (const [key, member] of value.entries()) {
    if (members.push([key, member]) >= MAX_MEMBERS_OF_ONE) break;
    if (key !== member && isObject(key)) members.push([undefined, key]);
  }
  return members;
}
