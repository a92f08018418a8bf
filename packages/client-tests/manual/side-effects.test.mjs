import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { retry, retryBatch, RetryTemplate } from '@retrykit/core';
import { withRetryScope } from '@retrykit/core/scope';
import { createRetryingFetch } from '@retrykit/http';
import { json, serve } from '../support/http-server.mjs';
import { importSample, pointAt, skippedDelays } from '../support/sample.mjs';

const inScope = (work) => withRetryScope({}, work);

describe('the sample that pays and stores', () => {
  const receipt = { charge: 1 };
  const paid = json(200, receipt);
  const lost = (response) => response.socket.resetAndDestroy();
  const conflict = Object.assign(new Error('Conflict'), { code: '40001', severity: 'ERROR' });

  /** Checks order 7 out in a scope, into a store whose first write meets a conflict. */
  async function checkOutWith(t, answers, edit = String) {
    skippedDelays(t);
    const [keys, stored] = [[], []];
    const notingKey = (answer) => (response) => {
      keys.push(response.req.headers['idempotency-key']);
      answer(response);
    };
    const server = await serve(t, ...answers.map(notingKey));
    const { checkOut } = await importSample('side-effects.md', 'Side effects in nested runs', {
      edit: (code) => edit(pointAt(server)(code)),
    });
    const store = t.mock.fn(async (value) => void stored.push(value));
    store.mock.mockImplementationOnce(() => Promise.reject(conflict));
    const error = await inScope(() => checkOut('7', store)).catch((error) => error);
    return { keys, stored, error };
  }

  test('sends the same key after a lost answer and after a conflict', async (t) => {
    assert.deepEqual(await checkOutWith(t, [lost, paid]), {
      keys: ['pay-7', 'pay-7', 'pay-7'],
      stored: [receipt],
      error: undefined,
    });
  });

  test('without its key, pays once and throws the conflict', async (t) => {
    const dropKey = (code) => code.replace(/, idempotencyKey: `.*`/, '');

    assert.deepEqual(await checkOutWith(t, [paid], dropKey), {
      keys: [undefined],
      stored: [],
      error: conflict,
    });
  });

  test('neither repeats nor stores a declined payment', async (t) => {
    const { keys, stored, error } = await checkOutWith(t, [json(402)]);

    assert.deepEqual([keys, stored, error.cause.status], [['pay-7'], [], 402]);
  });
});

describe('after an unkeyed POST has succeeded in a scope', () => {
  const fetch = createRetryingFetch();
  const post = (url, body) => fetch(url, { method: 'POST', body: JSON.stringify(body) });
  const ask = async (url, body) => (await post(url, body)).json();
  const poll = (url) => retry(() => ask(url), { retryIfResult: ({ done }) => !done, delay: 0 });

  test('retryIfResult polls on', async (t) => {
    const server = await serve(t, json(200), json(200), json(200, { done: true }));

    assert.deepEqual(await inScope(() => poll(server.url)), { done: true });
    assert.equal(server.requests, 3);
  });

  test('a run around the polling does not start it again', async (t) => {
    const server = await serve(t, json(200), json(200, { done: true }));
    async function pollAndFail() {
      await poll(server.url);
      throw new Error('The store is down');
    }

    await assert.rejects(
      inScope(() => retry(pollAndFail, { delay: 0 })),
      /store is down/,
    );
    assert.equal(server.requests, 2);
  });

  test('retryBatch sends the items that are left, even if none was accepted', async (t) => {
    const { url } = await serve(t, ...[[2, 3], [2, 3], [3], []].map((left) => json(200, left)));
    const sent = [];
    function send(items) {
      sent.push(items);
      return ask(url, items);
    }

    await inScope(() => retryBatch([1, 2, 3], send, { delay: 0 }));
    assert.deepEqual(sent, [[1, 2, 3], [2, 3], [2, 3], [3]]);
  });

  test('a stream resumes after each cut, even one before a new item', async (t) => {
    let open;
    const begin = (text) => (response) => (open = response.writeHead(200)).write(text);
    const cutAtOnce = (response) => response.writeHead(200).write(' ', () => response.socket.end());
    const server = await serve(t, begin('a'), cutAtOnce, begin('b'), (last) => last.end('c'));
    async function* subscribe(after) {
      const { body } = await post(server.url, { after });
      for await (const text of body.pipeThrough(new TextDecoderStream())) yield* text.trim();
    }

    const items = [];
    await inScope(async () => {
      const template = new RetryTemplate({ delay: 0 });
      for await (const item of template.stream(() => subscribe(), { resume: subscribe })) {
        items.push(item);
        open.destroy();
      }
    });
    assert.deepEqual(items, ['a', 'b', 'c']);
    assert.equal(server.requests, 4);
  });
});
