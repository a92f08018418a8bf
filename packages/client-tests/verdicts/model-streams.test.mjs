import { test } from 'node:test';
import Anthropic from '@anthropic-ai/sdk';
import OpenAI from 'openai';
import { serve } from '../support/http-server.mjs';
import { pointModelsAt } from '../support/models.mjs';
import { assertVerdict, NEITHER, rejectionOf, TRANSIENT } from '../support/verdict.mjs';

const prompt = { model: 'test', max_tokens: 1, messages: [], stream: true };
const streams = {
  openai: () => new OpenAI().chat.completions.create(prompt),
  Anthropic: () => new Anthropic().messages.create(prompt),
};

const events = [
  ['openai', 'server_error', TRANSIENT],
  ['openai', 'invalid_request_error', NEITHER],
  ['Anthropic', 'overloaded_error', TRANSIENT],
  ['Anthropic', 'api_error', TRANSIENT],
  ['Anthropic', 'rate_limit_error', TRANSIENT],
  ['Anthropic', 'invalid_request_error', NEITHER],
];

for (const [client, type, verdict] of events) {
  test(`${client}: a stream that ends in ${type}`, async (t) => {
    const data = JSON.stringify({ type: 'error', error: { type, message: 'Failed' } });
    const server = await serve(t, (response) =>
      response
        .writeHead(200, { 'content-type': 'text/event-stream' })
        .end(`event: error\ndata: ${data}\n\n`),
    );
    pointModelsAt(server.url);

    const stream = await streams[client]();

    await assertVerdict(await rejectionOf(stream[Symbol.asyncIterator]().next()), { verdict });
  });
}
