// Real providers are in packages/client-tests.

import { retryingModel } from '@retrykit/ai';
import { Hedge, RateLimiter, RetryPolicy, RetryRegistry } from '@retrykit/core';
import { withRetryScope } from '@retrykit/core/scope';
import { createRetryingFetch } from '@retrykit/http';
import { APICallError, generateText, stepCountIs, tool } from 'ai';
import { z } from 'zod';
import { abortAfter, hang, recorder, settle, useFakeClock, wait } from '@retrykit/test-support';
import { answer, modelOf, USAGE } from '../test/models.js';

useFakeClock();

const failure = (statusCode) => () =>
  Promise.reject(new APICallError({ message: 'no', url: '', requestBodyValues: {}, statusCode }));
const ask = (model, more?) => settle(generateText({ model, prompt: 'Hello', ...more }));

test('a failure in the second step does not run the first step’s tool again', async () => {
  const execute = jest.fn(() => 'paid');
  const call = { type: 'tool-call', toolCallId: '1', toolName: 'pay', input: '{}' };
  const model = modelOf(
    'a',
    () => ({ ...answer(), content: [call] }),
    failure(429),
    failure(503),
    answer,
  );
  const tools = { pay: tool({ inputSchema: z.object({}), execute }) };
  const { value } = await ask(retryingModel(model), { tools, stopWhen: stepCountIs(2) });
  expect([value.text, execute.mock.calls.length]).toEqual(['tea', 1]);
});

test('the SDK adds no retries, and throws the provider’s own error', async () => {
  const model = modelOf('a', failure(503));
  const { error } = await ask(retryingModel(model));
  expect([APICallError.isInstance(error), error.statusCode, model.calls.length]).toEqual([
    true,
    503,
    4,
  ]);
});

test('an error that the SDK would not retry is left untouched', async () => {
  const { error } = await ask(retryingModel(modelOf('a', () => Promise.reject(new Error('bug')))));
  expect([error.message, 'isRetryable' in error]).toEqual(['bug', false]);
});

test.each([
  [503, undefined, 'b'],
  [402, undefined, 'b'],
  [402, { includes: undefined, delay: 1 }, 'b'],
  [402, { includes: [503] }, undefined],
  [400, undefined, undefined],
  [400, RetryPolicy.withDefaults(), 'b'],
  [400, { policy: RetryPolicy.withDefaults() }, 'b'],
])('after a %d under %j, the answer is from %s', async (status, options, modelId) => {
  const { value } = await ask(
    retryingModel([modelOf('a', failure(status)), modelOf('b', answer)], options),
  );
  expect(value?.response.modelId).toBe(modelId);
});

test.each(['doGenerate', 'doStream'])(
  '%s is retried though the provider sends its POST through the retrying fetch',
  async (method) => {
    const fetch = createRetryingFetch({ fetch: async () => new Response(null, { status: 503 }) });
    const model = modelOf('a', () => fetch('http://a.test', { method: 'POST' }).then(failure(503)));
    await settle(withRetryScope({}, () => retryingModel(model)[method]({})));
    expect(model.calls).toHaveLength(4);
  },
);

test('a lone model’s account error is not retried', async () => {
  const model = modelOf('a', failure(401));
  await ask(retryingModel([model]));
  expect(model.calls).toHaveLength(1);
});

test('the provider’s own name for the model is kept', async () => {
  const model = modelOf('a', () => ({ ...answer(), response: { id: '7', modelId: 'a-2027' } }));
  expect((await ask(retryingModel(model))).value.response).toMatchObject({
    id: '7',
    modelId: 'a-2027',
  });
});

test('a model that is down is remembered, and equal names are told apart', async () => {
  const [dead, listener] = [modelOf('a', failure(503)), recorder()];
  const model = retryingModel([dead, modelOf('a', answer)], { listeners: [listener] });
  for (let call = 0; call < 5; call++) await ask(model);
  expect(dead.calls).toHaveLength(3);
  expect([listener.calls[0], listener.calls.at(-1)].map(({ state }) => state.target)).toEqual([
    'mock:a',
    'mock:a (2)',
  ]);
});

