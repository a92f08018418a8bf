import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { skipDelays } from '@retrykit/core/testing';
import { json, serve } from '../support/http-server.mjs';
import { pointModelsAt } from '../support/models.mjs';
import { importSample, pointAt } from '../support/sample.mjs';

const waits = skipDelays();
after(() => waits.restore());

const plain = () => importSample('http.md', 'Under other clients');

function models(url) {
  pointModelsAt(url);
  return importSample('http.md', 'Under other clients', { index: 2 });
}

const prompt = { model: 'test', max_tokens: 1, messages: [{ role: 'user', content: 'Hi' }] };
const reply = {
  id: 'reply',
  created_at: 0,
  output: [],
  usage: { input_tokens: 1, output_tokens: 1 },
};

const calls = {
  ky: async (url) => (await plain()).kyClient.get(url).json(),
  ofetch: async (url) => (await plain()).ofetchClient(url),
  openai: async (url) => (await models(url)).openai.chat.completions.create(prompt),
  Anthropic: async (url) => (await models(url)).anthropic.messages.create(prompt),
  ai: async (url) => (await (await models(url)).ask('Hi')).response,
};

for (const [client, call] of Object.entries(calls)) {
  test(`${client} recovers from 429, 429, 200`, async (t) => {
    const server = await serve(t, json(429), json(429), json(200, reply));

    assert.equal((await call(server.url)).id, 'reply');
    assert.equal(server.requests, 3);
  });

  test(`${client} adds no retries of its own`, async (t) => {
    const server = await serve(t, json(503));

    await assert.rejects(
      call(server.url),
      (error) => (error.status ?? error.statusCode ?? error.response?.status) === 503,
    );
    assert.equal(server.requests, 6);
  });
}

// The method, the server's answers, and the status that the caller gets.
for (const [method, statuses, outcome] of [
  ['GET', [503, 503, 200], 200],
  ['POST', [500], 500],
]) {
  test(`axios sends a ${method} that gets ${statuses}, and runs its interceptors once`, async (t) => {
    const server = await serve(t, ...statuses.map((status) => json(status)));
    const { api } = await importSample('http.md', 'Under other clients', {
      index: 1,
      edit: pointAt(server),
    });
    const onRequest = t.mock.fn((config) => config);
    const onResponse = t.mock.fn(({ status }) => status);
    api.interceptors.request.use(onRequest);
    api.interceptors.response.use(onResponse, (error) => onResponse(error.response));

    assert.equal(await api.request({ method, url: '/orders' }), outcome);

    assert.equal(server.requests, statuses.length);
    assert.equal(onRequest.mock.callCount(), 1);
    assert.equal(onResponse.mock.callCount(), 1);
  });
}
