import { Writable } from 'node:stream';
import { loggingListener } from '@retrykit/core';
import pino from 'pino';
import winston from 'winston';
import { flaky, templateOf } from '../../test/support';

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
    .execute(flaky(new Error('100%s\nforged'), new TypeError('b')), { name: 'a\rjob', ...options })
    .catch(() => {});

const RETRY = 'a\\u000djob failed on attempt 1, retrying in 1 ms: Error: 100%s\\nforged';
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
