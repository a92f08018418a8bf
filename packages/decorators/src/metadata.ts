import 'reflect-metadata/lite';
import { classOf, prototypeChain, type MethodKey } from './method.js';
import type { DeclaredOptions } from './retryable-options.js';

/** What was declared for a method, and whether on the method itself or on its class. */
export interface Declaration {
  readonly options: DeclaredOptions;
  readonly level: 'method' | 'class';
}

/** Standard decorators get an object to keep metadata in only where this symbol exists. */
export const METADATA = ((Symbol as { metadata?: symbol }).metadata ??=
  Symbol.for('Symbol.metadata'));

/**
 * The options that `@Retryable` was given for a method, on the method or on its class, or
 * `undefined` if it is not retried. `target` is an instance, a prototype or a class.
 */
export function getRetryableMetadata(
  target: object,
  method: string | symbol,
): DeclaredOptions | undefined {
  const owner = [...prototypeChain(target)].find((owner) => Object.hasOwn(owner, method));
  const options = owner && declarationOn(owner, method)?.options;
  if (options || typeof target !== 'function') return options;
  return getRetryableMetadata(target.prototype, method);
}

/** Records a declaration on a prototype, a class or a standard decorator's metadata object. */
export function declare(
  holder: object,
  key: MethodKey,
  isStatic: boolean,
  declaration: Declaration,
): void {
  Reflect.defineMetadata(metadataKey(isStatic), declaration, holder, key);
}

/** The declaration for the method that this very prototype or class defines. */
export function declarationOn(owner: object, key: MethodKey): Declaration | undefined {
  const name = metadataKey(typeof owner === 'function');
  const standardHolder = Object.getOwnPropertyDescriptor(classOf(owner) ?? {}, METADATA)?.value;
  return (
    Reflect.getOwnMetadata(name, owner, key) ??
    (standardHolder ? Reflect.getOwnMetadata(name, standardHolder, key) : undefined)
  );
}

/** The class of a decorated method's result, which `emitDecoratorMetadata` records. */
export function returnTypeOf(owner: object, key: MethodKey): unknown {
  return Reflect.getOwnMetadata('design:returntype', owner, key);
}

/** A standard decorator's metadata object serves static and instance methods alike. */
function metadataKey(isStatic: boolean): string {
  return isStatic ? 'retrykit:retryable-static' : 'retrykit:retryable';
}
