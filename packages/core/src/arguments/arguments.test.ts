import { once } from 'node:events';
import { createServer } from 'node:http';
import { PassThrough, Readable, Writable } from 'node:stream';
import axios from 'axios';
import Redis from 'ioredis';
import { Subject } from 'rxjs';
import winston from 'winston';
import { failing, flaky, hang, recorder, templateOf, wait } from '@retrykit/test-support';

class Holder {
  constructor(readonly held) {}
}

/** Makes a call that always fails, after doing `work` with its argument. */
async function call(argument, work = (_argument): unknown => {}, options = {}) {
  const [fail, listener, calls] = [failing(), recorder(), []];
  const operation = async (_id, given) => (calls.push(given), await work(given), fail());
  const wrapped = templateOf({ delay: 1 }).wrap(operation, { listeners: [listener], ...options });
  const error = await wrapped('id', argument).catch((thrown) => thrown);
  const [exception] = listener.calls.at(-1).rest;
  expect(error).toBe(exception.cause);
  return { calls: calls.length, exception };
}

const nodeStream = () => Readable.from(['a', 'b', 'c']);
const webStream = () => new Blob(['abc']).stream();
const halfRead = (stream = nodeStream()) => (stream.read(), stream);

describe('a call is not retried, unless told to, with', () => {
  const readAndUnlock = async (stream) => {
    const reader = stream.getReader();
    await reader.read();
    reader.releaseLock();
  };

  test.each([
    ['an iterator', () => [1].values()],
    ['an async iterable', () => ({ async *[Symbol.asyncIterator]() {} })],
    ['a Node stream that it read', nodeStream, (stream) => stream.read()],
    ['a Node stream that it piped', nodeStream, (stream) => stream.pipe(new PassThrough())],
    ['a Node stream that it destroyed', nodeStream, (stream) => stream.destroy()],
    ['a Node stream that it read to its end', nodeStream, (stream) => stream.toArray()],
    ['a stream that it wrote to', () => new PassThrough(), (stream) => stream.write('a')],
    ['a writable Node stream', () => new Writable()],
    ['a web stream that it read', webStream, readAndUnlock],
    ['a web stream that it locked', webStream, (stream) => stream.getReader()],
    ['a stream of another library', () => ({ getReader() {} })],
    ['a writable web stream', () => new WritableStream()],
    ['a response that it read', () => new Response('a'), (response) => response.text()],
    ['a response that it locked', () => new Response('a'), ({ body }) => body.getReader()],
    ['a stream in a command', () => new Holder({ Body: halfRead() })],
    ['a stream deep in options', () => ({ parts: [{ body: halfRead() }] })],
    ['a stream in a Map', () => new Map([['file', halfRead()]])],
    ['a stream as the key of a Map', () => new Map([[halfRead(), 'name']])],
    ['a stream in a Set in a command', () => new Holder(new Set([halfRead()]))],
    ['a stream beside many rows', () => [Array.from({ length: 5e4 }, () => ({})), [halfRead()]]],
  ])('%s', async (_kind, make, work = undefined) => {
    const { calls, exception } = await call(make(), work);
    expect([calls, exception.reason]).toEqual([1, 'not-retryable']);
    expect(exception.message).toMatch(/argument 2 is a stream .* set reuseArguments: true$/);
    expect((await call(make(), work, { reuseArguments: true })).calls).toBe(4);
  });

  test.each([nodeStream, webStream, () => new Response('a')])(
    'an unread source that an attempt which timed out may still read (%#)',
    async (make) => expect((await call(make(), hang, { attemptTimeout: 5 })).calls).toBe(1),
  );

  test('a stream that the failed attempt began to read during the wait', async () => {
    const stream = nodeStream();
    const listeners = [{ beforeRetry: () => stream.read() }];
    const operation = failing();
    await expect(templateOf({ delay: 1 }).wrap(operation, { listeners })(stream)).rejects.toThrow(
      'failure 1',
    );
  });
});

test('the exception names the place on one line', async () => {
  const { exception } = await call({ upload: { 'a\nb': halfRead() } });
  expect(exception.message).toContain('since "a\\nb" in argument 2 is a stream');
});

