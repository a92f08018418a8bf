import { hasMethod, propertyOf } from '../options/objects.js';
import { ignore } from './promises.js';

/** As much of a Node stream as it takes to let go of one. */
interface NodeStream {
  on(event: 'error', listener: () => void): unknown;
  destroy(): unknown;
}

/** Where clients keep a response's stream: fetch and undici, the AWS SDK, axios. */
const BODY_KEYS = ['body', 'Body', 'data'];

/** Frees a stream, response or disposable that nobody will use. Never throws or rejects. */
export function release(value: unknown): void {
  muteErrors(value);
  close(value).catch(ignore);
}

/** An `error` event that nobody listens for ends the process. A reader still gets the error. */
export function muteErrors(value: unknown): void {
  for (const stream of streamsOf(value)) if (isNodeStream(stream)) stream.on('error', ignore);
}

async function close(value: unknown): Promise<void> {
  const [stream] = streamsOf(value);
  if (isNodeStream(stream)) stream.destroy();
  else if (stream) await stream.cancel();
  else if (hasMethod(value, Symbol.asyncDispose)) {
    await (value as AsyncDisposable)[Symbol.asyncDispose]();
  } else if (hasMethod(value, Symbol.dispose)) (value as Disposable)[Symbol.dispose]();
}

function streamsOf(value: unknown): (NodeStream | ReadableStream)[] {
  return [value, ...BODY_KEYS.map((key) => propertyOf(value, key))].filter(
    (each): each is NodeStream | ReadableStream =>
      isNodeStream(each) || hasMethod(each, 'getReader'),
  );
}

function isNodeStream(value: unknown): value is NodeStream {
  return hasMethod(value, 'pipe') && hasMethod(value, 'on') && hasMethod(value, 'destroy');
}
