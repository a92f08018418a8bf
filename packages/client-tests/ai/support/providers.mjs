import assert from 'node:assert/strict';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { after, describe } from 'node:test';
import * as anthropic6 from '@ai-sdk/anthropic';
import * as google6 from '@ai-sdk/google';
import * as openai6 from '@ai-sdk/openai';
import { until } from '@retrykit/test-support/until';
import * as ai6 from 'ai';
import * as ai7 from 'ai-7';
import * as anthropic7 from 'ai-7-anthropic';
import * as google7 from 'ai-7-google';
import * as openai7 from 'ai-7-openai';
import { listen } from '../../support/loopback.mjs';
import { WIRES } from './wires.mjs';

globalThis.AI_SDK_LOG_WARNINGS = false;

const unhandled = [];
process.on('unhandledRejection', (reason) => unhandled.push(reason));
after(() => assert.deepEqual(unhandled, []));

/**
 * A mock that gives request n answer n, or the last one, and the real model that calls it. It keeps
 * the requests' `bodies`. The test fails if it leaves a request open.
 */
async function mock(t, wire, create, answers) {
  const [bodies, open] = [[], new Set()];
  const server = await listen(
    createServer(async (request, response) => {
      open.add(response.on('close', () => open.delete(response)));
      const body = await text(request).catch(() => {});
      if (body === undefined) return;
      const answer = answers[bodies.push(body) - 1] ?? answers.at(-1);
      const streams = JSON.parse(body).stream || request.url.includes(':streamGenerateContent');
      answer(response, { wire, streams });
    }),
  );
  t.after(() => until(() => open.size === 0).finally(server.stop));
  return { model: create({ baseURL: server.url, apiKey: 'dummy' })(wire.modelId), bodies };
}

function sdkOf(name, ai, { createOpenAI }, { createAnthropic }, { createGoogleGenerativeAI }) {
  const factories = {
    responses: createOpenAI,
    chat: (settings) => createOpenAI(settings).chat,
    anthropic: createAnthropic,
    google: createGoogleGenerativeAI,
  };
  const providers = Object.entries(factories).map(([key, create]) => {
    const wire = WIRES[key];
    const modelAt = (baseURL) => create({ baseURL, apiKey: 'dummy' })(wire.modelId);
    return [key, { ...wire, modelAt, serve: (t, ...answers) => mock(t, wire, create, answers) }];
  });
  return { name, ai, ...Object.fromEntries(providers) };
}

export const SDKS = [
  sdkOf('ai 6', ai6, openai6, anthropic6, google6),
  sdkOf('ai 7', ai7, openai7, anthropic7, google7),
];

/** Defines a suite for each version of the SDK and each provider, with another as its `backup`. */
export function describeProviders(define, options = {}) {
  const keys = Object.keys(WIRES);
  for (const sdk of SDKS) {
    for (const [index, key] of keys.entries()) {
      const [main, backup] = [sdk[key], sdk[keys[(index + 1) % keys.length]]];
      describe(`${sdk.name} with ${main.name}`, options, () =>
        define({ ai: sdk.ai, main, backup }),
      );
    }
  }
}

/** How many requests each mock has had. */
export const requestsOf = (...mocks) => mocks.map(({ bodies }) => bodies.length);
