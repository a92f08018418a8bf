import {
  Inject,
  Module,
  type BeforeApplicationShutdown,
  type DynamicModule,
  type NestModule,
  type OnApplicationShutdown,
  type OnModuleDestroy,
  type OnModuleInit,
} from '@nestjs/common';
import { ApplicationConfig, HttpAdapterHost, ModulesContainer } from '@nestjs/core';
import { GracePeriod, read } from '@retrykit/core/internal';
import { interceptMessages } from './handler-classes.js';
import { startLogging } from './logging.js';
import { MappingFilter } from './mapping-filter.js';
import { Messages } from './messages.js';
import {
  readModuleOptions,
  type ModuleSettings,
  type RetryModuleAsyncOptions,
  type RetryModuleOptions,
} from './options.js';
import { Requests } from './requests.js';
import { RetryInterceptor } from './retry-interceptor.js';

const OPTIONS = Symbol('RetryModuleOptions');

/**
 * Runs each HTTP request and message in a retry scope, gives retrykit's errors their statuses, and logs
 * retries. With no options it prevents retries only at shutdown, if they would start after the
 * grace period.
 */
@Module({})
export class RetryModule
  implements
    NestModule,
    OnModuleInit,
    OnModuleDestroy,
    BeforeApplicationShutdown,
    OnApplicationShutdown
{
  readonly #adapterHost: HttpAdapterHost;
  readonly #config: ApplicationConfig;
  readonly #settings: ModuleSettings;
  readonly #gracePeriod = new GracePeriod();
  readonly #requests: Requests;
  readonly #messages: Messages;
  readonly #stopIntercepting: () => void;
  #endGracePeriod: (() => void) | undefined;
  #stopLogging: (() => void) | undefined;

  /** @hidden */
  constructor(
    @Inject(OPTIONS) settings: ModuleSettings,
    @Inject(HttpAdapterHost) adapterHost: HttpAdapterHost,
    @Inject(ApplicationConfig) config: ApplicationConfig,
    @Inject(ModulesContainer) modules: ModulesContainer,
  ) {
    this.#adapterHost = adapterHost;
    this.#config = config;
    this.#settings = settings;
    this.#requests = new Requests(settings, this.#gracePeriod);
    this.#messages = new Messages(settings, this.#gracePeriod);
    const interceptor = new RetryInterceptor(config, this.#messages);
    // Added before any of the app's own, ours is the outermost interceptor.
    config.addGlobalInterceptor(interceptor);
    this.#stopIntercepting = interceptMessages(modules, interceptor);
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
    if (this.#settings.logger ?? true) this.#stopLogging = startLogging();
  }

  /** @hidden */
  onModuleDestroy(): void {
    this.#endGracePeriod ??= this.#gracePeriod.start(this.#settings.shutdownGrace ?? 10_000);
    this.#requests.beginShutdown();
  }

  /** @hidden */
  beforeApplicationShutdown(): Promise<void> {
    return this.#messages.finishRetries();
  }

  /** @hidden */
  onApplicationShutdown(): void {
    // The server has closed, so no retry can help a client any more.
    this.#endGracePeriod?.();
    this.#stopIntercepting();
    this.#stopLogging?.();
  }
}
