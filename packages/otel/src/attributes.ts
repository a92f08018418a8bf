import type { Attributes } from '@opentelemetry/api';
import type { RetryState } from '@retrykit/core';
import { codeOf, isObject, withoutUrlSecrets } from '@retrykit/core/internal';

/** OpenTelemetry's own word for a value that is not reported. */
const OTHER = '_OTHER';
/** How many values an attribute that names something may take, such as an operation or a key. */
export const MAX_NAMES = 200;
const MAX_ERROR_TYPES = 50;
const MAX_LENGTH = 128;

/** Returns a function that gives a run's attributes, each with a bounded number of values. */
export function createAttributeSource(): (state: RetryState, outcome: string) => Attributes {
  const operation = limitDistinct(MAX_NAMES);
  const targetName = limitDistinct(MAX_NAMES);
  const errorType = limitDistinct(MAX_ERROR_TYPES);
  return ({ operationName, successful, exceptions, lastException, target }, outcome) => ({
    'retrykit.operation': operation(withoutUrlSecrets(operationName)),
    'retrykit.outcome': outcome,
    ...(target !== undefined && { 'retrykit.target': targetName(withoutUrlSecrets(target)) }),
    ...(!successful &&
      outcome !== 'hedged' &&
      exceptions.length > 0 && {
        'error.type': errorType(codeOf(lastException) ?? typeOf(lastException)),
      }),
  });
}

/** Returns a function that keeps the first `count` distinct values, and gives `_OTHER` for more. */
export function limitDistinct(count: number): (value: string) => string {
  const admitted = new Set<string>();
  return (value) => {
    const short = value.slice(0, MAX_LENGTH);
    if (admitted.size < count) admitted.add(short);
    return admitted.has(short) ? short : OTHER;
  };
}

function typeOf(error: unknown): string {
  if (!isObject(error) || typeof error.name !== 'string') return OTHER;
  // A subclass that sets no name of its own inherits "Error".
  return String((error.name === 'Error' ? error.constructor?.name : error.name) || OTHER);
}
