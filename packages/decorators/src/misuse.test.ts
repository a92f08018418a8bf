import { ConcurrencyLimiter, RetryPolicy } from '@retrykit/core';
import { ConcurrencyLimit, Retryable } from '@retrykit/decorators';

let isStandard;
const probe = (_target, context) => void (isStandard = typeof context === 'object');
class Probe {
  @probe
  method() {}
}
void Probe;

// A standard decorator of an instance member is never told its class.
const member = isStandard ? 'load of this class' : 'Client.load';

const define = {
  method(decorator) {
    class Client {
      @decorator
      async load() {}
    }
    return Client;
  },
  static(decorator) {
    class Client {
      @decorator
      static async load() {}
    }
    return Client;
  },
  field(decorator) {
    class Client {
      @decorator
      load = async () => {};
    }
    return Client;
  },
  getter(decorator) {
    class Client {
      @decorator
      get load() {
        return 1;
      }
    }
    return Client;
  },
  generator(decorator) {
    class Client {
      @decorator
      *load() {}
    }
    return Client;
  },
  stream(decorator) {
    class Client {
      @decorator
      async *load() {}
    }
    return Client;
  },
  class(decorator) {
    @decorator
    class Client {}
    return Client;
  },
};

test.each([
  ['field', Retryable(), 'it cannot decorate this field. Move the work into a method'],
  ['getter', Retryable(), 'it cannot decorate this getter. Move the work into a method'],
  ['method', Retryable, 'the parentheses are missing. Write @Retryable()'],
  ['static', Retryable, 'the parentheses are missing. Write @Retryable()'],
  ['class', Retryable, 'the parentheses are missing. Write @Retryable()'],
  ['method', Retryable({ delay: 'soon' }), 'delay must be a duration'],
  ['static', Retryable({ maxRetries: -1 }), 'maxRetries must be a whole number'],
  [
    'class',
    Retryable({ maxAttempts: 3 }),
    'it has no option "maxAttempts" (given 3). Use maxRetries',
  ],
  [
    'method',
    Retryable(RangeError),
    'it takes options, not an error class. Write @Retryable({ includes: [RangeError] })',
  ],
  ['method', Retryable({ methods: ['load'] }), 'methods belongs on a class'],
  ['class', Retryable({ methods: ['laod'] }), 'methods names laod, which is no method of it'],
  ['class', Retryable(), 'it found no async method'],
  ['method', Retryable(3), 'it takes an object of options, but got 3'],
  [
    'method',
    Retryable({ policy: RetryPolicy.withDefaults(), delay: 1 }),
    'policy cannot be combined with delay',
  ],
  ['method', Retryable({ sync: true }), 'the method is async. Leave out sync: true'],
  [
    'method',
    Retryable({ sync: true, attemptTimeout: 1 }),
    'A synchronous retry cannot honour attemptTimeout',
  ],
  ['class', Retryable({ sync: true }), 'a class covers async methods only'],
  ['generator', Retryable(), 'a synchronous generator cannot be retried. Declare it async *'],
  ['stream', Retryable({ retryIfResult: () => true }), 'an async * method has no result to judge'],
  ['method', ConcurrencyLimit, 'the parentheses are missing. Write @ConcurrencyLimit(10)'],
  ['method', ConcurrencyLimit(0), 'limit must be a whole number from 1, but got 0'],
  [
    'method',
    ConcurrencyLimit(new ConcurrencyLimiter(1), {}),
    'a shared limiter has its own options',
  ],
  ['stream', ConcurrencyLimit(1), 'a generator cannot be limited'],
  [
    'class',
    ConcurrencyLimit(1),
    'methods that call each other would deadlock. Put it on each method',
  ],
])('on a %s, fails when the class is defined (%#)', (kind, decorator, problem) => {
  const place = { static: 'Client.load', class: 'class Client' }[kind] ?? member;
  expect(() => define[kind](decorator)).toThrow(` on ${place}: ${problem}`);
});

test('a value out of range stays a RangeError', () => {
  expect(() => define.method(Retryable({ maxRetries: -1 }))).toThrow(RangeError);
});

test('bad options of an instance fail its calls, until they are mended', async () => {
  const Client = define.method(Retryable((self) => self.config.retry));
  const client = new Client();
  await expect(client.load()).rejects.toThrow(/^@Retryable on Client.load: .*undefined/);
  client.config = { retry: { delay: '1,5s' } };
  await expect(client.load()).rejects.toThrow(/^@Retryable on Client.load: delay must.*"1,5s"/);
  client.config = { retry: {} };
  await expect(client.load()).resolves.toBeUndefined();
});

test('a method of the wrong kind is called once, and throws a TypeError that names the fix', () => {
  const calls = [];
  class Client {
    @Retryable()
    read() {
      return calls.push('read');
    }
    @Retryable({ sync: true })
    load() {
      return Promise.reject(calls.push('load'));
    }
  }
  expect(() => new Client().read()).toThrow(/^@Retryable on Client.read: .*set sync: true/);
  expect(() => new Client().load()).toThrow(/^@Retryable on Client.load: .*Leave out sync: true/);
  expect(calls).toEqual(['read', 'load']);
});

test('each refusal names its decorator and its cause', () => {
  const messageOf = (decorator) => {
    try {
      define.method(decorator);
    } catch ({ message, cause }) {
      return [message.split(':')[0], cause instanceof TypeError];
    }
  };
  expect([Retryable, Retryable(RangeError), ConcurrencyLimit].map(messageOf)).toEqual([
    [`@Retryable on ${member}`, true],
    [`@Retryable on ${member}`, true],
    [`@ConcurrencyLimit on ${member}`, true],
  ]);
});

test.each([
  ['parameter', 0],
  ['setter', { set() {} }],
])('applied by hand to a %s, it says so', (kind, descriptor) =>
  expect(() => Retryable()({}, 'load', descriptor)).toThrow(`cannot decorate this ${kind}`),
);

test('a class takes other guards, but no limiter among them', () => {
  const defineWith = (...guards) => {
    @Retryable({ guards })
    class Client {
      async load() {}
    }
    return Client;
  };
  const other = { admit: () => ({ settle() {} }) };
  expect(defineWith(other).name).toBe('Client');
  expect(() => defineWith(other, new ConcurrencyLimiter(1))).toThrow('would deadlock');
});
