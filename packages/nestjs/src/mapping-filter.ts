import { Catch, HttpException, type ArgumentsHost, type ExceptionFilter } from '@nestjs/common';
import { BaseExceptionFilter, type HttpAdapterHost } from '@nestjs/core';
import { exceptionLogger, toAnswer } from './answers.js';
import { NO_FILTERS } from './app-filters.js';
import { MappedError } from './statuses.js';

/** Maps the errors of guards and middleware, which no interceptor sees. Other filters go first. */
@Catch(MappedError)
export class MappingFilter implements ExceptionFilter {
  readonly #adapterHost: HttpAdapterHost;

  constructor(adapterHost: HttpAdapterHost) {
    this.#adapterHost = adapterHost;
  }

  catch(error: unknown, host: ArgumentsHost): void {
    const type = host.getType<string>();
    // If a filter returns nothing for a message, Nest handles the error as usual.
    if (type !== 'http' && type !== 'graphql') return;
    const answer = toAnswer(error, host, NO_FILTERS);
    if (type === 'http') {
      return new BaseExceptionFilter(this.#adapterHost.httpAdapter).catch(answer, host);
    }
    if (!(answer instanceof HttpException)) exceptionLogger.error(answer);
    throw answer;
  }
}
