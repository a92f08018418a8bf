import { TerminalError } from '@restatedev/restate-sdk';
import { isObject } from '@retrykit/core/internal';

/** True for a `TerminalError` of the SDK's ESM or CommonJS build, which are different classes. */
export function isTerminal(error: unknown): boolean {
  if (error instanceof TerminalError) return true;
  for (let link = error; isObject(link); link = Object.getPrototypeOf(link)) {
    if (link.constructor?.name === 'TerminalError') return true;
  }
  return false;
}