test('arguments are searched up to the stated limits', async () => {
  const source = [].values();
  const nested = (depth) => Array.from({ length: depth }).reduce((inner) => ({ inner }), source);
  const wide = (width) => ({ ...Array(width - 1).fill(0), source });
  const long = (length) => [...Array(length - 1).fill(0), source];
  for (const within of [nested(9999), wide(1000), long(1000), [new Holder({ source })]]) {
    expect((await call(within)).calls).toBe(1);
  }
  for (const beyond of [nested(10_000), wide(1001), long(1001), new Holder(new Holder(source))]) {
    expect((await call(beyond)).calls).toBe(4);
  }
});

describe('a call is retried with', () => {
  const cyclic = {
    get trap() {
      throw new Error('a getter ran');
    },
  };
  cyclic.self = cyclic;

  test.each([
    ['plain data', () => [null, 'text', [1], new Map(), Buffer.alloc(1), cyclic]],
    ['a proxy that throws', () => new Proxy({}, { get: failing(), ownKeys: failing() })],
    ['things that look a little like streams', () => [{ pipe() {} }, { on() {} }]],
    ['an RxJS Subject', () => new Subject()],
    ['a page with next()', () => ({ items: [], next() {} })],
    ['a page that is also iterable', () => ({ next() {}, *[Symbol.iterator]() {} })],
    ['a Node stream that nobody has read', nodeStream],
    ['a filled stream that nobody has read', () => ({ body: new PassThrough().end('a') })],
    ['a web stream that nobody has read', webStream],
    ['a response that nobody has read', () => new Response('a')],
  ])('%s', async (_kind, make) => expect((await call(make())).calls).toBe(4));

  test.each([
    ['itself', (request) => request],
    ['in a context', (request) => ({ request })],
    ['in the wrapper of a framework', (raw) => ({ request: new Holder(raw) })],
  ])('a request whose body was parsed before the call: %s', async (_kind, toArgument) => {
    const request = nodeStream();
    await request.toArray();
    expect((await call(toArgument(request))).calls).toBe(4);
  });

  test('a WebSocket, though it keeps a stream for its frames', async () => {
    const frames = new Writable();
    expect((await call({ frames, send() {}, ping() {} })).calls).toBe(4);
    expect((await call({ frames, send() {} })).calls).toBe(1);
  });

  test('a winston logger that is in use, also after a timeout', async () => {
    const stream = new PassThrough().resume();
    const logger = winston.createLogger({ transports: new winston.transports.Stream({ stream }) });
    const work = () => (logger.info('trying'), hang());
    expect((await call({ logger }, work, { attemptTimeout: 5 })).calls).toBe(4);
  });

  describe('what real clients and servers give:', () => {
    const server = createServer((request, response) => request.url === '/' && response.end('ok'));
    const port = () => server.address().port;
    beforeAll(() => once(server.listen(0, '127.0.0.1'), 'listening'));
    afterAll(() => server.close().closeAllConnections());

    test('an axios response', async () => {
      const response = await axios.post(`http://127.0.0.1:${port()}/`, { a: 1 }, { proxy: false });
      expect((await call(response)).calls).toBe(4);
    });

    test('a connected ioredis client, but not its bare socket', async () => {
      const redis = new Redis(port(), '127.0.0.1', { retryStrategy: null }).on('error', () => {});
      await once(redis, 'connect');
      expect([(await call(redis)).calls, (await call(redis.stream)).calls]).toEqual([4, 1]);
      redis.disconnect();
    });

    test('a request and its response, until the response has begun', async () => {
      const answered = fetch(`http://127.0.0.1:${port()}/held`);
      const [request, response] = await once(server, 'request');
      expect((await call([request, response])).calls).toBe(4);
      expect((await call([request, response], () => response.write('a'))).calls).toBe(1);
      response.end();
      await (await answered).text();
    });
  });
});

describe('a signal among the arguments', () => {
  test.each([
    ['alone, before another', (signal) => [signal, 'id']],
    ['in options', (signal) => ['url', { signal }]],
    ['in options, before another', (signal) => [{ signal }, 'id']],
    ['as abortSignal', (signal) => [{ abortSignal: signal }]],
    ['in a Request', (signal) => [new Request('http://127.0.0.1/', { signal })]],
    ['beside another signal', (signal) => [signal, new AbortController().signal]],
  ])('%s ends the run', async (_place, toArguments) => {
    const [controller, operation] = [new AbortController(), failing()];
    const args = toArguments(controller.signal);
    const run = templateOf({ delay: '1h' }).wrap(operation)(...args);
    await wait(1);
    controller.abort('stop');
    await expect(run).rejects.toBe('stop');
    expect(operation.times).toHaveLength(1);
  });

  test('is not that of a controller, which the function may abort to clean up', async () => {
    const finish = templateOf().wrap(async (controller) => (controller.abort(), 'done'));
    expect(await finish(new AbortController())).toBe('done');
  });
});

