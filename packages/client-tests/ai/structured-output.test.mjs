import assert from 'node:assert/strict';
import { test } from 'node:test';
import { retryingModel } from '@retrykit/ai';
import { z } from 'zod';
import { afterText, beforeText, end, errorEvent, overloaded, says } from './support/answers.mjs';
import { generate, start } from './support/calls.mjs';
import { describeProviders, requestsOf } from './support/providers.mjs';

const schema = z.object({ teaName: z.string() });

describeProviders(({ ai, main, backup }) => {
  async function setUp(t, answer) {
    const a = await main.serve(t, answer);
    const b = await backup.serve(t, says('{"teaName":', '"sencha"}'));
    const model = retryingModel([a.model, b.model]);
    return { a, b, call: { model, prompt: 'Name a tea', output: ai.Output.object({ schema }) } };
  }

  for (const [name, answer, ask] of [
    ['generateText', overloaded, ai.generateText],
    ['streamText', beforeText(errorEvent), (call) => start(ai, call)],
  ]) {
    test(`${name} takes its schema to the next model, and parses that answer`, async (t) => {
      const { b, call } = await setUp(t, answer);

      const result = await ask(call);
      assert.deepEqual(await result.output, { teaName: 'sencha' });
      assert.equal((await result.response).modelId, backup.modelId);
      assert.match(b.bodies[0], /teaName/);
    });
  }

  test('half an object is not completed by another model', async (t) => {
    const { a, b, call } = await setUp(t, afterText('{"teaName":"ass', end));

    await assert.rejects(start(ai, call).output, { name: /^AI_No(Object|Output)GeneratedError$/ });
    assert.deepEqual(requestsOf(a, b), [1, 0]);
  });

  test('an answer that does not match the schema is not retried', async (t) => {
    const { a, b, call } = await setUp(t, says('{"coffee":true}'));

    assert.equal((await generate(ai, call)).error?.name, 'AI_NoObjectGeneratedError');
    assert.deepEqual(requestsOf(a, b), [1, 0]);
  });
});
