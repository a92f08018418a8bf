// TypeScript calls a decorator in one of two ways: with a context object (the standard), or with
// a target, a key and a descriptor (`experimentalDecorators`). Only this file tells them apart.

import { isObject, propertyOf } from '@retrykit/core/internal';
import { METADATA } from './metadata.js';
import { qualifiedName, type Method, type MethodKey } from './method.js';
import { misuse } from './misuse.js';

/** A class, as a decorator sees it. */
export interface Class {
  readonly name: string;
  readonly prototype: object;
}

/** A method that is being decorated. */
interface MethodSite {
  readonly method: Method;
  readonly key: MethodKey;
  readonly isStatic: boolean;
  /** An object that belongs to the class and can hold metadata, if the compiler gives one. */
  readonly holder: object | undefined;
}

/** What a decorator does, whatever the flavour. What these throw is reported as its misuse. */
interface Decoration {
  onMethod(site: MethodSite): Method;
  onClass(target: Class): void;
}

/** Makes the function that a compiler of either flavour can apply. */
export function createDecorator(
  name: string,
  decoration: Decoration,
): (...args: unknown[]) => unknown {
  return (...args) => {
    if (isContext(args[1])) return applyStandard(name, decoration, args[0], args[1]);
    // The draft of 2018, which Next.js compiles to by default, passes one object.
    const isDraft = args.length === 1 && typeof args[0] === 'object';
    if (!isDraft) return applyExperimental(name, decoration, args);
    const advice = 'the compiler uses an old draft of decorators. Set experimentalDecorators: true';
    throw misuse(
      name,
      String(propertyOf(args[0], 'key') ?? 'a class'),
      `${advice} in tsconfig.json`,
    );
  };
}

/** Whether these are a compiler's arguments, so that the decorator lacks its parentheses. */
export function lacksParentheses([first, second, ...rest]: readonly unknown[]): boolean {
  return isContext(second) || rest.length > 0 || isClass(first);
}

/** Reports the missing parentheses, for arguments that pass {@link lacksParentheses}. */
export function demandParentheses(name: string, example: string, args: readonly unknown[]): never {
  const advice = `the parentheses are missing. Write @${name}(${example})`;
  return refusingDecorator(name, advice)(...args) as never;
}

/** A decorator that reports this misuse wherever it is applied. */
export function refusingDecorator(name: string, problem: string): (...args: unknown[]) => unknown {
  const refuse = (): never => {
    throw new TypeError(problem);
  };
  return createDecorator(name, { onMethod: refuse, onClass: refuse });
}

function applyStandard(
  name: string,
  decoration: Decoration,
  value: unknown,
  context: DecoratorContext,
): unknown {
  try {
    if (context.kind === 'class') {
      // The compiler attaches what the methods declared only after the class's decorators have run.
      Object.defineProperty(value, METADATA, { value: context.metadata, configurable: true });
      return decoration.onClass(value as Class);
    }
    if (context.kind !== 'method') throw notAMethod(context.kind);
    const { name: key, static: isStatic, metadata: holder } = context;
    return decoration.onMethod({ method: value as Method, key, isStatic, holder });
  } catch (problem) {
    if (context.kind === 'class') throw misuse(name, `class ${context.name}`, problem);
    // A standard decorator is not told its class. A static member's initializer is, and it runs
    // while the class is being defined.
    if (!context.static) throw misuse(name, `${String(context.name)} of this class`, problem);
    context.addInitializer(function () {
      throw misuse(name, qualifiedName(this, context.name), problem);
    });
    return undefined;
  }
}

function applyExperimental(name: string, decoration: Decoration, args: unknown[]): unknown {
  const [target, key, descriptor] = args as [Class, MethodKey?, (PropertyDescriptor | number)?];
  try {
    if (typeof descriptor === 'number') throw notAMethod('parameter');
    if (key === undefined) return decoration.onClass(target);
    if (descriptor?.get ?? descriptor?.set) throw notAMethod(descriptor.get ? 'getter' : 'setter');
    if (typeof descriptor?.value !== 'function') throw notAMethod('field');
    const isStatic = typeof target === 'function';
    // Changed in place, for those who apply the decorator by hand and keep their descriptor.
    descriptor.value = decoration.onMethod({
      method: descriptor.value,
      key,
      isStatic,
      holder: target,
    });
    return descriptor;
  } catch (problem) {
    const place = key === undefined ? `class ${target.name}` : qualifiedName(target, key);
    throw misuse(name, place, problem);
  }
}

function notAMethod(kind: string): TypeError {
  return new TypeError(`it cannot decorate this ${kind}. Move the work into a method`);
}

function isContext(value: unknown): value is DecoratorContext {
  return isObject(value) && 'kind' in value && 'addInitializer' in value;
}

function isClass(value: unknown): boolean {
  return (
    typeof value === 'function' &&
    Object.getOwnPropertyDescriptor(value, 'prototype')?.writable === false
  );
}
