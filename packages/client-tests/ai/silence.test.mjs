import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { retryingModel } from '@retrykit/ai';
import { afterText, beforeText, says, stall } from './support/answers.mjs';
import { generate, stream } from './support/calls.mjs';
import { describeProviders, requestsOf } from './support/providers.mjs';

// Long enough for a healthy call on a busy machine. The tests all wait for it together.
const LIMIT = '10s';
const together = { concurrency: true };

describe('a model that falls silent', together, () =>
  describeProviders(({ ai, main, backup }) => {
    for (const [fault, call, answer, option] of [
      ['a whole answer that never comes', generate, stall, 'attemptTimeout'],
      ['a stream with no headers', stream, stall, 'attemptTimeout'],
      ['a stream that is silent before its text', stream, beforeText(stall), 'attemptTimeout'],
      ['a stream that is silent before its text', stream, beforeText(stall), 'idleTimeout'],
    ]) {
      test(`${option} moves ${fault} to the next model`, async (t) => {
        const [a, b] = [await main.serve(t, answer), await backup.serve(t, says('backup'))];
        const model = retryingModel([a.model, b.model], { [option]: LIMIT });

        assert.deepEqual(await call(ai, { model }), { text: 'backup', modelId: backup.modelId });
        assert.deepEqual(requestsOf(a, b), [1, 1]);
      });
    }

    test('idleTimeout fails a stream that is silent after its text, with no retry', async (t) => {
      const a = await main.serve(t, afterText('main', stall));
      const b = await backup.serve(t, says('backup'));
      const model = retryingModel([a.model, b.model], { idleTimeout: LIMIT });

      const { text, error } = await stream(ai, { model });
      assert.deepEqual([text, error?.name], ['main', 'AttemptTimeoutError']);
      assert.deepEqual(requestsOf(a, b), [1, 0]);
    });
  }, together),
);
