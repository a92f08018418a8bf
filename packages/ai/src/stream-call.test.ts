import { retryingModel } from '@retrykit/ai';
import { CircuitBreaker, Hedge, RateLimiter } from '@retrykit/core';
import { streamText } from 'ai';
import { abortAfter, collect, hang, settle, useFakeClock, wait } from '@retrykit/test-support';
import { modelOf, USAGE } from '../test/models.js';

useFakeClock();

const START = { type: 'stream-start', warnings: [] };
const OPEN = { type: 'text-start', id: '1' };
const text = (delta) => ({ type: 'text-delta', id: '1', delta });
const finish = (unified, raw?) => ({
  type: 'finish',
  finishReason: { unified, raw },
  usage: USAGE,
});
const OVERLOADED = { type: 'error', error: { type: 'overloaded_error' } };
const cut = () => Promise.reject(Object.assign(new Error('cut'), { code: 'ECONNRESET' }));
const WHOLE = [START, OPEN, text('tea'), { type: 'text-end', id: '1' }, finish('stop')];

/** A reply that streams these parts, and awaits the functions among them. It counts `cancels`. */
function streamOf(...steps) {
  const reply = () => {
    const left = [...steps];
    async function pull(controller) {
      while (typeof left[0] === 'function') await left.shift()();
      if (left.length > 0) controller.enqueue(left.shift());
      else controller.close();
    }
    const stream = new ReadableStream(
      { pull, cancel: () => void reply.cancels++ },
      { highWaterMark: 0 },
    );
    return { stream, response: { headers: { parts: `${steps.length}` } } };
  };
  reply.cancels = 0;
  return reply;
}

const read = (model, call = {}) =>
  settle(model.doStream(call).then(({ stream }) => collect(stream)));

describe('before any content', () => {
  test.each([
    ['an error part', [START, OVERLOADED]],
    ['a cut', [START, cut]],
    ['silence', [START, hang]],
    ['an end with no finish part', [START]],
    ['an end with no part at all', []],
    ...['other', 'error', 'interrupted'].map((reason) => [
      `an end as ${reason}`,
      [START, finish(reason)],
    ]),
    ...[
      'response-metadata',
      'raw',
      'ping',
      'text-start',
      'text-end',
      'reasoning-start',
      'reasoning-end',
    ].map((type) => [`a cut after ${type}`, [START, { type }, cut]]),
    ['a cut after Anthropic’s start', [{ type: 'custom', kind: 'anthropic.message_start' }, cut]],
    ['a cut after empty text', [START, OPEN, text(''), cut]],
  ])('%s is retried, and none of its parts is shown', async (_fault, parts) => {
    const model = modelOf('a', streamOf(...parts), streamOf(...WHOLE));
    expect((await read(retryingModel(model, { attemptTimeout: 50 }))).value).toEqual(WHOLE);
    expect(model.calls[0].abortSignal.aborted).toBe(true);
  });

  test.each([
    finish('stop'),
    finish('content-filter'),
    finish('other', 'paused'),
    finish('error', 'MALFORMED'),
  ])('an empty answer that ends with %j is not retried', async (end) =>
    expect((await read(retryingModel(modelOf('a', streamOf(START, end), cut)))).value).toEqual([
      START,
      end,
    ]),
  );

  test('an error that is not transient is thrown, and its stream is cancelled', async () => {
    const error = { type: 'invalid_request_error' };
    const reply = streamOf(START, { type: 'error', error }, hang);
    expect([(await read(retryingModel(modelOf('a', reply)))).error, reply.cancels]).toEqual([
      error,
      1,
    ]);
  });

  test('a stream that never finishes says so', async () =>
    expect((await read(retryingModel(modelOf('a', streamOf(START))))).error).toMatchObject({
      name: 'IncompleteAnswerError',
      message: expect.stringContaining('finish reason'),
    }));

  test('a stream that opens after its attempt has timed out is cancelled', async () => {
    const late = streamOf(...WHOLE);
    const model = modelOf('a', () => wait(100).then(late), streamOf(...WHOLE));
    expect((await read(retryingModel(model, { attemptTimeout: 50 }))).value).toEqual(WHOLE);
    expect(late.cancels).toBe(1);
  });
});

