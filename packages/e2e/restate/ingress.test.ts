import { connect, Opts } from '@restatedev/restate-sdk-clients';
import { createIngressFetch } from '@retrykit/restate';
import { INGRESS_PORT, until, untilSleeping, useCluster } from './cluster';
import { useLossyProxy } from './lossy-proxy';

const { server, events } = useCluster({ RESTATE_INGRESS__CONCURRENT_API_REQUESTS_LIMIT: '1' });
const proxy = useLossyProxy(INGRESS_PORT);

const ingressFetch = (options?) =>
  createIngressFetch({
    workflows: ['Signup'],
    initialInterval: 50,
    maxInterval: 300,
    maxAttempts: false,
    ...options,
  });
const client = (options?) => connect({ url: proxy.url, fetch: ingressFetch(options) });
const shop = (options?) => client(options).serviceClient({ name: 'Shop' });
const keyed = (idempotencyKey) => Opts.from({ idempotencyKey });
const runs = (id) => events(id, 'ran').length;

test('a keyed call whose responses are lost runs once and returns its result', async () => {
  proxy.drops = 2;
  expect(await shop().pay('keyed', keyed('a'))).toBe('did keyed');
  expect([proxy.requests.length, runs('keyed')]).toEqual([3, 1]);
});

test.each([
  ['a keyless call', 'keyless', () => shop().pay('keyless')],
  ['a keyless GET of a handler', 'ping', () => ingressFetch()(`${proxy.url}/Shop/ping`)],
  [
    'a virtual object’s run',
    'object',
    () => client().objectSendClient({ name: 'Counter' }, 'k').run('object'),
  ],
])('%s whose response is lost is not sent again', async (_kind, id, call) => {
  proxy.drops = 1;
  await expect(call()).rejects.toThrow('fetch failed');
  await until(() => runs(id) > 0);
  expect([proxy.requests.length, runs(id)]).toEqual([1, 1]);
});

test('a workflow’s submission, output and attach are retried with no key, and it runs once', async () => {
  const workflow = client().workflowClient({ name: 'Signup' }, 'ada');
  const losingOne = (call) => ((proxy.drops = 1), call());

  expect(await losingOne(() => workflow.workflowSubmit('signup'))).toMatchObject({
    status: 'PreviouslyAccepted',
  });
  expect((await workflow.workflowOutput()).ready).toBe(false);
  await workflow.approve();
  expect(await losingOne(workflow.workflowAttach)).toBe('did signup');
  expect(await losingOne(workflow.workflowOutput)).toEqual({ ready: true, result: 'did signup' });

  const steps = proxy.requests.map((line) => line.split('/').at(-1));
  expect(steps.join(' ')).toBe('send send output approve attach attach output output');
  expect(runs('signup')).toBe(1);
});

test.each([503, 429])('a handler’s TerminalError with status %d is not retried', async (status) => {
  await expect(shop().refuse(status, keyed(`refuse-${status}`))).rejects.toMatchObject({ status });
  expect(proxy.requests).toHaveLength(1);
});

test('the ingress’s own 429 is retried', async () => {
  const holdsTheOnlySlot = shop().slow('holder');
  await until(() => runs('holder') > 0);
  const statuses = new Set();
  const listeners = [{ onBackOff: ({ lastException }) => statuses.add(lastException.status) }];
  expect(await shop({ listeners }).pay('throttled', keyed('b'))).toBe('did throttled');
  expect([[...statuses], runs('throttled'), await holdsTheOnlySlot]).toEqual([
    [429],
    1,
    'did holder',
  ]);
});

test('a keyed call runs once and returns its result across a kill -9 of the server', async () => {
  const call = shop().slow('survivor', keyed('c'));
  await until(() => runs('survivor') > 0);
  await untilSleeping('Shop/slow');
  await server.kill();
  await server.start();
  expect([await call, runs('survivor')]).toEqual(['did survivor', 1]);
  expect(proxy.requests.length).toBeGreaterThan(1);
});
