import { hasMethod, propertyOf } from '../options/objects.js';
import { ignore } from './promises.js';

/** As much of a Node stream as it takes to let go of one. */
export interface NodeStream {
  on(event: 'error', listener: () => void): unknown;
  destroy(): unknown;
}

/** Frees a stream, response or disposable that nobody will use. Never throws or rejects. */
export function release(value: unknown): void {
  close(value).catch(ignore);
}

async function close(value: unknown): Promise<void> {
  if (hasMethod(value, 'pipe') && hasMethod(value, 'destroy')) {
    // An `error` event that nobody listens for ends the process.
    (value as NodeStream).on('error', ignore);
    (value as NodeStream).destroy();
  } else if (hasMethod(value, 'getReader')) {
    await (value as ReadableStream).cancel();
  } else if (typeof propertyOf(value, 'bodyUsed') === 'boolean') {
    await close((value as Response).body);
  } else if (hasMethod(value, Symbol.asyncDispose)) {
    await (value as AsyncDisposable)[Symbol.asyncDispose]();
  } else if (hasMethod(value, Symbol.dispose)) {
    (value as Disposable)[Symbol.dispose]();
  }
}
