import {
  GatewayTimeoutException,
  HttpException,
  ServiceUnavailableException,
} from '@nestjs/common';
import {
  AttemptTimeoutError,
  CircuitOpenError,
  InvocationRejectedError,
  isTransient,
  RetryException,
} from '@retrykit/core';
import { causeChain, currentScope, propertyOf } from '@retrykit/core/internal';
import type { RequestScope } from './request-scope.js';

/** The errors that do not mean a bug in the app. */
const MAPPED_ERRORS = [
  RetryException,
  CircuitOpenError,
  InvocationRejectedError,
  AttemptTimeoutError,
];

/** For `@Catch`: `instanceof` matches our errors, their wrappers and any run's last error. */
export class MappedError {
  static [Symbol.hasInstance](error: unknown): boolean {
    return (
      causeChain(error).some((each) => MAPPED_ERRORS.some((type) => each instanceof type)) ||
      currentScope()?.link.giveUps?.behindValue(error) !== undefined
    );
  }
}

/** Express's response, or Fastify's reply. */
interface Reply {
  readonly raw?: Reply;
  readonly headersSent: boolean;
  setHeader(name: string, value: string): unknown;
}

/** The request that has failed. */
export interface FailedRequest {
  readonly scope: RequestScope | undefined;
  readonly reply: Reply;
  /** Whether one of the app's filters asks for this error, which is then left as it is. */
  isClaimed(error: unknown): boolean;
}

/**
 * The exception for Nest to answer with. It reveals no upstream status and no internal
 * message. Sets `Retry-After` where it is known.
 */
export function toResponseError(error: unknown, request: FailedRequest): unknown {
  const causes = causeChain(error);
  const unwrapped = causes.find((each) => !(each instanceof RetryException));
  for (const each of [error, unwrapped]) {
    if (each instanceof HttpException || request.isClaimed(each)) return each;
  }
  // A client such as the openai SDK wraps what its fetch throws.
  if (causes.some((each) => isTimeout(each, request.scope))) {
    return new GatewayTimeoutException(undefined, { cause: error, description: 'Gateway Timeout' });
  }
  const refusal = causes.find(
    (each) => each instanceof CircuitOpenError || each instanceof InvocationRejectedError,
  );
  setRetryAfter(request.reply.raw ?? request.reply, propertyOf(refusal, 'retryAfter'));
  if (!refusal && !isOutage(error, request.scope)) return error;
  const description = 'Service Unavailable';
  return new ServiceUnavailableException(undefined, { cause: error, description });
}

function isTimeout(error: object, scope: RequestScope | undefined): boolean {
  const isDeadline =
    error === scope?.signal?.reason && propertyOf(error, 'name') === 'TimeoutError';
  return isDeadline || error instanceof AttemptTimeoutError;
}

function isOutage(error: unknown, scope: RequestScope | undefined): boolean {
  if (error instanceof RetryException) return error.exceptions.length === 0 || isTransient(error);
  // Nest 11 would answer with the `statusCode` and the message of a run's last error.
  const wouldLeak = propertyOf(error, 'statusCode') && scope?.giveUps?.behindValue(error);
  return Boolean(wouldLeak) && isTransient(error);
}

function setRetryAfter(response: Reply, millis: unknown): void {
  if (typeof millis !== 'number' || response.headersSent) return;
  response.setHeader('retry-after', String(Math.ceil(millis / 1000)));
}
