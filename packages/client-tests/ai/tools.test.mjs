import assert from 'node:assert/strict';
import { test } from 'node:test';
import { retryingModel } from '@retrykit/ai';
import { onTransientErrors, retry } from '@retrykit/core';
import { z } from 'zod';
import { skippedDelays } from '../support/sample.mjs';
import {
  beforeText,
  callsTool,
  cut,
  end,
  overloaded,
  rateLimited,
  says,
  streamed,
} from './support/answers.mjs';
import { CALLS, read, start, stream } from './support/calls.mjs';
import { describeProviders, requestsOf } from './support/providers.mjs';
import { ORDER } from './support/wires.mjs';

describeProviders(({ ai, main, backup }) => {
  /** Options for a loop with one tool, and the list of that tool's inputs. */
  function shop() {
    const paid = [];
    const pay = ai.tool({
      inputSchema: z.object({ order: z.string() }),
      execute: async (input) => `receipt-${paid.push(input)}`,
    });
    return { paid, loop: { tools: { pay }, stopWhen: ai.stepCountIs(5) } };
  }

  for (const [name, call] of CALLS) {
    test(`${name} runs a tool once though each step is retried`, async (t) => {
      skippedDelays(t);
      const { paid, loop } = shop();
      const a = await main.serve(t, overloaded, callsTool, rateLimited(1), cut, says('Paid'));

      const seen = await call(ai, { model: retryingModel(a.model), ...loop });
      assert.deepEqual(seen, { text: 'Paid', modelId: main.modelId });
      assert.deepEqual([paid, requestsOf(a)], [[ORDER], [5]]);
    });
  }

  for (const [method, fault, outcomeOf] of [
    ['generate', overloaded, ({ text, response }) => ({ text, modelId: response.modelId })],
    ['stream', beforeText(cut), read],
  ]) {
    test(`an agent’s ${method} takes a tool’s result to the next model`, async (t) => {
      const { paid, loop } = shop();
      const [a, b] = [await main.serve(t, callsTool, fault), await backup.serve(t, says('Paid'))];
      const agent = new ai.ToolLoopAgent({ model: retryingModel([a.model, b.model]), ...loop });

      const result = await agent[method]({ prompt: 'Pay' });
      assert.deepEqual(await outcomeOf(result), { text: 'Paid', modelId: backup.modelId });
      assert.deepEqual([paid, requestsOf(a, b)], [[ORDER], [2, 1]]);
      assert.match(b.bodies[0], /receipt-1/);
      assert.deepEqual(
        (await result.steps).map(({ response }) => response.modelId),
        [main.modelId, backup.modelId],
      );
    });
  }

  test('a stream that breaks off after a tool call does not ask for it again', async (t) => {
    const { paid, loop } = shop();
    const a = await main.serve(
      t,
      streamed((wire) => wire.toolCall, end),
      says('Paid'),
    );
    const b = await backup.serve(t, callsTool);

    await stream(ai, { model: retryingModel([a.model, b.model]), ...loop });
    assert.ok(paid.length <= 1);
    assert.deepEqual(requestsOf(b), [0]);
  });

  test('retry around generateText runs a tool again, as the manual warns', async (t) => {
    skippedDelays(t);
    const { paid, loop } = shop();
    const { model } = await main.serve(t, callsTool, overloaded, callsTool, says('Paid'));

    const call = () => ai.generateText({ model, prompt: 'Pay', maxRetries: 0, ...loop });
    assert.equal((await retry(call, onTransientErrors)).text, 'Paid');
    assert.deepEqual(paid, [ORDER, ORDER]);
  });

  test('retry around streamText takes an overload for an empty answer, as the manual warns', async (t) => {
    const a = await main.serve(t, overloaded, says('main'));
    async function call() {
      let answer = '';
      for await (const text of start(ai, { model: a.model, maxRetries: 0 }).textStream) {
        answer += text;
      }
      return answer;
    }

    assert.deepEqual([await retry(call, onTransientErrors), requestsOf(a)], ['', [1]]);
  });
});
