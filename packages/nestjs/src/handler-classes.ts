// Nest gives no global interceptor to a gateway, or to a microservice that is connected to an HTTP
// app without `inheritAppConfig`. So their classes get ours, as if by `@UseInterceptors`.

import { INTERCEPTORS_METADATA } from '@nestjs/common/constants.js';
import { MetadataScanner, type ModulesContainer } from '@nestjs/core';
import { RetryInterceptor } from './retry-interceptor.js';

// The packages that define these need not be installed.
const GATEWAY_METADATA = 'websockets:is_gateway';
const PATTERN_METADATA = 'microservices:pattern';

interface Class {
  readonly prototype: Record<string, object>;
}

/** Puts the interceptor on each class that handles messages. Returns the function that takes it off. */
export function interceptMessages(
  modules: ModulesContainer,
  interceptor: RetryInterceptor,
): () => void {
  const classes = [...modules.values()]
    .flatMap(({ controllers, providers }) => [...controllers.values(), ...providers.values()])
    .map(({ metatype }) => metatype as Class | null)
    .filter(handlesMessages);
  for (const each of classes) {
    // Tests make one app after another of the same classes.
    const others = interceptorsOf(each).filter((other) => !(other instanceof RetryInterceptor));
    Reflect.defineMetadata(INTERCEPTORS_METADATA, [interceptor, ...others], each);
  }
  return () => {
    for (const each of classes) {
      const others = interceptorsOf(each).filter((other) => other !== interceptor);
      Reflect.defineMetadata(INTERCEPTORS_METADATA, others, each);
    }
  };
}

function handlesMessages(metatype: Class | null): metatype is Class {
  if (!metatype?.prototype) return false;
  const { prototype } = metatype;
  return (
    Reflect.hasMetadata(GATEWAY_METADATA, metatype) ||
    new MetadataScanner()
      .getAllMethodNames(prototype)
      .some((name) => Reflect.hasMetadata(PATTERN_METADATA, prototype[name]!))
  );
}

function interceptorsOf(metatype: Class): unknown[] {
  return Reflect.getMetadata(INTERCEPTORS_METADATA, metatype) ?? [];
}
