import assert from 'node:assert/strict';
import { after, describe, test } from 'node:test';
import { skipDelays } from '@retrykit/core/testing';
import { until } from '@retrykit/test-support/until';
import { json, serve } from '../support/http-server.mjs';
import { pointModelsAt } from '../support/models.mjs';
import { importSample } from '../support/sample.mjs';

const waits = skipDelays();
after(() => waits.restore());

const data = (body) => `data: ${JSON.stringify(body)}\n\n`;
const chunk = (delta, finish_reason = null) => data({ choices: [{ delta, finish_reason }] });
const event = (type, fields) => `event: ${type}\n${data({ type, ...fields })}`;

const SDKS = {
  askOpenAI: {
    opening: chunk({ role: 'assistant', content: '' }),
    text: (content) => chunk({ content }),
    ending: `${chunk({}, 'stop')}${data({ choices: [], usage: {} })}data: [DONE]\n\n`,
    error: (type) => data({ error: { type, message: type } }),
    textOf: (item) => item.choices[0]?.delta.content,
    itemsOfWhole: 5,
  },
  askAnthropic: {
    opening: event('message_start') + event('content_block_start') + event('ping'),
    text: (text) => event('content_block_delta', { delta: { type: 'text_delta', text } }),
    ending: event('content_block_stop') + event('message_delta') + event('message_stop'),
    error: (type) => event('error', { error: { type, message: type } }),
    textOf: (item) => item.delta?.text,
    itemsOfWhole: 7,
  },
};

/** Sends the events, and then does `next` with the response. */
const send = (events, next) => (response) =>
  response
    .writeHead(200, { 'content-type': 'text/event-stream' })
    .write(events, () => next(response));
const end = (response) => response.end();
const stall = () => {};

for (const [name, sdk] of Object.entries(SDKS)) {
  const firstText = sdk.opening + sdk.text('Hello');
  const whole = send(`${firstText}${sdk.text(' world')}${sdk.ending}`, end);
  const faults = [
    ['a cut', (response) => response.socket.end(), /terminated|Connection error/],
    ['an early end', end, /ended early/],
    ['an overload', (response) => response.end(sdk.error('overloaded_error')), /overloaded_error/],
    ['a stall', stall, /AttemptTimeoutError/, (code) => code.replaceAll("'30s'", "'1500ms'")],
  ];

  async function ask(server, edit) {
    pointModelsAt(server.url);
    const sample = await importSample('streams.md', 'An LLM response', { edit });
    return sample[name]({ model: 'test', max_tokens: 9, messages: [], stream: true });
  }

  async function read(server, edit) {
    const seen = { text: '', items: 0 };
    try {
      for await (const item of await ask(server, edit)) {
        seen.text += sdk.textOf(item) ?? '';
        seen.items++;
      }
      return seen;
    } catch (error) {
      return { ...seen, error: String(error) };
    }
  }

  describe(name, () => {
    for (const [fault, next, message, edit] of faults) {
      test(`retries ${fault} before the first text, and repeats no event`, async (t) => {
        const server = await serve(t, send(sdk.opening, next), whole);

        const seen = await read(server, edit);
        assert.deepEqual(seen, { text: 'Hello world', items: sdk.itemsOfWhole });
        assert.equal(server.requests, 2);
      });

      test(`throws at ${fault} after the first text`, async (t) => {
        const server = await serve(t, send(firstText, next), whole);

        const { text, error } = await read(server, edit);
        assert.match(error, message);
        assert.deepEqual([text, server.requests], ['Hello', 1]);
      });
    }

    test('does not retry an error event that blames the request', async (t) => {
      const server = await serve(t, send(sdk.opening + sdk.error('invalid_request_error'), end));

      assert.match((await read(server)).error, /invalid_request_error/);
      assert.equal(server.requests, 1);
    });

    test('adds no retries of the SDK’s own', async (t) => {
      const server = await serve(t, json(529));

      assert.match((await read(server)).error, /529/);
      assert.equal(server.requests, 4);
    });

    test('closes a stalled response, and one that the loop leaves', async (t) => {
      let closed = 0;
      const watch = (response) => response.on('close', () => closed++);
      const server = await serve(t, send(sdk.opening, watch), send(firstText, watch));

      for await (const item of await ask(server, faults.at(-1)[3])) if (sdk.textOf(item)) break;
      await until(() => closed === 2);
      assert.equal(server.requests, 2);
    });
  });
}

test('askOpenAI commits at the first chunk of a tool call', async (t) => {
  const call = { index: 0, id: 'call_1', function: { name: 'pay', arguments: '' } };
  const opening = chunk({ role: 'assistant', content: null, tool_calls: [call] });
  let open;
  const server = await serve(t, (response) => send(opening, stall)((open = response)), json(400));
  pointModelsAt(server.url);
  const { askOpenAI } = await importSample('streams.md', 'An LLM response');
  const chunks = askOpenAI({ model: 'test', messages: [], stream: true });

  assert.deepEqual((await chunks.next()).value.choices[0].delta.tool_calls, [call]);
  open.socket.end();
  await assert.rejects(chunks.next(), /terminated/);
  assert.equal(server.requests, 1);
});
