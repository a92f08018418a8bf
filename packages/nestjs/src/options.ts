import type { FactoryProvider, ModuleMetadata } from '@nestjs/common';
import type { DurationInput, RetryListener } from '@retrykit/core';
import { read } from '@retrykit/core/internal';

/** The options of `RetryModule.forRoot`. */
export interface RetryModuleOptions {
  /** No retry starts this long after a request came in. Default: no limit. */
  timeout?: DurationInput | undefined;
  /** Hear every run of every request. */
  listeners?: readonly RetryListener[] | undefined;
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

/** Checks the options, so that a bad one stops the app from starting. */
export function readModuleOptions(options: unknown): RetryModuleOptions {
  const { timeout, listeners } = read.coreOptions;
  return read.options('RetryModule', options, { timeout, listeners });
}
