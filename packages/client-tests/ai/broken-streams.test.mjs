import assert from 'node:assert/strict';
import { test } from 'node:test';
import { retryingModel } from '@retrykit/ai';
import { skippedDelays } from '../support/sample.mjs';
import {
  afterText,
  beforeText,
  cut,
  end,
  errorEvent,
  says,
  stall,
  streamed,
} from './support/answers.mjs';
import { read, start, stream } from './support/calls.mjs';
import { describeProviders, requestsOf } from './support/providers.mjs';

const errorEventAndEnd = (response, { wire }) => response.end(wire.errorEvent);

describeProviders(({ ai, main, backup }) => {
  for (const [fault, next] of Object.entries({
    'an error event': errorEventAndEnd,
    'an error event on a connection that stays open': errorEvent,
    'a cut': cut,
    'an end with no finish reason': end,
  })) {
    test(`${fault} before the first text moves a stream to the next model`, async (t) => {
      const a = await main.serve(t, beforeText(next));
      const b = await backup.serve(t, says('back', 'up'));

      const seen = await stream(ai, { model: retryingModel([a.model, b.model]) });
      assert.deepEqual(seen, { text: 'backup', modelId: backup.modelId });
      assert.deepEqual(requestsOf(a, b), [1, 1]);
    });

    test(`${fault} before the first text of every attempt is an error`, async (t) => {
      skippedDelays(t);
      const a = await main.serve(t, beforeText(next));

      const { text, error } = await stream(ai, { model: retryingModel(a.model) });
      assert.ok(error);
      assert.deepEqual([text, requestsOf(a)], ['', [4]]);
    });
  }

  for (const [fault, next] of Object.entries({
    'an error event': errorEventAndEnd,
    'a cut': cut,
    'an end with no finish reason': end,
  })) {
    test(`${fault} after the first text reaches the reader as without the wrapper`, async (t) => {
      // A stream that fails drops what is unread, so the fault waits until the reader has the text.
      let fail;
      const answer = (response, call) => {
        fail = () => next(response, call);
        afterText('main', stall)(response, call);
      };
      const [a, b] = [await main.serve(t, answer), await backup.serve(t, says('backup'))];
      async function outcomeOf(model) {
        const { text, error, modelId } = await read(start(ai, { model }), () => fail());
        return { text, error: error?.message, modelId };
      }

      const wrapped = await outcomeOf(retryingModel([a.model, b.model]));
      assert.deepEqual([wrapped.text, requestsOf(a, b)], ['main', [1, 0]]);
      assert.deepEqual(wrapped, await outcomeOf(a.model));
    });
  }

  if (main.noCreditEvent) {
    test('an event that says there is no credit moves a stream, but is not retried', async (t) => {
      const a = await main.serve(
        t,
        streamed((wire) => wire.noCreditEvent, end),
      );
      const b = await backup.serve(t, says('backup'));

      assert.equal((await stream(ai, { model: retryingModel([a.model, b.model]) })).text, 'backup');
      assert.match((await stream(ai, { model: retryingModel(a.model) })).error.message, /quota/);
      assert.deepEqual(requestsOf(a, b), [2, 1]);
    });
  }

  test('a retried stream has the same parts as one that never failed', async (t) => {
    skippedDelays(t);
    const a = await main.serve(t, beforeText(cut), beforeText(end), says('ma', 'in'));
    async function typesOf(model) {
      const types = [];
      for await (const { type } of start(ai, { model }).fullStream) types.push(type);
      return types;
    }

    assert.deepEqual(await typesOf(retryingModel(a.model)), await typesOf(a.model));
  });

  for (const [kind, answer, reason] of [
    ['an empty', says(), 'stop'],
    ['a filtered', streamed((wire) => wire.filtered, end), 'content-filter'],
  ]) {
    test(`${kind} answer is not retried`, async (t) => {
      const [a, b] = [await main.serve(t, answer), await backup.serve(t, says('backup'))];
      const result = start(ai, { model: retryingModel([a.model, b.model]) });

      assert.deepEqual(await read(result), { text: '', modelId: main.modelId });
      assert.deepEqual([await result.finishReason, requestsOf(a, b)], [reason, [1, 0]]);
    });
  }
});
