// Results that other code goes on using: connections, processes and streams from a shared promise.

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { PassThrough, Readable } from 'node:stream';
import { retry } from '@retrykit/core';
import { abortAfter, collect, wait } from '@retrykit/test-support';

describe('a connection from a shared promise', () => {
  const server = createServer((socket) => socket.pipe(socket));
  beforeAll(() => once(server.listen(0, '127.0.0.1'), 'listening'));
  afterAll(() => server.close());

  const connectSlowly = () => wait(150).then(() => connect(server.address().port, '127.0.0.1'));
  async function echo(socket) {
    await wait(10);
    return (await collect(socket.end('ping'))).join('');
  }

  test.each([
    ['itself', (socket) => socket, (socket) => socket],
    ['as a result’s body', (body) => ({ body }), ({ body }) => body],
  ])('is usable after an attempt timed out waiting for it, %s', async (_form, wrap, unwrap) => {
    const cached = connectSlowly();
    const result = await retry(() => cached.then(wrap), { attemptTimeout: 100, delay: 100 });
    expect(await echo(unwrap(result))).toBe('ping');
  });

  test('is untouched when another caller aborts', async () => {
    const cached = connectSlowly();
    await expect(retry(() => cached, { signal: abortAfter(20) })).rejects.toBe('stop');
    expect(await echo(await retry(() => cached))).toBe('ping');
  });
});

test('a child process that is polled runs to its end', async () => {
  const child = spawn(process.execPath, ['-e', 'setTimeout(() => {}, 100)']);
  const isRunning = ({ exitCode, signalCode }) => exitCode === null && signalCode === null;
  await retry(() => child, { retryIfResult: isRunning, delay: 20, maxRetries: Infinity });
  expect([child.exitCode, child.signalCode]).toEqual([0, null]);
});

test.each([
  ['a client', () => ({ [Symbol.asyncDispose]: jest.fn(), close: jest.fn() })],
  [
    'a stream that can be written to',
    () => Object.assign(new PassThrough(), { destroy: jest.fn() }),
  ],
])('%s that comes late is left alone', async (_kind, make) => {
  const late = make();
  await retry(({ retryCount }) => retryCount || wait(20).then(() => late), {
    attemptTimeout: 5,
    delay: 0,
  });
  await wait(30);
  const methods = [Symbol.asyncDispose, 'close', 'destroy'].map((name) => late[name]);
  expect(methods.filter(jest.isMockFunction).flatMap(({ mock }) => mock.calls)).toEqual([]);
});

describe('a late stream', () => {
  const options = { attemptTimeout: 10, delay: 40 };

  test.each([
    ['a retry', (shared) => retry(() => shared, options)],
    [
      'recover',
      (shared) => retry(() => shared, { ...options, maxRetries: 0, recover: () => shared }),
    ],
  ])('is open if %s delivers it', async (_how, run) => {
    const stream = await run(wait(20).then(() => Readable.from(['a'])));
    await wait(5);
    expect(await collect(stream)).toEqual(['a']);
  });

  test('is closed when the run ends, and no sooner', async () => {
    const late = Readable.from(['a']);
    const operation = ({ retryCount }) => (retryCount ? late.destroyed : wait(20).then(() => late));
    expect([await retry(operation, options), late.destroyed]).toEqual([false, true]);
  });
});

test('a polled job keeps its stream', async () => {
  const job = { polls: 0, data: Readable.from(['a']) };
  const poll = () => (job.polls++, job);
  const { data } = await retry(poll, { retryIfResult: ({ polls }) => polls < 3, delay: 0 });
  expect(await collect(data)).toEqual(['a']);
});

test('a response that was closed as rejected is never delivered as a success', async () => {
  const [response, answers] = [new Response('a'), [true, false]];
  const run = retry(() => response, { retryIfResult: () => answers.shift(), delay: 0 });
  await expect(run).rejects.toThrow('closed when retryIfResult rejected it');
});

test('a shared stream gets one error listener, however often it is rejected', async () => {
  const stream = new PassThrough();
  await retry(() => stream, { retryIfResult: () => true, delay: 0, recover() {} });
  expect(stream.listenerCount('error')).toBe(1);
});

test.each([
  ['a response', () => new Response('a'), (response) => response.clone().text()],
  ['a stream', () => Readable.from(slowly()), async (stream) => (await collect(stream)).join('')],
])(
  '%s from a shared promise can be read by one caller after another has aborted',
  async (_kind, make, read) => {
    const shared = wait(20).then(make);
    const aborted = retry(() => shared, { signal: abortAfter(5) }).catch((reason) => reason);
    expect([
      await retry(() => shared).then((value) => wait(10).then(() => read(value))),
      await aborted,
    ]).toEqual(['a', 'stop']);
  },
);

async function* slowly() {
  yield await wait(20).then(() => 'a');
}

test('a stream that arrives after its run has ended is closed', async () => {
  const late = Readable.from(['a']);
  const run = retry(() => wait(30).then(() => late), { attemptTimeout: 5, maxRetries: 0 });
  await expect(run).rejects.toThrow('took longer');
  await once(late, 'close');
  expect(late.readableDidRead).toBe(false);
});

test.each([
  ['flows', (stream) => stream.resume()],
  ['is iterated', (stream) => void collect(stream).catch(() => {})],
])('a late stream that %s elsewhere is left open', async (_how, read) => {
  const shared = new Readable({ read() {} });
  read(shared);
  await retry(() => wait(10).then(() => shared), { attemptTimeout: 1, maxRetries: 0 }).catch(
    () => {},
  );
  await wait(30);
  expect(shared.destroyed).toBe(false);
});
