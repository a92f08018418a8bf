import type { Class } from './flavours.js';
import { declarationOn, declare } from './metadata.js';
import { createSetupSource } from './method-setups.js';
import {
  copyFunctionMetadata,
  kindOf,
  prototypeChain,
  type Method,
  type MethodKey,
} from './method.js';
import type { DeclaredOptions } from './retryable-options.js';
import { retryingMethod } from './retrying-method.js';

// What each of a class's wrappers wraps, so that a subclass's options replace its base's.
const wrapped = new WeakMap<Method, Method>();

/** Retries the class's async methods, inherited ones too, unless they have their own options. */
export function coverClass(target: Class, options: DeclaredOptions): void {
  const source = createSetupSource(options, 'class');
  // A static method has no instance to read options from.
  const holders = typeof options === 'function' ? [target.prototype] : [target.prototype, target];
  for (const holder of holders) {
    for (const [key, found] of coveredMethods(holder)) {
      const method = wrapped.get(found) ?? found;
      const wrapper = copyFunctionMetadata(retryingMethod(method, key, source), found);
      wrapped.set(wrapper, method);
      Object.defineProperty(holder, key, { value: wrapper, writable: true, configurable: true });
      declare(holder, key, holder === target, { options, level: 'class' });
    }
  }
}

function* coveredMethods(holder: object): Generator<[MethodKey, Method]> {
  const seen = new Set<MethodKey>();
  for (const owner of prototypeChain(holder)) {
    for (const key of Reflect.ownKeys(owner).filter((ownKey) => !seen.has(ownKey))) {
      seen.add(key);
      const { value } = Object.getOwnPropertyDescriptor(owner, key)!;
      if (typeof value !== 'function' || !kindOf(value).startsWith('async')) continue;
      if (declarationOn(owner, key)?.level !== 'method') yield [key, value];
    }
  }
}
