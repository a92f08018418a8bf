import type { CallHandler, ExecutionContext, NestInterceptor } from '@nestjs/common';
import type { ApplicationConfig } from '@nestjs/core';
import { catchError, defer, finalize, tap, throwError, type Observable } from 'rxjs';
import { toAnswer } from './answers.js';
import { filtersOf } from './app-filters.js';
import type { Messages } from './messages.js';
import { scopeOf } from './requests.js';

/**
 * Runs a handler in the scope of its request or message, and keeps that open until the handler is
 * done. It maps the handler's error before any filter sees it, so a catch-all gets the right status.
 */
export class RetryInterceptor implements NestInterceptor {
  readonly #config: ApplicationConfig;
  readonly #messages: Messages;
  /** A handler of messages may have this interceptor twice: globally, and on its class. */
  readonly #seen = new WeakSet<ExecutionContext>();

  constructor(config: ApplicationConfig, messages: Messages) {
    this.#config = config;
    this.#messages = messages;
  }

  intercept(context: ExecutionContext, next: CallHandler): Observable<unknown> {
    if (this.#seen.has(context)) return next.handle();
    this.#seen.add(context);
    return defer(() => {
      const scope = scopeOf(context) ?? this.#messages.open();
      const release = scope.hold();
      const onAnswer = (): void => this.#messages.onAnswer(scope);
      const mapError = (error: unknown): Observable<never> =>
        throwError(() => toAnswer(error, context, filtersOf(this.#config, context), scope));
      return scope
        .enter(() => next.handle())
        .pipe(tap({ next: onAnswer, finalize: onAnswer }), catchError(mapError), finalize(release));
    });
  }
}
