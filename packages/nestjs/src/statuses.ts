import {
  GatewayTimeoutException,
  HttpException,
  ServiceUnavailableException,
} from '@nestjs/common';
import {
  AttemptTimeoutError,
  CircuitOpenError,
  InvocationRejectedError,
  RetryException,
} from '@retrykit/core';
import { causeChain, propertyOf } from '@retrykit/core/internal';

/** The errors that do not mean a bug in the app. */
const MAPPED_ERRORS = [
  RetryException,
  CircuitOpenError,
  InvocationRejectedError,
  AttemptTimeoutError,
];

/** For `@Catch`, which asks `instanceof`: one of those errors, or an error that wraps one. */
export class MappedError {
  static [Symbol.hasInstance](error: unknown): boolean {
    return causeChain(error).some((each) => MAPPED_ERRORS.some((type) => each instanceof type));
  }
}

/** Express's response, or Fastify's reply. */
interface Reply {
  readonly raw?: Reply;
  readonly headersSent: boolean;
  setHeader(name: string, value: string): unknown;
}

/**
 * What Nest should answer an error with, which reveals no message of ours. Sets `Retry-After` where
 * it is known. An error that `isClaimed` by the app is left as it is.
 */
export function toResponseError(
  error: unknown,
  reply: Reply,
  isClaimed: (error: unknown) => boolean,
): unknown {
  if (error instanceof HttpException || isClaimed(error)) return error;
  if (error instanceof RetryException) {
    const hasCause = error.exceptions.length > 0;
    return hasCause ? toResponseError(error.cause, reply, isClaimed) : unavailable(error);
  }
  // A client such as the openai SDK wraps what its fetch throws.
  const causes = causeChain(error);
  if (causes.some((each) => each instanceof AttemptTimeoutError)) {
    return new GatewayTimeoutException(undefined, { cause: error, description: 'Gateway Timeout' });
  }
  const refusal = causes.find(
    (each) => each instanceof CircuitOpenError || each instanceof InvocationRejectedError,
  );
  if (!refusal) return error;
  setRetryAfter(reply.raw ?? reply, propertyOf(refusal, 'retryAfter'));
  return unavailable(error);
}

function unavailable(cause: unknown): HttpException {
  return new ServiceUnavailableException(undefined, { cause, description: 'Service Unavailable' });
}

function setRetryAfter(response: Reply, millis: unknown): void {
  if (typeof millis !== 'number' || response.headersSent) return;
  response.setHeader('retry-after', String(Math.ceil(millis / 1000)));
}
