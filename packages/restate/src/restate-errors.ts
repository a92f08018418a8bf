import { RetryableError, TerminalError } from '@restatedev/restate-sdk';
import { causeChain, isObject, propertyOf, read, type Halt } from '@retrykit/core/internal';

/** The error, or the cause of it, that tells Restate to end or pause the invocation. */
export function findRestateError(error: unknown): unknown {
  return causeChain(error).find(
    (each) =>
      each instanceof TerminalError || isA(each, 'TerminalError') || isA(each, 'PauseError'),
  );
}

/** Whether the invocation itself was cancelled. */
export function isCancellation(error: unknown): boolean {
  return isA(error, 'CancelledError');
}

/** The milliseconds that a `RetryableError`, also as a cause, asks to wait. */
export function requestedDelay(error: unknown): number | undefined {
  const found = causeChain(error).find(
    (each) => each instanceof RetryableError || isA(each, 'RetryableError'),
  );
  const retryAfter = propertyOf(found, 'retryAfter');
  return retryAfter === undefined ? undefined : read.duration('retryAfter', retryAfter);
}

/** Throws for a real context that hides the handler's `asTerminalError`. A test double has none. */
export function checkMappingIsVisible(ctx: object): void {
  if ('asTerminalError' in ctx || !('genericCall' in ctx)) return;
  throw new Error(
    'This version of @restatedev/restate-sdk does not show asTerminalError on its context, so ' +
      'retryDurably could not apply it. Use version 1.17',
  );
}

/** The terminal error for a run that gave up, mapped by any `asTerminalError` of the handler. */
export function toTerminal(ctx: object, { error, exception }: Halt & { do: 'throw' }): unknown {
  // The SDK keeps that option on the context, though its types do not say so.
  const { asTerminalError } = ctx as { asTerminalError?: (error: unknown) => unknown };
  return (
    findRestateError(error) ??
    asTerminalError?.(error === exception ? exception!.cause : error) ??
    new TerminalError(exception!.message)
  );
}

/** The journal has no entry for progress, so a replay could not reset the count. */
export function refuseProgress(): never {
  throw new TerminalError(
    'retryDurably cannot honour reportProgress. Make each step a run of its own',
  );
}

/** By name, since the SDK's ESM and CommonJS builds have different classes. */
function isA(error: unknown, className: string): boolean {
  for (let each = error; isObject(each); each = Object.getPrototypeOf(each)) {
    if (propertyOf(propertyOf(each, 'constructor'), 'name') === className) return true;
  }
  return false;
}
