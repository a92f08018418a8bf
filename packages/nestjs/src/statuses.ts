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
import { causeChain, errorsIn, propertyOf } from '@retrykit/core/internal';
import { endingOfUnseen, isLastError, unwrap } from './endings.js';
import type { RequestScope } from './request-scope.js';

/** The errors that do not mean a bug in the app. */
const MAPPED_ERRORS = [
  RetryException,
  CircuitOpenError,
  InvocationRejectedError,
  AttemptTimeoutError,
];

/** For `@Catch`: `instanceof` matches our errors, any run's last error, and their wrappers. */
export class MappedError {
  static [Symbol.hasInstance](error: unknown): boolean {
    return (
      causeChain(error).some((each) => MAPPED_ERRORS.some((type) => each instanceof type)) ||
      errorsIn(error).some(isLastError)
    );
  }
}

/** The 503 or 504 for this error, if it gets one. It reveals nothing of the upstream's answer. */
export function statusFor(
  error: unknown,
  scope: RequestScope | undefined,
): HttpException | undefined {
  const ending = scope ? scope.endings.of(error) : endingOfUnseen(error);
  // Either status invites the client to repeat its request.
  if (ending === 'unsafe') return undefined;
  // A client such as the openai SDK wraps what its fetch throws.
  if (causeChain(error).some((each) => isTimeout(each, scope))) {
    return new GatewayTimeoutException(undefined, { cause: error, description: 'Gateway Timeout' });
  }
  const isRefused = refusalIn(error) !== undefined || unwrap(error) instanceof RetryException;
  // The app's own error may stand for a run's, or for the last response of a fetch.
  const wasRetried = ending ? ending === 'retried' : scope?.giveUps?.behindFailure(error);
  if (!isRefused && !(wasRetried && isTransient(error))) return undefined;
  const description = 'Service Unavailable';
  return new ServiceUnavailableException(undefined, { cause: error, description });
}

/** The refusal of a built-in guard that this error is or wraps. */
export function refusalIn(error: unknown): object | undefined {
  return causeChain(error).find(
    (each) => each instanceof CircuitOpenError || each instanceof InvocationRejectedError,
  );
}

function isTimeout(error: object, scope: RequestScope | undefined): boolean {
  const isDeadline =
    error === scope?.signal?.reason && propertyOf(error, 'name') === 'TimeoutError';
  return isDeadline || error instanceof AttemptTimeoutError;
}
