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
  type ModuleSettings,
  type RetryModuleAsyncOptions,
  type RetryModuleOptions,
} from './options.js';
import { Requests } from './requests.js';
import { ScopeInterceptor } from './scope-interceptor.js';

const OPTIONS = Symbol('RetryModuleOptions');

/**
 * Runs each HTTP request in a retry scope, gives retrykit's errors their statuses, and logs
 * retries. With no options it prevents retries only at shutdown, if they would start after the
 * grace period.
 */
@Module({})
export class RetryModule
  implements NestModule, OnModuleInit, OnModuleDestroy, OnApplicationShutdown
{
  readonly #adapterHost: HttpAdapterHost;
  readonly #config: ApplicationConfig;
  readonly #requests: Requests;
  readonly #logs: boolean;
  #stopLogging: (() => void) | undefined;

  /** @hidden */
  constructor(
    @Inject(OPTIONS) settings: ModuleSettings,
    @Inject(HttpAdapterHost) adapterHost: HttpAdapterHost,
    @Inject(ApplicationConfig) config: ApplicationConfig,
  ) {
    this.#adapterHost = adapterHost;
    this.#config = config;
    this.#requests = new Requests(settings);
    this.#logs = settings.logger ?? true;
    // Added before any of the app's own, ours are the outermost interceptors.
    config.addGlobalInterceptor(new ScopeInterceptor());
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
    const readMade = async (...providers: unknown[]): Promise<ModuleSettings> =>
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
    this.#adapterHost.httpAdapter.use(this.#requests.middleware);
    // Only an HTTP app gets here, so a microservice keeps Nest's filter. Nest asks index 0 last.
    this.#config.getGlobalFilters().unshift(new MappingFilter(this.#adapterHost));
  }

  /** @hidden */
  onModuleInit(): void {
    if (this.#logs) this.#stopLogging = startLogging();
  }

  /** @hidden */
  onModuleDestroy(): void {
    this.#requests.beginShutdown();
  }

  /** @hidden */
  onApplicationShutdown(): void {
    this.#requests.endShutdown();
    this.#stopLogging?.();
  }
}
