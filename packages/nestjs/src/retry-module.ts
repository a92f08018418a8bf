import {
  Inject,
  Module,
  type DynamicModule,
  type NestModule,
  type OnApplicationShutdown,
  type OnModuleDestroy,
  type OnModuleInit,
} from '@nestjs/common';
import { ApplicationConfig, HttpAdapterHost } from '@nestjs/core';
import { read } from '@retrykit/core/internal';
import { MappingFilter, MappingInterceptor } from './exception-mapping.js';
import { startLogging } from './logging.js';
import {
  readModuleOptions,
  type RetryModuleAsyncOptions,
  type RetryModuleOptions,
} from './options.js';
import { RequestScopes } from './request-scopes.js';

const OPTIONS = Symbol('RetryModuleOptions');

/**
 * Runs each HTTP request in a retry scope with `retryNested: false`, which drains when the client
 * leaves or the app shuts down. It also gives retrykit's errors their statuses, and logs retries.
 */
@Module({})
export class RetryModule
  implements NestModule, OnModuleInit, OnModuleDestroy, OnApplicationShutdown
{
  readonly #adapterHost: HttpAdapterHost;
  readonly #config: ApplicationConfig;
  readonly #scopes: RequestScopes;
  #stopLogging: (() => void) | undefined;

  /** @hidden */
  constructor(
    @Inject(OPTIONS) options: RetryModuleOptions,
    @Inject(HttpAdapterHost) adapterHost: HttpAdapterHost,
    @Inject(ApplicationConfig) config: ApplicationConfig,
  ) {
    this.#adapterHost = adapterHost;
    this.#config = config;
    this.#scopes = new RequestScopes(options);
    // Added before any of the app's own, ours is the outermost interceptor.
    config.addGlobalInterceptor(new MappingInterceptor(config));
  }

  /** The module, to import once in the root module. */
  static forRoot(options?: RetryModuleOptions): DynamicModule {
    const useValue = readModuleOptions(options);
    return { module: RetryModule, providers: [{ provide: OPTIONS, useValue }] };
  }

  /** The module, with options that come from other providers. */
  static forRootAsync({ imports, inject, useFactory }: RetryModuleAsyncOptions): DynamicModule {
    const makeOptions = read.callback('useFactory', useFactory);
    const readMade = async (...providers: unknown[]): Promise<RetryModuleOptions> =>
      readModuleOptions(await makeOptions(...providers));
    return {
      module: RetryModule,
      imports,
      providers: [{ provide: OPTIONS, inject, useFactory: readMade }],
    };
  }

  /** @hidden */
  configure(): void {
    // On the adapter itself, the scope covers every path and all the modules' middleware.
    this.#adapterHost.httpAdapter.use(this.#scopes.middleware);
    // Only an HTTP app gets here, so a microservice keeps Nest's own filter. The first is asked last.
    this.#config.getGlobalFilters().unshift(new MappingFilter(this.#adapterHost));
  }

  /** @hidden */
  onModuleInit(): void {
    this.#stopLogging = startLogging();
  }

  /** @hidden */
  onModuleDestroy(): void {
    this.#scopes.drainAll();
  }

  /** @hidden */
  onApplicationShutdown(): void {
    this.#stopLogging?.();
  }
}
