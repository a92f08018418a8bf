// What Nest is given in place of an error, so that `@Retryable`, `invoke` and `execute` get the same
// answer on each transport.

import { HttpException, Logger, type ArgumentsHost } from '@nestjs/common';
import { propertyOf } from '@retrykit/core/internal';
import type { AppFilters } from './app-filters.js';
import { unwrap } from './endings.js';
import { noteError } from './exhaustion.js';
import type { RequestScope } from './request-scope.js';
import { scopeOf } from './requests.js';
import { refusalIn, statusFor } from './statuses.js';

/** Express's response, or Fastify's reply. */
interface Reply {
  readonly raw?: Reply;
  readonly headersSent: boolean;
  setHeader(name: string, value: string): unknown;
}

/** Logs under the same name as Nest does an error that no filter takes. */
export const exceptionLogger = new Logger('ExceptionsHandler');

/** The error for Nest to answer with. */
export function toAnswer(
  error: unknown,
  host: ArgumentsHost,
  filters: AppFilters,
  scope: RequestScope | undefined = scopeOf(host),
): unknown {
  const [type, unwrapped] = [host.getType<string>(), unwrap(error)];
  if (scope) noteError(scope, error);
  if (filters.names(error)) return error;
  const hasStatuses = type === 'http' || type === 'graphql';
  if (!hasStatuses || filters.names(unwrapped) || isForClient(unwrapped)) return unwrapped;

  const status = statusFor(error, scope);
  if (!status) return type === 'http' ? withoutStatusCode(error, scope) : unwrapped;
  // Nest logs no `HttpException`, but would have logged the error.
  if (!filters.catchesAll) exceptionLogger.error(error);
  if (type === 'http') setRetryAfter(host.switchToHttp().getResponse(), refusalIn(error));
  return status;
}

/** Nest's own exceptions, and those of the package http-errors, which have `expose`. */
function isForClient(error: unknown): boolean {
  return error instanceof HttpException || typeof propertyOf(error, 'expose') === 'boolean';
}

/** Nest 11 would answer with the `statusCode` and the message of an upstream's error. */
function withoutStatusCode(error: unknown, scope: RequestScope | undefined): unknown {
  const wouldLeak = propertyOf(error, 'statusCode') && scope?.endings.of(error);
  return wouldLeak ? new Error('A call to another service failed', { cause: error }) : error;
}

function setRetryAfter(reply: Reply, refusal: object | undefined): void {
  const millis = propertyOf(refusal, 'retryAfter');
  if (typeof millis !== 'number') return;
  const response = reply.raw ?? reply;
  if (!response.headersSent) response.setHeader('retry-after', String(Math.ceil(millis / 1000)));
}
