import type { ExecutionContext } from '@nestjs/common';
import { EXCEPTION_FILTERS_METADATA, FILTER_CATCH_EXCEPTIONS } from '@nestjs/common/constants.js';
import type { ApplicationConfig } from '@nestjs/core';
import { MappedError } from './statuses.js';

type Class = abstract new (...args: never[]) => unknown;

/** The exception filters that an app has for one handler. */
export interface AppFilters {
  /** Whether one of them takes any error, so that Nest logs none. */
  readonly catchesAll: boolean;
  /** Whether one of them asks for this very kind of error. */
  names(error: unknown): boolean;
}

/** For an error that the app's filters have passed over. */
export const NO_FILTERS: AppFilters = { catchesAll: false, names: () => false };

/** The app's global filters, and those of the handler and its class. */
export function filtersOf(config: ApplicationConfig, context: ExecutionContext): AppFilters {
  const filters: unknown[] = [
    ...config.getGlobalFilters(),
    ...config.getGlobalRequestFilters().map(({ metatype }) => metatype),
    ...listed(EXCEPTION_FILTERS_METADATA, context.getClass()),
    ...listed(EXCEPTION_FILTERS_METADATA, context.getHandler()),
  ];
  const caught = filters
    .map((filter) => (typeof filter === 'function' ? filter : Object(filter).constructor))
    .map((filter) => listed(FILTER_CATCH_EXCEPTIONS, filter));
  const named = caught.flat().filter((type) => type !== Error && type !== MappedError);
  return {
    catchesAll: caught.some((types) => types.length === 0 || types.includes(Error)),
    names: (error) => named.some((type) => error instanceof type),
  };
}

function listed(key: string, target: object): Class[] {
  return Reflect.getMetadata(key, target) ?? [];
}
