import type { IncomingMessage, ServerResponse } from 'node:http';
import type { FactoryProvider, ModuleMetadata } from '@nestjs/common';
import type { DurationInput, NumberInput, RetryListener } from '@retrykit/core';
import { read, type OptionsRead } from '@retrykit/core/internal';
import type { RetryScopeOptions } from '@retrykit/core/scope';

/** The options of `RetryModule.forRoot`. */
export interface RetryModuleOptions extends Pick<RetryScopeOptions, 'onRetry'> {
  /** No retry starts this long after an HTTP request came in. It ends none. Default: no limit. */
  timeout?: DurationInput | undefined;
  /**
   * False keeps layers and services from multiplying their retries. A 5xx that comes from a run
   * that ran out of retries then carries `x-retries-exhausted: true`. Default: true.
   */
  retryNested?: boolean | string | undefined;
  /** The most retries of any run in a request or message. Default: no cap. */
  maxRetries?: NumberInput | undefined;
  /** Told of every run of every request and message. */
  listeners?: readonly RetryListener[] | undefined;
  /** Gives one HTTP request's scope options. Those that are set replace the module's. */
  perRequest?(request: IncomingMessage, response: ServerResponse): RetryScopeOptions | undefined;
  /** At shutdown, retries that can start within this time go on. Default: 10 seconds. */
  shutdownGrace?: DurationInput | undefined;
  /** Whether retries anywhere in the process are logged through Nest's `Logger`. Default: true. */
  logger?: boolean | string | undefined;
}

/** The options of `RetryModule.forRootAsync`. */
export interface RetryModuleAsyncOptions {
  /** The modules that export what `inject` names. */
  imports?: ModuleMetadata['imports'];
  /** The providers that `useFactory` is given. */
  inject?: FactoryProvider['inject'];
  /** Gives the options. */
  useFactory(...providers: never[]): RetryModuleOptions | Promise<RetryModuleOptions>;
}

const { timeout, maxRetries, retryNested, onRetry, listeners, signal, drain } = read.coreOptions;
const SCOPE_READERS = { timeout, maxRetries, retryNested, onRetry, listeners, signal, drain };
const READERS = {
  timeout,
  maxRetries,
  retryNested,
  onRetry,
  listeners,
  perRequest: read.callback<(request: IncomingMessage, response: ServerResponse) => unknown>,
  shutdownGrace: read.duration,
  logger: read.boolean,
};

/** Options that have been checked. */
export type ModuleSettings = OptionsRead<typeof READERS>;

/** Checks the options, so that a bad one stops the app from starting. */
export function readModuleOptions(options: unknown): ModuleSettings {
  return read.options('RetryModule', options, READERS);
}

/** The options of one request's scope. */
export function scopeOptionsOf(
  { timeout, maxRetries, retryNested, onRetry, listeners, perRequest }: ModuleSettings,
  request: IncomingMessage,
  response: ServerResponse,
): OptionsRead<typeof SCOPE_READERS> {
  const own = perRequest?.(request, response) ?? undefined;
  const given = read.options('The result of perRequest', own, SCOPE_READERS);
  return { timeout, maxRetries, retryNested, onRetry, listeners, ...given };
}
