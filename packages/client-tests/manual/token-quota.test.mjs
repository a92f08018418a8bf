import assert from 'node:assert/strict';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { describe, test } from 'node:test';
import { until } from '@retrykit/test-support/until';
import { json as reply, serve } from '../support/http-server.mjs';
import { listen } from '../support/loopback.mjs';
import { pointModelsAt } from '../support/models.mjs';
import { importSample } from '../support/sample.mjs';

// The recipe's minute, where a test needs several.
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

describe('100 calls at once that each reserve 2,100 tokens and use 400', () => {
  const EXACT = 30_000 / 400;

  /** How many of them start in one window, which lasts an hour here. */
  async function countStarted(t, edit = String) {
    const server = await serve(t, reply(200, { usage: { total_tokens: 400 } }));
    pointModelsAt(server.url);
    const { ask, tokens, leaving } = await importSample(
      'guards.md',
      'Quotas on requests and tokens',
      {
        expose: ['tokens', 'leaving'],
        edit: (code) =>
          `let tokens; const leaving = new AbortController(); ${edit(code)}`
            .replaceAll("'1 min'", "'1h'")
            .replace(/new RateLimiter.*'cost' }\)/, '(tokens = $&)')
            .replace('{ cost }', '{ cost, signal: leaving.signal }'),
      },
    );
    t.after(() => leaving.abort());

    let answered = 0;
    const calls = Array.from({ length: 100 }, () =>
      ask('x'.repeat(400), 2000).then(() => answered++),
    );
    void Promise.allSettled(calls);
    // With no call in flight, nothing more can be refunded.
    await until(() => answered + tokens.snapshot().waiting === calls.length);

    t.diagnostic(`${server.requests} calls started, and an exact count allows ${EXACT}`);
    return server.requests;
  }

  test('get at least 90% of what an exact count allows, and no more than all', async (t) => {
    const started = await countStarted(t);
    assert.ok(started >= 0.9 * EXACT && started <= EXACT, `${started} started`);
  });

  test('get only what their reservations allow without reportCost', async (t) => {
    const started = await countStarted(t, (code) => code.replace(/reportCost\(.*/, ''));
    assert.equal(started, Math.floor(30_000 / 2100));
  });
});
