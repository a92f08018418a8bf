import { propertyOf } from '../options/describe.js';
import { hasMethod } from '../options/readers.js';
import { ignore } from './promises.js';

/** As much of a Node stream as it takes to let go of one. */
export interface NodeStream {
  on(event: 'error', listener: () => void): unknown;
  destroy(): unknown;
}

/** Closes a stream or response that nobody will read. Nothing that this causes is thrown. */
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
  } else if (propertyOf(value, 'bodyUsed') === false) {
    await close((value as Response).body);
  }
}
