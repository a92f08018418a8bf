import { Writable } from 'node:stream';
import { loggingListener } from '@retrykit/core';
import pino from 'pino';
import winston from 'winston';
import { flaky, templateOf } from '@retrykit/test-support';

function jsonSink() {
  const records = [];
  const stream = new Writable({
    write(line, _encoding, done) {
      records.push(JSON.parse(line));
      done();
    },
  });
  return { records, stream };
}

const runWith = (logger, policy?, options?) =>
  templateOf({ delay: 1.4, maxRetries: 1, ...policy }, { listeners: [loggingListener(logger)] })
    .execute(flaky(new Error('100%s\u001b[0m\nparams: secret'), new TypeError('b')), {
      name: 'a\rjob',
      ...options,
    })
    .catch(() => {});

const RETRY = 'a\\u000djob failed on attempt 1, retrying in 1 ms: Error: 100%s\\u001b[0m';
const GIVE_UP = 'a\\u000djob gave up (exhausted) after 2 attempts: TypeError: b';

test('writes one line per retry and per give-up to pino', async () => {
  const { records, stream } = jsonSink();
  await runWith(pino({ base: null, timestamp: false }, stream));
  expect(records).toEqual([
    { level: 40, msg: RETRY },
    { level: 50, msg: GIVE_UP },
  ]);
});

test('writes the same to winston', async () => {
  const { records, stream } = jsonSink();
  await runWith(winston.createLogger({ transports: [new winston.transports.Stream({ stream })] }));
  expect(records).toEqual([
    { level: 'warn', message: RETRY },
    { level: 'error', message: GIVE_UP },
  ]);
});

test('writes to the console by default: a timeout as an error, an abort as a warning', async () => {
  const [warn, error] = ['warn', 'error'].map((level) =>
    jest.spyOn(console, level).mockImplementation(),
  );
  await runWith(undefined, { timeout: 1 });
  await runWith(undefined, {}, { signal: AbortSignal.abort() });
  expect(error.mock.calls).toEqual([[expect.stringContaining('gave up (timeout)')]]);
  expect(warn.mock.calls).toEqual([[expect.stringContaining('gave up (aborted)')]]);
});

test.each([{ warn() {} }, { error() {} }])('refuses a logger that lacks a method', (logger) => {
  expect(() => loggingListener(logger)).toThrow(
    /^logger must be an object with warn\(\) and error/,
  );
});

