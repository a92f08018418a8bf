import { hasMethod, propertyOf } from '../options/objects.js';
import { ignore } from './promises.js';

/** The members of a Node stream that are needed to close it. */
interface NodeStream {
  on(event: 'error', listener: () => void): unknown;
  listenerCount?(event: string): number;
  destroy(): unknown;
}

/** A Node stream or a web stream. */
export type Stream = NodeStream | ReadableStream;

/** Where clients keep a response's stream: fetch and undici, the AWS SDK, axios. */
const BODY_KEYS = ['body', 'Body', 'data'];

const muted = new WeakSet<NodeStream>();

/** The streams that can be read only once: the value itself, or its body. Never a socket. */
export function readOnceStreamsOf(value: unknown): Stream[] {
  return streamsOf(value).filter((stream) =>
    stream === value ? !hasMethod(stream, 'write') : !hasMethod(stream, 'setNoDelay'),
  );
}

/** Whether a Node stream has a reader. A web stream that has one refuses to be closed anyway. */
export function isBeingRead(stream: Stream): boolean {
  const isFlowing = propertyOf(stream, 'readableFlowing') === true;
  return isFlowing || (isNodeStream(stream) && Boolean(stream.listenerCount?.('readable')));
}

/** Closes a stream that nobody will read. Never throws or rejects. */
export function closeStream(stream: Stream): void {
  muteErrors(stream);
  const close = async (): Promise<unknown> =>
    isNodeStream(stream) ? stream.destroy() : stream.cancel();
  close().catch(ignore);
}

/** Keeps an unhandled `error` event from ending the process. A reader still gets the error. */
export function muteErrors(value: unknown): void {
  for (const stream of streamsOf(value)) {
    if (!isNodeStream(stream) || muted.has(stream)) continue;
    muted.add(stream);
    stream.on('error', ignore);
  }
}

/** True for a stream of Node's, or of a library that has its own classes. */
export function isNodeStream(value: unknown): value is NodeStream {
  return hasMethod(value, 'pipe') && hasMethod(value, 'on') && hasMethod(value, 'destroy');
}

function streamsOf(value: unknown): Stream[] {
  return [value, ...BODY_KEYS.map((key) => propertyOf(value, key))].filter(
    (each): each is Stream => isNodeStream(each) || hasMethod(each, 'getReader'),
  );
}
