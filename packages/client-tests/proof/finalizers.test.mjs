// These need a process of their own. In Node 20, finalizers can stop running for good once a context
// with a pending one is disposed, as Jest does after each file.

import { getEventListeners, once } from 'node:events';
import { test } from 'node:test';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { retry, RetryTemplate } from '@retrykit/core';
import { createRetryingFetch } from '@retrykit/http';
import { until } from '@retrykit/test-support/until';
import { json, serve } from '../support/http-server.mjs';

setFlagsFromString('--expose-gc');
const collectGarbage = runInNewContext('gc');

/** Fails if the signal never loses its listeners. */
const untilUnwatched = (signal) =>
  until(() => (collectGarbage(), getEventListeners(signal, 'abort').length === 0));

test('the fetch leaves nothing on a long-lived signal once its bodies are gone', async (t) => {
  const [{ url }, { signal }] = [await serve(t, json(200)), new AbortController()];
  const fetch = createRetryingFetch({ attemptTimeout: '1m' });
  const read = async () => void (await (await fetch(url, { signal })).text());
  for (let count = 0; count < 20; count++) await read();
  await untilUnwatched(signal);
});

test('a wrapped function leaves nothing on a long-lived signal once nobody listens', async () => {
  const [{ signal }, target] = [new AbortController(), new EventTarget()];
  const listen = (given) => void once(target, 'done', { signal: given });
  await new RetryTemplate({ attemptTimeout: 100 }).wrap(listen)(signal);
  target.dispatchEvent(new Event('done'));
  await untilUnwatched(signal);
});

test('an attempt that never ends does not make later runs look into their results for ever', async () => {
  await retry(() => new Promise(() => {}), { attemptTimeout: 1, maxRetries: 0 }).catch(() => {});
  await until(async () => {
    let isRead = false;
    collectGarbage();
    await retry(() => Object.defineProperty({}, 'body', { get: () => void (isRead = true) }));
    return !isRead;
  });
});
