import assert from 'node:assert/strict';
import { test } from 'node:test';
import { retryingModel } from '@retrykit/ai';
import { json } from '../support/http-server.mjs';
import { freePort, host } from '../support/loopback.mjs';
import { skippedDelays } from '../support/sample.mjs';
import { badRequest, cut, overloaded, rateLimited, says } from './support/answers.mjs';
import { CALLS } from './support/calls.mjs';
import { describeProviders, requestsOf } from './support/providers.mjs';

describeProviders(({ ai, main, backup }) => {
  const fromBackup = { text: 'backup', modelId: backup.modelId };
  const noCredit = Object.entries(main.noCredit).map(([name, reply]) => [name, json(...reply)]);

  for (const [name, call] of CALLS) {
    const ask = (...mocks) => call(ai, { model: retryingModel(mocks.map(({ model }) => model)) });

    test(`${name} passes a provider that refuses connections`, async (t) => {
      const b = await backup.serve(t, says('backup'));
      const dead = { model: main.modelAt(`http://${host}:${await freePort()}`) };

      assert.deepEqual(await ask(dead, b), fromBackup);
    });

    for (const [fault, answer] of [
      ['an overload', overloaded],
      ['a connection cut before the headers', cut],
      ['a 429 with a hint', rateLimited(7)],
      ...noCredit,
    ]) {
      test(`${name} moves to the next model with no wait at ${fault}`, async (t) => {
        const delays = skippedDelays(t);
        const [a, b] = [await main.serve(t, answer), await backup.serve(t, says('backup'))];

        assert.deepEqual(await ask(a, b), fromBackup);
        assert.deepEqual([requestsOf(a, b), delays.filter(Boolean)], [[1, 1], []]);
      });
    }

    for (const [fault, answer] of noCredit) {
      test(`${name} does not retry a lone model at ${fault}`, async (t) => {
        const a = await main.serve(t, answer, says('main'));

        assert.equal((await ask(a)).error?.name, 'AI_APICallError');
        assert.deepEqual(requestsOf(a), [1]);
      });
    }

    test(`${name} waits for a lone model’s hint`, async (t) => {
      const delays = skippedDelays(t);
      const a = await main.serve(t, rateLimited(9), says('main'));

      assert.deepEqual(await ask(a), { text: 'main', modelId: main.modelId });
      assert.equal(delays.length, 1);
      // The first back-off is at most 300 ms.
      assert.ok(delays[0] > 1000, `waited ${delays} ms`);
    });

    test(`${name} does not move a bad request`, async (t) => {
      const [a, b] = [await main.serve(t, badRequest), await backup.serve(t, says('backup'))];

      assert.equal((await ask(a, b)).error?.message, 'Bad prompt');
      assert.deepEqual(requestsOf(a, b), [1, 0]);
    });

    test(`${name} adds no retries of the SDK’s own, and gives the provider’s error`, async (t) => {
      skippedDelays(t);
      const a = await main.serve(t, overloaded);

      const { error } = await ask(a);
      assert.deepEqual([error.name, error.statusCode], ['AI_APICallError', main.overloaded[0]]);
      assert.deepEqual(requestsOf(a), [4]);
    });
  }
});
