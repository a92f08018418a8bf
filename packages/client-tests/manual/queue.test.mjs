import assert from 'node:assert/strict';
import { after, describe, test } from 'node:test';
import { until } from '@retrykit/test-support/until';
import { host } from '../support/loopback.mjs';
import { startRedis } from '../support/redis.mjs';
import { importSample, provide } from '../support/sample.mjs';

const redis = await startRedis();
after(redis.stop);

const failure = (status, headers) =>
  Object.assign(new Error(`Status ${status}`), { status, headers });

/** An operation that throws each of `errors` and then succeeds, and the times of its calls. */
function failing(errors) {
  const times = [];
  async function operation() {
    const error = errors[times.push(Date.now()) - 1];
    if (error) throw error;
    return 'paid';
  }
  return { operation, times };
}

async function startBullMq(t) {
  const { queue, worker } = await importSample('long-jobs.md', 'Let a queue retry', {
    edit: (code) => code.replace('localhost', host).replace('6379', redis.port),
  });
  t.after(() => Promise.all([worker.close(), queue.close()]));
  await Promise.all([queue.waitUntilReady(), worker.waitUntilReady()]);
  return { queue, worker };
}

/** Each runs the operation to its end, and gives the result or the error's message. */
const RUNNERS = {
  async BullMQ(t, operation, options) {
    provide(t, { releaseReservation: operation });
    const { queue } = await startBullMq(t);
    const added = await queue.add('pay', 'order 1', options);
    await until(async () => ['completed', 'failed'].includes(await added.getState()));
    const job = await queue.getJob(added.id);
    return (await job.isFailed()) ? job.failedReason : job.returnvalue;
  },
  async 'TanStack Query'(t, queryFn) {
    const { queryClient } = await importSample('long-jobs.md', 'Let a queue retry', { index: 1 });
    t.after(() => queryClient.clear());
    return queryClient.fetchQuery({ queryKey: ['order'], queryFn }).catch(({ message }) => message);
  },
};

/** Allows for a timer that fires a little early, and for any lateness. */
function assertWaits(times, least) {
  const waits = times.slice(1).map((time, index) => time - times[index]);
  assert.equal(waits.length, least.length);
  assert.ok(
    waits.every((wait, index) => wait >= least[index] - 5),
    String(waits),
  );
}

for (const [name, run] of Object.entries(RUNNERS)) {
  describe(name, () => {
    test('waits as long as the server asks', async (t) => {
      const { operation, times } = failing([failure(429, { 'retry-after': '1' })]);

      assert.equal(await run(t, operation), 'paid');
      assertWaits(times, [1000]);
    });

    test('gives up at once on an error that is not transient', async (t) => {
      const { operation, times } = failing([failure(400)]);

      assert.equal(await run(t, operation), 'Status 400');
      assertWaits(times, []);
    });

    test('gives up on a hint that is too long', async (t) => {
      const { operation, times } = failing([failure(429, { 'retry-after': '7200' })]);

      assert.equal(await run(t, operation), 'Status 429');
      assertWaits(times, []);
    });
  });
}

test('TanStack Query backs off, and gives up after three retries', async (t) => {
  const { operation, times } = failing(Array(9).fill(failure(503)));

  assert.equal(await RUNNERS['TanStack Query'](t, operation), 'Status 503');
  assertWaits(times, [200, 200, 400]);
});

test('BullMQ retries a job that was added two hours ago', async (t) => {
  const { operation } = failing([failure(503)]);

  const timestamp = Date.now() - 2 * 3_600_000;
  assert.equal(await RUNNERS.BullMQ(t, operation, { timestamp }), 'paid');
});

test('BullMQ goes on retrying for about an hour', async (t) => {
  // Puts the jitter in the middle of its range.
  t.mock.method(Math, 'random', () => 0.5);
  const { backoffStrategy } = (await startBullMq(t)).worker.opts.settings;

  let total = 0;
  for (let attempts = 1, wait; (wait = backoffStrategy(attempts++, 'custom', failure(503))) >= 0;) {
    total += wait;
  }

  assert.ok(Math.abs(total / 60_000 - 60) < 5, `${total / 60_000} minutes`);
});
