import { TerminalError } from '@restatedev/restate-sdk';
import { causeChain, isObject } from '@retrykit/core/internal';

// By name too, since the SDK's ESM and CommonJS builds have different classes.
const CLASS_NAMES: readonly unknown[] = ['TerminalError', 'PauseError'];

/** The error, or the cause of it, that tells Restate to end or pause the invocation. */
export function findRestateError(error: unknown): unknown {
  return causeChain(error).find(isRestateError);
}

function isRestateError(error: unknown): boolean {
  if (error instanceof TerminalError) return true;
  for (let link = error; isObject(link); link = Object.getPrototypeOf(link)) {
    if (CLASS_NAMES.includes(link.constructor?.name)) return true;
  }
  return false;
}
