import assert from 'node:assert/strict';
import { test } from 'node:test';
import { retryingModel } from '@retrykit/ai';
import { Hedge } from '@retrykit/core';
import { until } from '@retrykit/test-support/until';
import { afterText, beforeText, overloaded, says, stall } from './support/answers.mjs';
import { CALLS, generate, read, start, stream } from './support/calls.mjs';
import { describeProviders, requestsOf } from './support/providers.mjs';

// These mocks never end their answers, and each fails its test unless the client closes the request.
describeProviders(({ ai, main, backup }) => {
  async function setUp(t, answer, options) {
    const [a, b] = [await main.serve(t, answer), await backup.serve(t, says('backup'))];
    const controller = new AbortController();
    return {
      call: { model: retryingModel([a.model, b.model], options), abortSignal: controller.signal },
      abort: () => controller.abort(),
      requests: () => requestsOf(a, b),
    };
  }

  for (const [moment, ask, answer] of [
    ['before a whole answer', generate, stall],
    ['before a stream’s headers', stream, stall],
    ['before a stream’s first text', stream, beforeText(stall)],
  ]) {
    test(`an abort ${moment} closes the request, and asks no other model`, async (t) => {
      const { call, abort, requests } = await setUp(t, answer);

      const outcome = ask(ai, call);
      await until(() => requests()[0] === 1);
      abort();
      assert.equal((await outcome).error?.name, 'AbortError');
      assert.deepEqual(requests(), [1, 0]);
    });
  }

  test('an abort after the first text closes the request, and asks no other model', async (t) => {
    const { call, abort, requests } = await setUp(t, afterText('main', stall));

    const { text, error } = await read(start(ai, call), abort);
    assert.deepEqual([text, error?.name, requests()], ['main', 'AbortError', [1, 0]]);
  });

  // `streamText` keeps a copy of its stream, so leaving it cancels nothing, with or without a wrapper.
  test('a reader that leaves streamText and then aborts closes the request', async (t) => {
    const { call, abort, requests } = await setUp(t, afterText('main', stall));

    for await (const text of start(ai, call).textStream) if (text) break;
    abort();
    assert.deepEqual(requests(), [1, 0]);
  });

  test('a reader that leaves the model’s own stream closes the request', async (t) => {
    const { call, requests } = await setUp(t, afterText('main', stall));
    const prompt = [{ role: 'user', content: [{ type: 'text', text: 'Hi' }] }];

    for await (const { delta } of (await call.model.doStream({ prompt })).stream) if (delta) break;
    assert.deepEqual(requests(), [1, 0]);
  });

  for (const [name, ask] of CALLS) {
    test(`an abort ends the back-off of ${name}`, async (t) => {
      const a = await main.serve(t, overloaded);
      const controller = new AbortController();
      const onRetry = () => void setImmediate(() => controller.abort());
      const model = retryingModel(a.model, { delay: '1h', onRetry });

      const { error } = await ask(ai, { model, abortSignal: controller.signal });
      assert.deepEqual([error?.name, requestsOf(a)], ['AbortError', [1]]);
    });
  }

  test('a hedge that wins closes the request of the slow model', async (t) => {
    const a = await main.serve(t, stall);
    const b = await backup.serve(t, (...args) =>
      until(() => a.bodies.length === 1).then(() => says('backup')(...args)),
    );
    const model = retryingModel([a.model, b.model], { hedge: new Hedge({ after: 10 }) });

    assert.deepEqual(await generate(ai, { model }), { text: 'backup', modelId: backup.modelId });
  });
});
