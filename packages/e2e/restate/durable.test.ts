import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { connect, SendOpts } from '@restatedev/restate-sdk-clients';
import { createIngressFetch } from '@retrykit/restate';
import { ADMIN, countWaits, INGRESS_PORT, until, untilSleeping, useCluster } from './cluster';

const cluster = useCluster();
const { events } = cluster;
const ingress = connect({
  url: `http://127.0.0.1:${INGRESS_PORT}`,
  fetch: createIngressFetch({ workflows: [], maxAttempts: false, maxInterval: 300 }),
});

const start = (request, name = 'Shop') =>
  ingress.serviceSendClient({ name }).retry(request, SendOpts.from({ idempotencyKey: request.id }));
const attempts = (id) => events(id, 'attempt').map(({ retryCount }) => retryCount);
const delays = (id) => events(id, 'backOff').map(({ delay }) => delay);

test.each(['service', 'server'])(
  'goes on where it was when the %s is killed in a wait',
  async (id) => {
    const invocation = await start({ id, policy: 'doubling', failures: 3 });
    await untilSleeping('Shop/retry', 2);
    await cluster[id].kill();
    expect(attempts(id)).toEqual([0, 1]);
    await cluster[id].start();

    expect(await ingress.result(invocation)).toEqual({ retryCount: 3 });
    expect([attempts(id), delays(id)]).toEqual([
      [0, 1, 2, 3],
      [500, 1000, 2000],
    ]);
    expect(events(id, 'entered').length).toBeGreaterThan(1);
  },
);

test('a jittered back-off and a timeout replay without a mismatch, and giving up is terminal', async () => {
  const id = 'jitter';
  const invocation = await start({ id, policy: 'jittered', failures: 1000 }, 'Replaying');
  const error = await ingress.result(invocation).catch((thrown) => thrown);

  const count = attempts(id).length;
  expect(JSON.parse(error.responseText).message).toBe(
    `charge gave up (timeout) after ${count} attempts: Error: failure ${count - 1}`,
  );
  expect(count).toBeGreaterThan(2);
  expect(attempts(id)).toEqual([...Array(count).keys()]);
  // The last attempt has a wait too if that wait fitted, but Restate ended it past the timeout.
  const waits = await countWaits(`i.id = '${invocation.invocationId}'`);
  expect([count - 1, count]).toContain(waits);
  expect([delays(id).length, events(id, 'timeout').length]).toEqual([waits, 1]);
  expect(events(id, 'entered').length).toBeGreaterThanOrEqual(count);
});

test.each(['Shop', 'Replaying'])('runs under Promise.all in %s repeat no attempt', async (name) => {
  const [first, second, failing, next] = [1, 2, 3, 4].map((number) => `${name} ${number}`);
  const retryAll = (...requests) =>
    ingress
      .serviceClient({ name })
      .retryAll(requests.map((request) => ({ policy: 'jittered', ...request })));

  expect(await retryAll({ id: first, failures: 2 }, { id: second, failures: 1 })).toEqual([
    { retryCount: 2 },
    { retryCount: 1 },
  ]);
  await expect(retryAll({ id: failing, isTerminal: true }, { id: next })).rejects.toMatchObject({
    status: 402,
  });
  await retryAll({ id: 'still serving', failures: 1 });
  expect([first, second, failing, next].map(attempts)).toEqual([[0, 1, 2], [0, 1], [0], []]);
});

test('a TerminalError is not retried, and keeps its status', async () => {
  const invocation = await start({ id: 'terminal', policy: 'doubling', isTerminal: true });
  await expect(ingress.result(invocation)).rejects.toMatchObject({ status: 402 });
  expect(attempts('terminal')).toEqual([0]);
});

test.each(['a wait', 'an attempt'])('cancelling the invocation in %s ends it', async (id) => {
  const hangs = id === 'an attempt';
  const invocation = await start({ id, policy: 'hourly', failures: 9, hangs });
  await (hangs ? until(() => attempts(id).length > 0) : untilSleeping('Shop/retry'));
  await fetch(`${ADMIN}/invocations/${invocation.invocationId}/cancel`, { method: 'PATCH' });

  await expect(ingress.result(invocation)).rejects.toMatchObject({ status: 409 });
  expect([attempts(id), events(id, 'aborted').length]).toEqual([[0], hangs ? 1 : 0]);
});

test('the example of the manual runs', async () => {
  const example = `${__dirname}/../../examples/dist/cjs/restate/main.js`;
  const { stdout } = await promisify(execFile)(process.execPath, [example], { timeout: 60_000 });
  expect(stdout).toContain('receipt for order-7');
});