test('it follows a template’s settings, with a call’s options on top', async () => {
  const [retries, model] = [new RetryRegistry({ llm: {} }), modelOf('a', hang)];
  const retrying = retryingModel(model, retries.get('llm'), { attemptTimeout: 10 });
  retries.configure({ llm: { maxRetries: 1, delay: 5 } });
  expect(await ask(retrying)).toMatchObject({ error: { name: 'AttemptTimeoutError' }, at: 25 });
  expect(model.calls.map(({ abortSignal }) => abortSignal.aborted)).toEqual([true, true]);
});

test('abortSignal ends a wait', async () =>
  expect(
    await ask(retryingModel(modelOf('a', failure(503))), { abortSignal: abortAfter(5) }),
  ).toEqual({ error: 'stop', at: 5 }));

test('a hedge goes to the next model', async () => {
  const models = [modelOf('a', () => wait(100).then(answer)), modelOf('b', answer)];
  const { value } = await ask(retryingModel(models, { hedge: new Hedge({ after: 10 }) }));
  expect(value.response.modelId).toBe('b');
});

test.each([
  ['a function is replaced by the usage', ({ maxOutputTokens }) => maxOutputTokens, USAGE, 0],
  ['a function stays without the output', () => 60, { ...USAGE, outputTokens: {} }, 1000],
  ['a function stays without the input', () => 60, { ...USAGE, inputTokens: {} }, 1000],
  ['a function stays without any usage', () => 60, undefined, 1000],
  ['a function stays with an empty usage', () => 60, {}, 1000],
  ['a function is raised by the usage', () => 1, { ...USAGE, inputTokens: { total: 95 } }, 1000],
  ['a number stays', 60, USAGE, 1000],
])('a cost that is %s', async (_rule, cost, usage, at) => {
  const guards = [new RateLimiter({ limit: 100, per: 1000, counts: 'cost' })];
  const model = retryingModel(
    modelOf('a', () => ({ ...answer(), usage })),
    { guards, cost },
  );
  await model.doGenerate({ maxOutputTokens: 60 });
  expect((await settle(model.doGenerate({ maxOutputTokens: 60 }))).at).toBe(at);
});

test('it is named after its first model, and takes only the URLs that all models take', async () => {
  const urls = { 'image/*': [/^https:/, /^gs:/], 'application/pdf': [/^https:/] };
  const models = [
    { ...modelOf('a'), supportedUrls: urls },
    { ...modelOf('b'), supportedUrls: Promise.resolve({ 'image/*': [/^s3:/, /^https:/] }) },
    { ...modelOf('c'), supportedUrls: urls },
  ];
  const model = retryingModel(models);
  expect(model).toMatchObject({ specificationVersion: 'v3', provider: 'mock', modelId: 'a' });
  expect(await model.supportedUrls).toEqual({ 'image/*': [/^https:/], 'application/pdf': [] });
});

test.each([
  [[[]], 'at least one'],
  [['openai/gpt-5'], 'gateway('],
  [[undefined], 'language models'],
  [[{ specificationVersion: 'v3', doEmbed() {} }], 'language models'],
  [[{ ...modelOf('a'), specificationVersion: 'v2' }], 'ai 6 or 7'],
  [[[modelOf('a'), { ...modelOf('b'), specificationVersion: 'v4' }]], 'wrapLanguageModel'],
  [[modelOf('a'), { targets: ['x'] }], 'models are the targets'],
  [[modelOf('a'), {}, { targets: ['x'] }], 'models are the targets'],
  [[modelOf('a'), {}, { signal: AbortSignal.abort() }], 'abortSignal'],
  [[modelOf('a'), { retries: 1 }], 'maxRetries'],
  [[modelOf('a'), { idleTimeout: 'soon' }], 'idleTimeout'],
  [[modelOf('a'), new RetryRegistry({ a: {} }).get('a'), { maxRetries: 1 }], 'maxRetries'],
])('a wrong use is refused at once (%#)', (args, message) =>
  expect(() => retryingModel(...args)).toThrow(message),
);
