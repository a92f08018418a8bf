import { Readable } from 'node:stream';
import { ConcurrencyLimiter, RetryRegistry, RetryTemplate } from '@retrykit/core';
import { ConcurrencyLimit, getRetryableMetadata, Retryable } from '@retrykit/decorators';
import { collect, failing, settle, useFakeClock } from '@retrykit/test-support';

useFakeClock();

const create = (options?) => new RetryRegistry({ api: { maxRetries: 1, delay: 10, ...options } });

function clientOf(decorator) {
  class Client {
    fail = failing();

    @decorator
    async load(..._args) {
      return this.fail();
    }
  }
  return new Client();
}

test.each([
  ['a template', (template) => Retryable(template)],
  ['a function that gives one', (template) => Retryable(() => template)],
  ['one with options', (template) => Retryable(template, { key: () => 'k' })],
])('a method follows the changes of %s', async (_what, decorate) => {
  const retries = create();
  const client = clientOf(decorate(retries.get('api')));
  await settle(client.load());
  retries.configure({ api: { maxRetries: 2, delay: 1 } });
  await settle(client.load());
  expect(client.fail.times).toEqual([0, 10, 10, 11, 12]);
});

test('a method under @ConcurrencyLimit follows the changes of its template', async () => {
  const [retries, fail] = [create(), failing()];
  class Client {
    @Retryable(retries.get('api'))
    @ConcurrencyLimit(1)
    async load() {
      fail();
    }
  }
  const client = new Client();
  await settle(client.load());
  retries.configure({ api: { maxRetries: 0 } });
  await settle(client.load());
  expect(fail.times).toEqual([0, 10, 10]);
});

test.each([
  [create().get('api'), undefined, 'api'],
  [create().get('api'), 'own', 'own'],
  [new RetryTemplate(), undefined, 'Client.load'],
])(
  'a run has the name of its options, its template or its method (%#)',
  async (template, name, expected) => {
    const names = new Set();
    const listeners = [{ onBackOff: ({ operationName }) => names.add(operationName) }];
    const client = clientOf(Retryable(template, { name, listeners, recover: (_error, id) => id }));
    expect([(await settle(client.load(7))).value, ...names]).toEqual([7, expected]);
    expect(getRetryableMetadata(client, 'load')).toBe(template);
  },
);

test.each([
  [undefined, 2],
  [true, 4],
])('on a class, a template with retryNested: %s makes %d calls', async (retryNested, calls) => {
  const fail = failing();
  @Retryable(create({ retryNested }).get('api'), { methods: ['outer', 'inner'] })
  class Client {
    outer() {
      return this.inner();
    }
    async inner() {
      fail();
    }
  }
  await settle(new Client().outer());
  expect(fail.times).toHaveLength(calls);
});

test.each([
  ['undefined', () => Retryable(undefined), 'its options are undefined'],
  ['a name', () => Retryable('api'), 'RetryRegistry'],
  ['a spread template', () => Retryable({ ...create().get('api') }), 'Do not spread'],
  ['null', () => Retryable(null), 'its options are null'],
  [
    'a policy’s option after a template',
    () => Retryable(new RetryTemplate(), { delay: 1 }),
    '"delay"',
  ],
  [
    'sync and a template’s attemptTimeout',
    () => Retryable(create({ attemptTimeout: 1 }).get('api'), { sync: true }),
    'attemptTimeout',
  ],
])('%s is refused when the class is defined', (_what, decorate, message) =>
  expect(() => clientOf(decorate())).toThrow(message),
);

test('a template’s ConcurrencyLimiter is refused on a class', () => {
  const decorate = Retryable(create({ guards: [new ConcurrencyLimiter(1)] }).get('api'));
  expect(() =>
    decorate(
      class {
        async load() {}
      },
    ),
  ).toThrow('deadlock');
});

test.each([
  ['nothing', Retryable(() => undefined), 'its options are undefined'],
  ['options, with more after them', Retryable(() => ({}), {}), 'unless that is a template'],
])(
  'a function that gives %s fails the call before its first attempt',
  async (_what, decorator, message) => {
    const client = clientOf(decorator);
    await expect(client.load()).rejects.toThrow(message);
    expect(client.fail.times).toEqual([]);
  },
);

test.each([
  [{ kind: 'method', key: 'load', placement: 'prototype', descriptor: { value() {} } }, 'load'],
  [{ kind: 'class', elements: [] }, 'a class'],
])(
  'the draft of decorators that Next.js compiles to is refused with the fix (%#)',
  (element, place) =>
    expect(() => Retryable()({ ...element, [Symbol.toStringTag]: 'Descriptor' })).toThrow(
      new RegExp(`^@Retryable on ${place}: .*experimentalDecorators`),
    ),
);

describe('a stream among the arguments', () => {
  async function attemptsWith(argument) {
    const client = clientOf(Retryable({ delay: 1 }));
    await settle(client.load(argument));
    return client.fail.times.length;
  }
  class Request {
    constructor(readonly raw) {}
  }

  test.each([
    ['itself', (stream) => stream, 4],
    ['in a context', (req) => ({ req }), 4],
    ['in a framework’s request in a context', (raw) => ({ req: new Request(raw) }), 4],
    ['deeper', (req) => ({ a: { b: { req } } }), 1],
    ['beside an iterator', (req) => ({ req, items: [1].values() }), 1],
  ])(
    'that had ended before the call, %s, allows the right attempts',
    async (_where, wrap, attempts) => {
      const stream = Readable.from(['a']);
      await collect(stream);
      expect(await attemptsWith(wrap(stream))).toBe(attempts);
    },
  );

  test('that ends during the attempt allows no retry', async () => {
    const read = jest.fn(({ req }) => collect(req).then(failing()));
    await settle(new RetryTemplate().wrap(read)({ req: Readable.from(['a']) }));
    expect(read).toHaveBeenCalledTimes(1);
  });
});
