import { RetryableError, TerminalError } from '@restatedev/restate-sdk';
import { causeChain, isObject, propertyOf, readDuration } from '@retrykit/core/internal';

/** The error, or the cause of it, that tells Restate to end or pause the invocation. */
export function findRestateError(error: unknown): unknown {
  return causeChain(error).find(
    (link) =>
      link instanceof TerminalError || isA(link, 'TerminalError') || isA(link, 'PauseError'),
  );
}

/** Whether the invocation itself was cancelled. */
export function isCancellation(error: unknown): boolean {
  return isA(error, 'CancelledError');
}

/** The milliseconds that a `RetryableError`, also as a cause, asks to wait. */
export function requestedDelay(error: unknown): number | undefined {
  const found = causeChain(error).find(
    (link) => link instanceof RetryableError || isA(link, 'RetryableError'),
  );
  const retryAfter = propertyOf(found, 'retryAfter');
  return retryAfter === undefined ? undefined : readDuration('retryAfter', retryAfter);
}

/** What the handler's `asTerminalError` option makes of an error, if anything. */
export function mapToTerminal(ctx: object, error: unknown): unknown {
  // The SDK keeps the option on the context, though its types do not say so.
  return (ctx as { asTerminalError?: (error: unknown) => unknown }).asTerminalError?.(error);
}

/** By name, since the SDK's ESM and CommonJS builds have different classes. */
function isA(error: unknown, className: string): boolean {
  for (let link = error; isObject(link); link = Object.getPrototypeOf(link)) {
    if (propertyOf(propertyOf(link, 'constructor'), 'name') === className) return true;
  }
  return false;
}