describe('a line', () => {
  async function linesOf(run) {
    const lines = [];
    const log = (line) => lines.push(line);
    await run({ name: 'job', listeners: [loggingListener({ warn: log, error: log })] }).catch(
      () => {},
    );
    return lines;
  }

  test.each([
    [
      new Error('\n  Invalid query:\nsecret', { cause: { code: '23505' } }),
      'Error [23505]: Invalid query:',
    ],
    [{ message: 'busy', code: 'ERR_BAD_RESPONSE', response: { status: 503 } }, 'Error [503]: busy'],
    [{ message: 'cut', code: 'ECONNRESET', status: 200 }, 'Error [ECONNRESET]: cut'],
    [{ message: 'bad', status: 400 }, 'Error [400]: bad'],
    [{ message: 'long', code: 'E'.repeat(99) }, `Error [${'E'.repeat(64)}]: long`],
    [{ message: 'GET http://a.example/?key=secret' }, 'Error: GET http://a.example/'],
    [{ name: 'TimeoutError', code: 'ETIMEDOUT' }, 'TimeoutError [ETIMEDOUT]'],
    [
      new TypeError('Failed to parse URL from undefined/v1?key=secret'),
      'TypeError: Failed to parse URL from undefined/v1',
    ],
    [new Error('No model vertex:claude@2025'), 'Error: No model vertex:claude@2025'],
    [new Error('GET http://ada:se/cret@a.example/#secret'), 'Error: GET http://a.example/'],
    [
      new Error('GET http://secret@a.example:80/@ada/tea. Why?'),
      'Error: GET http://a.example:80/@ada/tea. Why?',
    ],
    [
      new TypeError('Headers.append: "Bearer secret\n" is an invalid header value.'),
      'TypeError: A header is not valid',
    ],
    [
      new SyntaxError(`Unexpected token 's', "secret" is not valid JSON`),
      'SyntaxError: The text is not valid JSON',
    ],
    [
      new SyntaxError(`Unexpected token 's', ..."a secret"... is not valid JSON`),
      'SyntaxError: The text is not valid JSON',
    ],
    [
      new Error('GET http://a.example/?q=green tea&key=secret failed'),
      'Error: GET http://a.example/ failed',
    ],
    [new Error('GET v1/login#token=secret'), 'Error: GET v1/login'],
    [new Error('UPDATE t SET a=?,b=? WHERE id=?'), 'Error: UPDATE t SET a=?,b=? WHERE id=?'],
    [
      new Error(`Bad answer: Unexpected token 's', "secret" is not valid JSON`),
      'Error: Bad answer: The text is not valid JSON',
    ],
    [{ name: 'DiskError', code: 23 }, 'DiskError [23]'],
    [{ message: 'read EPIPE', code: 'EPIPE' }, 'Error: read EPIPE'],
    [
      new Error('GET https://ada:pw@a.example/pay?key=secret failed'),
      'Error: GET https://a.example/pay failed',
    ],
    [{ message: "set pw = 'secret' - Lock wait", sqlMessage: 'Lock wait' }, 'Error: Lock wait'],
    [{ name: 'FetchError', cause: { name: 'TimeoutError', code: 23 } }, 'FetchError'],
    [new DOMException('late', 'TimeoutError'), 'TimeoutError: late'],
  ])('has the first line of the message, and the status or code (%#)', async (error, shown) => {
    const lines = await linesOf((options) =>
      templateOf({ maxRetries: 0 }).invoke(flaky(error), options),
    );
    expect(lines).toEqual([`job gave up (exhausted) after 1 attempt: ${shown}`]);
  });

  test('is not written for a first attempt that the policy does not retry', async () => {
    const template = templateOf({ delay: 0, predicate: (error) => error === 'busy' });
    expect(await linesOf((options) => template.invoke(flaky('no'), options))).toEqual([]);
    expect(await linesOf((options) => template.invoke(flaky('busy', 'no'), options))).toHaveLength(
      2,
    );
  });

  test('says why a failure was final, where the cause is ours', async () => {
    const lines = await linesOf((options) =>
      templateOf().wrap(flaky('busy'), options)([].values()),
    );
    expect(lines).toEqual([expect.stringMatching(/: busy\. .*argument 1 is a stream or iterator/)]);
  });
});

describe('a first attempt that is not retried', () => {
  const notFound = (logger) =>
    templateOf({ includes: [503] }, { listeners: [loggingListener(logger)] })
      .invoke(flaky({ status: 404 }))
      .catch(() => {});

  test('goes to debug, with its explanation', async () => {
    const logger = { debug: jest.fn(), warn: jest.fn(), error: jest.fn() };
    await notFound(logger);
    expect([logger.debug.mock.calls, logger.error.mock.calls]).toEqual([
      [[expect.stringMatching(/includes has only 503/)]],
      [],
    ]);
  });

  test('is not written to the console', async () => {
    const methods = ['debug', 'warn', 'error'].map((level) => jest.spyOn(console, level));
    await notFound(console);
    expect(methods.flatMap(({ mock }) => mock.calls)).toEqual([]);
  });
});

test('with fields, pino gets each fact apart, and no URL’s secrets', async () => {
  const { records, stream } = jsonSink();
  const listeners = [
    loggingListener(pino({ base: null, timestamp: false }, stream), { fields: ' true ' }),
  ];
  const options = {
    name: 'v1/job?token=secret',
    key: 'tea\n',
    targets: ['https://ada:secret@a.test/?secret'],
    listeners,
  };
  const errors = [{ status: 503, headers: { cookie: 'secret' }, body: 'secret' }, new Error()];
  await templateOf({ delay: 1.4, maxRetries: 1 })
    .invoke(flaky(...errors), options)
    .catch(() => {});
  const common = {
    operation: 'v1/job',
    target: 'https://a.test/',
    key: 'tea',
    msg: expect.not.stringContaining('secret'),
  };
  expect(records).toEqual([
    { level: 40, ...common, attempt: 1, delay: 1, code: '503' },
    { level: 50, ...common, attempt: 2, reason: 'exhausted' },
  ]);
});

test('a very long key is cut in its field', async () => {
  const { records, stream } = jsonSink();
  const listeners = [loggingListener(pino(stream), { fields: true })];
  const options = { key: '?'.repeat(5000), listeners };
  await templateOf({ delay: 0 }).invoke(flaky(new Error()), options);
  expect(records.map(({ key }) => key.length)).toEqual([1000]);
});
