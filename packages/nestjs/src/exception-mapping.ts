import {
  Catch,
  type ArgumentsHost,
  type CallHandler,
  type ExceptionFilter,
  type ExecutionContext,
  type NestInterceptor,
} from '@nestjs/common';
import { EXCEPTION_FILTERS_METADATA, FILTER_CATCH_EXCEPTIONS } from '@nestjs/common/constants.js';
import { BaseExceptionFilter, type ApplicationConfig, type HttpAdapterHost } from '@nestjs/core';
import { catchError, throwError, type Observable } from 'rxjs';
import { noteError } from './exhaustion.js';
import { scopeOf } from './requests.js';
import { MappedError, toResponseError, type FailedRequest } from './statuses.js';

type Class = abstract new (...args: never[]) => unknown;

/** Maps a handler's error before any filter sees it, so that a catch-all gets the right status. */
export class MappingInterceptor implements NestInterceptor {
  readonly #config: ApplicationConfig;

  constructor(config: ApplicationConfig) {
    this.#config = config;
  }

  intercept(context: ExecutionContext, next: CallHandler): Observable<unknown> {
    if (context.getType() !== 'http') return next.handle();
    const map = (error: unknown): unknown =>
      mapError(error, context, (each) => this.#hasOwnFilter(each, context));
    return next.handle().pipe(catchError((error: unknown) => throwError(() => map(error))));
  }

  /** Whether one of the app's filters asks for this very kind of error. */
  #hasOwnFilter(error: unknown, context: ExecutionContext): boolean {
    const filters: unknown[] = [
      ...this.#config.getGlobalFilters().filter((filter) => !(filter instanceof MappingFilter)),
      ...this.#config.getGlobalRequestFilters().map(({ metatype }) => metatype),
      ...listed(EXCEPTION_FILTERS_METADATA, context.getClass()),
      ...listed(EXCEPTION_FILTERS_METADATA, context.getHandler()),
    ];
    return filters
      .flatMap((filter) =>
        listed(
          FILTER_CATCH_EXCEPTIONS,
          typeof filter === 'function' ? filter : Object(filter).constructor,
        ),
      )
      .some((type) => type !== Error && error instanceof type);
  }
}

/** Maps the errors of guards and middleware, which no interceptor sees. Other filters go first. */
@Catch(MappedError)
export class MappingFilter implements ExceptionFilter {
  readonly #adapterHost: HttpAdapterHost;

  constructor(adapterHost: HttpAdapterHost) {
    this.#adapterHost = adapterHost;
  }

  catch(error: unknown, host: ArgumentsHost): unknown {
    if (host.getType() !== 'http') throw error;
    const mapped = mapError(error, host, () => false);
    return new BaseExceptionFilter(this.#adapterHost.httpAdapter).catch(mapped, host);
  }
}

function mapError(
  error: unknown,
  host: ArgumentsHost,
  isClaimed: FailedRequest['isClaimed'],
): unknown {
  const http = host.switchToHttp();
  const scope = scopeOf(http.getRequest());
  if (scope) noteError(scope, error);
  return toResponseError(error, { scope, reply: http.getResponse(), isClaimed });
}

function listed(key: string, target: object): Class[] {
  return Reflect.getMetadata(key, target) ?? [];
}
