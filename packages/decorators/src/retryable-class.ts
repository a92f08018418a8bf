import { propertyOf, read } from '@retrykit/core/internal';
import type { Class } from './flavours.js';
import { declarationOn, declare, returnTypeOf } from './metadata.js';
import { createSetupSource } from './method-setups.js';
import {
  copyFunctionMetadata,
  kindOf,
  prototypeChain,
  type Method,
  type MethodKey,
} from './method.js';
import { isRetriedObservable } from './result-kinds.js';
import type { DeclaredOptions } from './retryable-options.js';
import { retryingMethod } from './retrying-method.js';

/** A method that a class has, as its own or by inheritance. */
interface Member {
  /** The class or its prototype. */
  readonly holder: object;
  /** Where on the holder's prototype chain it is defined. */
  readonly owner: object;
  readonly key: MethodKey;
  readonly method: Method;
}

// The original method of each wrapper, so that a subclass's options replace its base's.
const wrapped = new WeakMap<Method, Method>();

const readKeys = read.arrayOf((name, key) =>
  typeof key === 'symbol' ? key : read.text(name, key),
);

/** Retries the class's async or named methods, inherited ones too, unless they have own options. */
export function decorateClass(target: Class, options: DeclaredOptions, more: unknown): void {
  const names = propertyOf(more ?? options, 'methods');
  const withoutNames = <T>(given: T): T =>
    names && given === (more ?? options) ? { ...given, methods: undefined } : given;
  const source = createSetupSource(withoutNames(options), withoutNames(more), 'class');
  // A static method has no instance to read options from.
  const holders = typeof options === 'function' ? [target.prototype] : [target.prototype, target];
  const members = holders.flatMap((holder) => [...membersOf(holder)]);
  const chosen = names ? named(members, readKeys('methods', names)) : members.filter(isAsync);
  if (chosen.length === 0) {
    throw new TypeError(
      'it found no async method. If they are compiled away, as for zone.js, or only return a ' +
        "promise or an Observable, name them: @Retryable({ methods: ['load'] })",
    );
  }
  for (const { holder, owner, key, method: found } of chosen) {
    if (declarationOn(owner, key)?.level === 'method') continue;
    const method = wrapped.get(found) ?? found;
    const wrapper = retryingMethod(method, key, source, returnTypeOf(owner, key));
    wrapped.set(copyFunctionMetadata(wrapper, found), method);
    Object.defineProperty(holder, key, { value: wrapper, writable: true, configurable: true });
    declare(holder, key, holder === target, { options, level: 'class' });
  }
}

/** Another decorator may have wrapped an async method in a plain function, but left its type. */
function isAsync({ owner, key, method }: Member): boolean {
  const result = propertyOf(returnTypeOf(owner, key), 'prototype');
  return (
    kindOf(method).startsWith('async') ||
    wrapped.has(method) ||
    Boolean(propertyOf(result, 'then') ?? isRetriedObservable(result))
  );
}

function named(members: readonly Member[], keys: readonly MethodKey[]): Member[] {
  const missing = keys.find((key) => !members.some((member) => member.key === key));
  if (missing !== undefined) {
    throw new TypeError(`methods names ${String(missing)}, which is no method of it`);
  }
  return members.filter(({ key }) => keys.includes(key));
}

function* membersOf(holder: object): Generator<Member> {
  const seen = new Set<MethodKey>();
  for (const owner of prototypeChain(holder)) {
    for (const key of Reflect.ownKeys(owner).filter((ownKey) => !seen.has(ownKey))) {
      seen.add(key);
      const { value } = Object.getOwnPropertyDescriptor(owner, key)!;
      if (typeof value === 'function') yield { holder, owner, key, method: value };
    }
  }
}
