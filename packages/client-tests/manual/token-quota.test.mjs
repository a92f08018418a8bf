import assert from 'node:assert/strict';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { test } from 'node:test';
import { listen } from '../support/loopback.mjs';
import { importSample } from '../support/sample.mjs';

// The recipe's minute lasts half a second here.
const MINUTE = 500;

test('500 calls all finish under quotas on both requests and tokens', async (t) => {
  const quotas = { requests: 100, tokens: 30_000 };
  const left = { ...quotas };
  let [filledAt, refused] = [performance.now(), 0];
  const server = await listen(
    createServer(async (request, response) => {
      const { messages, max_completion_tokens } = await json(request);
      const now = performance.now();
      const cost = { requests: 1, tokens: messages[0].content.length / 4 + max_completion_tokens };
      for (const kind in quotas) {
        left[kind] = Math.min(
          left[kind] + ((now - filledAt) * quotas[kind]) / MINUTE,
          quotas[kind],
        );
      }
      filledAt = now;
      response.setHeader('content-type', 'application/json');
      if (left.requests < 1 || left.tokens < cost.tokens) {
        refused++;
        return response.writeHead(429, { 'retry-after-ms': 50 }).end('{"error":{}}');
      }
      for (const kind in quotas) left[kind] -= cost[kind];
      response.end(JSON.stringify({ choices: [{ message: messages[0] }] }));
    }),
  );
  t.after(server.stop);
  Object.assign(process.env, { OPENAI_BASE_URL: server.url, OPENAI_API_KEY: 'dummy' });
  const edit = (code) => code.replaceAll("'1 min'", MINUTE);
  const { ask } = await importSample('guards.md', 'Quotas on requests and tokens', { edit });

  // The first half meets the quota on requests, and the second that on tokens.
  const prompts = Array.from({ length: 500 }, (_, at) => String(at).padEnd(at < 250 ? 40 : 1600));
  const answers = await Promise.all(prompts.map((prompt) => ask(prompt)));

  t.diagnostic(`${refused} requests were refused`);
  assert.deepEqual(
    answers.map(({ choices }) => choices[0].message.content),
    prompts,
  );
});
