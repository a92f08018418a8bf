// What a method that is not declared async gives, and in whose async context it is retried.

import { AsyncLocalStorage } from 'node:async_hooks';
import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { ConcurrencyLimiter } from '@retrykit/core';
import { currentAttempt, Retryable } from '@retrykit/decorators';
import { firstValueFrom, Observable, of } from 'rxjs';
import { collect, flaky, hang, wait } from '@retrykit/test-support';

function clientWith(options?) {
  class Client {
    @Retryable({ delay: 0, ...options })
    call(make, ..._args) {
      return make(..._args);
    }
  }
  return new Client();
}

async function* letters() {
  yield* 'ab';
}

test('each call gives the kind of thing that the method returns in that call', async () => {
  const client = clientWith();
  for (const _round of [1, 2]) {
    expect(await collect(client.call(letters))).toEqual(['a', 'b']);
    expect(await client.call(async () => 'value')).toBe('value');
    expect(await firstValueFrom(client.call(() => of('item')))).toBe('item');
    const work = flaky('thrown at once');
    expect(await client.call(() => Promise.resolve(work()))).toBe('ok');
  }
});

test('a returned generator keeps its key, and hears of its attempt’s timeout', async () => {
  const [keys, signals] = [new Set(), []];
  function make(signal) {
    keys.add(currentAttempt().idempotencyKey);
    return (async function* () {
      yield signals.push(signal) === 1 ? await hang() : 'ok';
    })();
  }
  const items = clientWith({ attemptTimeout: 20 }).call(make, new AbortController().signal);
  expect([await collect(items), keys.size, signals[0].aborted]).toEqual([['ok'], 1, true]);
});

describe.each([
  ['an Observable', () => of(1), /Declare its return type.*or use retryOperator/],
  ['a generator', letters, /Declare it async \*/],
])('under guards, %s of no declared type', (_kind, make, fix) => {
  test('fails on every call, with the fix, and keeps no permit', async () => {
    const limiter = new ConcurrencyLimiter(1);
    const client = clientWith({ guards: [limiter] });
    for (const _round of [1, 2]) {
      expect(() => client.call(make)).toThrow(fix);
      await wait(1);
    }
    void limiter.execute(() => wait(5));
    const held = client.call(make);
    expect('subscribe' in held).toBe(false);
    await expect(held).rejects.toThrow(fix);
  });
});

describe('an Observable from a connection that another tenant opened', () => {
  const tenant = new AsyncLocalStorage();
  const server = createServer((socket) => socket.pipe(socket));
  let socket;
  beforeAll(async () => {
    await once(server.listen(0, '127.0.0.1'), 'listening');
    socket = tenant.run('A', () => connect(server.address().port, '127.0.0.1'));
  });
  afterAll(() => (socket.destroy(), server.close()));

  test.each([
    ['fails', (subscriber) => subscriber.error(new Error('busy'))],
    ['gives a rejected item', (subscriber) => subscriber.next('busy')],
  ])('and that %s is retried and recovered in its caller’s context', async (end, answer) => {
    const seen = [];
    const note = () => void seen.push(tenant.getStore());
    const query = () => (
      note(),
      new Observable((subscriber) => void socket.once('data', () => answer(subscriber)).write('?'))
    );
    const client = clientWith({
      retryIfResult: (item) => item === 'busy',
      listeners: [{ beforeRetry: note, onBackOff: end === 'fails' ? note : undefined }],
      recover: () => (note(), of('spare')),
    });
    expect(await tenant.run('B', () => firstValueFrom(client.call(query)))).toBe('spare');
    expect(seen).toEqual(Array(end === 'fails' ? 11 : 8).fill('B'));
  });
});
