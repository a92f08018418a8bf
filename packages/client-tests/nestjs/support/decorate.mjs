import { isAsyncFunction } from 'node:util/types';
import 'reflect-metadata';

/** For `importSample`: the compiler options of a Nest project. */
export const asInNest = {
  compilerOptions: { experimentalDecorators: true, emitDecoratorMetadata: true },
};

/**
 * Applies decorators as TypeScript would in a Nest project, which also records that an async method
 * returns a promise. Each list is in the order of the source, top first.
 */
export function decorate(Class, onClass, onMethods = {}) {
  const { prototype } = Class;
  for (const [name, decorators] of Object.entries(onMethods)) {
    const descriptor = Object.getOwnPropertyDescriptor(prototype, name);
    if (isAsyncFunction(descriptor.value)) {
      Reflect.defineMetadata('design:returntype', Promise, prototype, name);
    }
    Object.defineProperty(
      prototype,
      name,
      Reflect.decorate(decorators, prototype, name, descriptor),
    );
  }
  return Reflect.decorate(onClass, Class);
}

/** Turns the decorators of a method's parameters into one for `decorate`. It belongs last. */
export const parameters =
  (...decorators) =>
  (target, name) =>
    decorators.forEach((decorator, index) => decorator(target, name, index));
