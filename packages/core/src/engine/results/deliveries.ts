// Runs may share a promise, and so its result. One run must not close a stream that another has
// given to its caller. Looking for streams in every result is slow, so it is done only while some
// run may have one to close.

import { readOnceStreamsOf, type Stream } from '../../runtime/streams.js';

const delivered = new WeakSet<Stream>();
let watchers = 0;
let abandoned: FinalizationRegistry<() => void> | undefined;

/** Notes that a caller gets this value, which no run may close any more. Returns it. */
export function deliver(value: unknown): unknown {
  if (watchers > 0) for (const stream of readOnceStreamsOf(value)) delivered.add(stream);
  return value;
}

/** Whether a run has delivered the stream while deliveries were watched. */
export function isDelivered(stream: Stream): boolean {
  return delivered.has(stream);
}

/** Watches deliveries until the returned function is called, or `owner` is garbage-collected. */
export function watchDeliveries(owner: object): () => void {
  let isWatching = true;
  function stop(): void {
    if (isWatching) watchers--;
    isWatching = false;
  }
  watchers++;
  // An attempt may hang for ever. Older versions of workerd have no such registry.
  if ('FinalizationRegistry' in globalThis) {
    (abandoned ??= new FinalizationRegistry((stopOne) => stopOne())).register(owner, stop);
  }
  return stop;
}
