import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { importSample, provide } from '../support/sample.mjs';
import { overloaded, says } from './support/answers.mjs';
import { CALLS } from './support/calls.mjs';
import { requestsOf, SDKS } from './support/providers.mjs';

/** Runs a sample of ai.md with this version of the SDK, and with the mocks' models as providers. */
function load(t, { ai }, heading, mocks) {
  const providers = Object.entries(mocks).map(([name, { model }]) => [
    name,
    (modelId) => (assert.equal(modelId, model.modelId), model),
  ]);
  provide(t, { generateText: ai.generateText, ...Object.fromEntries(providers) });
  function edit(code) {
    const edited = code.replaceAll(/^import .* from '(ai|@ai-sdk\/\w+)';$/gm, '');
    assert.doesNotMatch(edited, /@ai-sdk|from 'ai'/);
    return edited;
  }
  return importSample('ai.md', heading, { edit });
}

for (const sdk of SDKS) {
  describe(`the manual’s samples with ${sdk.name}`, () => {
    test('ask names the model that answered, before and during an outage', async (t) => {
      const openai = await sdk.responses.serve(t, says('Sencha'), overloaded);
      const anthropic = await sdk.anthropic.serve(t, says('Assam'));
      const { ask } = await load(t, sdk, "Vercel's AI SDK", { openai, anthropic });

      assert.deepEqual(await ask('Name a tea'), { text: 'Sencha', answeredBy: 'gpt-5' });
      assert.deepEqual(await ask('Another'), { text: 'Assam', answeredBy: 'claude-sonnet-4-5' });
      assert.deepEqual(requestsOf(openai, anthropic), [2, 1]);
    });

    for (const [name, call] of CALLS) {
      test(`the token quota counts what ${name} used, and not its estimate`, async (t) => {
        const openai = await sdk.responses.serve(t, says('Sencha'));
        const { model } = await load(t, sdk, 'Stay in a token quota', { openai });

        // By their estimates these calls would take four minutes, and so time out.
        for (let calls = 0; calls < 5; calls++) {
          assert.equal((await call(sdk.ai, { model, maxOutputTokens: 29_000 })).text, 'Sencha');
        }
      });

      test(`the token quota refuses a ${name} whose estimate exceeds it`, async (t) => {
        const openai = await sdk.responses.serve(t, says('Sencha'));
        const { model } = await load(t, sdk, 'Stay in a token quota', { openai });

        const { error } = await call(sdk.ai, { model, maxOutputTokens: 30_000 });
        assert.match(String(error), /cost/);
        assert.deepEqual(requestsOf(openai), [0]);
      });
    }
  });
}