describe('after the first content', () => {
  test.each(['text-delta', 'reasoning-delta', 'tool-input-start', 'tool-call', 'file', 'source'])(
    'of the type %s, a cut reaches the reader',
    async (type) => {
      const model = modelOf('a', streamOf(START, { type }, cut), streamOf(...WHOLE));
      const reader = (await retryingModel(model).doStream({})).stream.getReader();
      const parts = [await reader.read(), await reader.read()].map(({ value }) => value.type);
      expect([...parts, (await settle(reader.read())).error.message]).toEqual([
        'stream-start',
        type,
        'cut',
      ]);
    },
  );

  test.each([
    ['an error part', [OVERLOADED, finish('error')], 'open'],
    ['an end with no reason', [finish('other')], 'open'],
    ['an end with no finish part', [], 'open'],
    ['a whole answer', [finish('stop')], 'closed'],
  ])('%s is passed on as it is, and leaves a breaker %j', async (_end, rest, state) => {
    const [parts, breaker] = [
      [START, text('te'), ...rest],
      new CircuitBreaker({ minimumCalls: 1, openFor: '1h' }),
    ];
    const model = retryingModel(modelOf('a', streamOf(...parts)), { guards: [breaker] });
    expect([(await read(model)).value, breaker.state]).toEqual([parts, state]);
  });

  test('a cut that follows an error part still reaches the reader', async () =>
    expect(
      (await read(retryingModel(modelOf('a', streamOf(text('te'), OVERLOADED, cut))))).error
        .message,
    ).toBe('cut'));

  test.each([
    [
      'idleTimeout',
      () => [{ idleTimeout: 30, attemptTimeout: 10 }, {}],
      expect.objectContaining({ timeout: 30 }),
    ],
    ['abortSignal', () => [{}, { abortSignal: abortAfter(30) }], 'stop'],
  ])('%s ends a silence', async (_what, arrange, error) => {
    const [reply, [options, call]] = [streamOf(text('te'), hang), arrange()];
    expect(await read(retryingModel(modelOf('a', reply), options), call)).toEqual({
      error,
      at: 30,
    });
    expect(reply.cancels).toBe(1);
  });

  test.each([1, 2])(
    'a reader that leaves during read %d cancels the provider’s stream',
    async (reads) => {
      const reply = streamOf(text('te'), hang);
      const reader = (await retryingModel(modelOf('a', reply)).doStream({})).stream.getReader();
      for (let count = 0; count < reads; count++) void reader.read();
      await settle(wait(1).then(() => reader.cancel()));
      expect(reply.cancels).toBe(1);
    },
  );
});

test('streamText fails over on a 503, and names the model and response that answered', async () => {
  const models = [
    modelOf('a', () => Promise.reject({ statusCode: 503 })),
    modelOf('b', streamOf(...WHOLE)),
  ];
  const model = retryingModel(models, { hedge: new Hedge() });
  const result = streamText({ model, prompt: 'Hello' });
  const { value } = await settle(Promise.all([result.text, result.response]));
  expect(value).toMatchObject(['tea', { modelId: 'b', headers: { parts: '5' } }]);
  expect((await read(model)).value).toEqual([
    START,
    { type: 'response-metadata', modelId: 'b' },
    ...WHOLE.slice(1),
  ]);
});

test.each([
  ['a function', () => 60, 0],
  ['a number', 60, 1000],
])('the usage replaces a cost only if that is a function: %s', async (_kind, cost, at) => {
  const guards = [new RateLimiter({ limit: 100, per: 1000, counts: 'cost' })];
  const model = retryingModel(modelOf('a', streamOf(...WHOLE)), { guards, cost });
  await collect((await model.doStream({})).stream);
  expect((await read(model)).at).toBe(at);
});