describe('under attemptTimeout, an object with a signal', () => {
  const call = (fn, argument) => templateOf().wrap(fn, { attemptTimeout: 1000 })(argument);
  const { signal } = new AbortController();

  test('passes on what the function writes to it', async () => {
    const [context, own] = [{ signal, parent: signal }, new AbortController().signal];
    const seen = await call((given) => {
      const before = [
        given.signal === signal,
        { ...given }.signal === signal,
        given.parent === signal,
      ];
      Object.assign(given, { body: 'set', signal: own });
      return [...before, given.signal === own];
    }, context);
    expect([seen, context.body]).toEqual([[false, false, true, true], 'set']);
  });

  test.each([
    ['is frozen', Object.freeze({ signal, id: 1 })],
    ['inherits it', Object.create(Object.assign(Object.create(null), { signal, id: 1 }))],
  ])('gets another signal also if it %s', async (_kind, context) =>
    expect(await call((given) => [given.signal === signal, given.id], context)).toEqual([false, 1]),
  );
});

test.each([
  ['a stream that it set flowing', () => new PassThrough(), (stream) => stream.resume(), 1],
  ['an open stream that holds nothing', () => new PassThrough(), undefined, 4],
  ['a response with no body', () => new Response(null), hang, 4],
  ['a body that is no web stream', () => ({ bodyUsed: false }), hang, 1],
  [
    'an iterable that is its own iterator but has no next',
    () => ({
      [Symbol.iterator]() {
        return this;
      },
    }),
    undefined,
    4,
  ],
  [
    'many numbers before a stream',
    () => [
      ...Array.from({ length: 20 }, (_, row) =>
        Array.from({ length: 999 }, (_, at) => row * 1000 + at),
      ),
      [halfRead()],
    ],
    undefined,
    1,
  ],
])('with %s, a call is made as often as is safe', async (_kind, make, work, calls) => {
  const options = work === hang ? { attemptTimeout: 5 } : {};
  expect((await call(make(), work, options)).calls).toBe(calls);
});

test.each([
  [[halfRead()], 'an item'],
  [{ ['k'.repeat(500)]: halfRead() }, `"${'k'.repeat(80)}"`],
])('the exception has a short name for any place (%#)', async (argument, place) =>
  expect((await call(argument)).exception.message).toContain(`since ${place} in argument 2`),
);

test('under attemptTimeout, only a plain holder that cannot abort gets another signal', async () => {
  const { signal } = new AbortController();
  const holders = [
    { abortSignal: signal },
    Object.assign(new Holder(), { signal }),
    { signal, abort() {} },
    { id: 1 },
  ];
  const given = await templateOf().wrap((...args) => args, { attemptTimeout: 1000 })(...holders);
  expect(given.map((each, index) => each === holders[index])).toEqual([false, true, true, true]);
  expect(given[0].abortSignal).not.toBe(signal);
});

test('under attemptTimeout, a function may freeze its options and still hear of the timeout', async () => {
  const seen = [];
  const read = (options) => (seen.push(Object.freeze(options).signal), hang());
  const call = templateOf({ maxRetries: 0 }).wrap(read, { attemptTimeout: 5 });
  const error = await call({ signal: new AbortController().signal }).catch((thrown) => thrown);
  expect([error.name, seen[0].reason]).toEqual(['AttemptTimeoutError', error]);
});

test('one budget bounds the whole search of 9,000 vectors', async () => {
  let reads = 0;
  const counting = { get: (vector, key) => (reads++, vector[key]) };
  const vector = Array(1536).fill(0.5);
  const vectors = Array.from({ length: 9000 }, () => new Proxy(vector, counting));
  const call = (...args) => templateOf({ delay: 0 }).wrap(flaky('busy'))(...args);
  expect(await call(vectors)).toBe('ok');
  // A search of 1,000 numbers in each of 1,000 vectors would make millions.
  expect(reads).toBeLessThan(200_000);
  await expect(call({ vectors, upload: { body: halfRead() } })).rejects.toBe('busy');
});
