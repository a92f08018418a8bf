import assert from 'node:assert/strict';
import { createServer } from 'node:http';
import { json as readJson } from 'node:stream/consumers';
import { test } from 'node:test';
import { json } from '../support/http-server.mjs';
import { listen } from '../support/loopback.mjs';
import { importSample, skippedDelays } from '../support/sample.mjs';

const THROTTLED = 'ProvisionedThroughputExceededException';
const idOf = (request) => Number(request.PutRequest.Item.id.N);
const requestOf = (id) => ({ PutRequest: { Item: { id: { N: String(id) } } } });
const range = (length) => Array.from({ length }, (_, id) => id);

function pointAwsAt(url) {
  for (const name of Object.keys(process.env)) {
    if (name.startsWith('AWS_')) delete process.env[name];
  }
  Object.assign(process.env, {
    AWS_ENDPOINT_URL: url,
    AWS_REGION: 'us-east-1',
    AWS_ACCESS_KEY_ID: 'dummy',
    AWS_SECRET_ACCESS_KEY: 'dummy',
    AWS_CONFIG_FILE: '/dev/null',
    AWS_SHARED_CREDENTIALS_FILE: '/dev/null',
    AWS_EC2_METADATA_DISABLED: 'true',
  });
}

/** Writes `count` records. `accept` gives the ids that a request stores, or an error's name. */
async function write(t, count, accept) {
  const seen = { stored: [], requests: 0, delays: skippedDelays(t) };
  const server = await listen(
    createServer(async (request, response) => {
      const sent = (await readJson(request)).RequestItems.orders;
      const ids = accept(sent.map(idOf), ++seen.requests);
      if (typeof ids === 'string') {
        return json(400, { __type: `com.amazonaws.dynamodb.v20120810#${ids}` })(response);
      }
      seen.stored.push(...ids);
      const orders = sent.filter((order) => !ids.includes(idOf(order)));
      json(200, { UnprocessedItems: orders.length > 0 ? { orders } : {} })(response);
    }),
  );
  t.after(server.stop);
  pointAwsAt(server.url);
  const { writeAll } = await importSample('long-jobs.md', 'Send a batch');

  const stderr = t.mock.method(process.stderr, 'write', () => true);
  const left = await writeAll(range(count).map(requestOf)).finally(() => stderr.mock.restore());
  const progress = stderr.mock.calls
    .map((call) => String(call.arguments[0]))
    .filter((text) => text.startsWith('\r'));
  seen.stored.sort((a, b) => a - b);
  return { ...seen, left, progress };
}

test('stores every record once, through throttling and unprocessed items', async (t) => {
  const throttled = new Set();
  const { stored, left, progress } = await write(t, 1010, (ids) => {
    if (throttled.has(ids[0])) return ids.slice(0, 10);
    throttled.add(ids[0]);
    return THROTTLED;
  });

  assert.deepEqual([stored, left], [range(1010), []]);
  assert.deepEqual(
    [progress[0], progress.at(-1)],
    ['\r10 of 1010 stored', '\r1010 of 1010 stored'],
  );
});

test('goes on past maxRetries while each request stores something', async (t) => {
  const { stored, left, requests } = await write(t, 25, (ids) => ids.slice(0, 1));

  assert.deepEqual([stored, left, requests], [range(25), [], 25]);
});

test('returns exactly the records that were not confirmed', async (t) => {
  const isStuck = (id) => id % 20 === 7;
  const { stored, left, progress } = await write(t, 100, (ids) => {
    if (ids.includes(99)) return 'ValidationException';
    return ids.every(isStuck) ? THROTTLED : ids.filter((id) => !isStuck(id));
  });

  const lost = [7, 27, 47, 67, ...range(100).slice(75)];
  const rest = range(100).filter((id) => !lost.includes(id));
  assert.deepEqual([stored, left], [rest, lost.map(requestOf)]);
  assert.equal(progress.at(-1), '\r71 of 100 stored');
});

test('adds no retries of the SDK’s own', async (t) => {
  const { left, requests, delays } = await write(t, 1, () => THROTTLED);

  assert.deepEqual([left, requests, delays.length], [[requestOf(0)], 9, 8]);
});
