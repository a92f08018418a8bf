import { Readable } from 'node:stream';
import { CircuitBreaker, RetryPolicy } from '@retrykit/core';
import { currentAttempt, getRetryableMetadata, Retryable } from '@retrykit/decorators';
import ts from 'typescript';
import {
  abortAfter,
  collect,
  failing,
  flaky,
  hang,
  IoError,
  recorder,
  settle,
  useFakeClock,
  ValidationError,
} from '@retrykit/test-support';

useFakeClock();

describe('on a method', () => {
  test('retries by the defaults, and the caller gets the last error itself', async () => {
    const work = failing();
    class Client {
      @Retryable()
      async load() {
        return work();
      }
    }
    expect((await settle(new Client().load())).error).toBe(work.errors[3]);
    expect(work.times).toEqual([0, 1000, 2000, 3000]);
  });

  test('keeps this, private fields, arguments, defaults, name, length and kind', async () => {
    const work = flaky('a');
    class Client {
      #prefix = 'p';
      @Retryable({ delay: '5ms' })
      async page(id, limit = 10) {
        work();
        return [this.#prefix, id, limit];
      }
    }
    const { page } = Client.prototype;
    expect(await settle(new Client().page(1))).toEqual({ value: ['p', 1, 10], at: 5 });
    expect([page.name, page.length, page.constructor.name]).toEqual(['page', 1, 'AsyncFunction']);
  });

  test('names the run after the class it is called on, unless given a name', async () => {
    const listener = recorder();
    class Client {
      @Retryable({ listeners: [listener] })
      async load() {}
      @Retryable({ listeners: [listener] })
      static async create() {
        return new this();
      }
      @Retryable({ listeners: [listener], name: 'custom' })
      async save() {}
    }
    class Sub extends Client {}
    const { load } = new Client();
    expect(await Sub.create()).toBeInstanceOf(Sub);
    await Promise.all([new Client().load(), new Sub().load(), new Sub().save(), load()]);
    const names = listener.calls.map(({ state }) => state.operationName);
    expect(names).toEqual(['Sub.create', 'Client.load', 'Sub.load', 'custom', 'load']);
  });

  test('retries a promise method that throws before it returns the promise', async () => {
    const work = flaky('a');
    class Client {
      @Retryable()
      load() {
        return Promise.resolve(work());
      }
    }
    expect(await settle(new Client().load())).toEqual({ value: 'ok', at: 1000 });
  });

  test('retries an async generator until its first item, and closes it when left', async () => {
    const [work, log] = [flaky('a'), []];
    class Feed {
      @Retryable()
      async *read(failLater) {
        log.push(currentAttempt().retryCount);
        try {
          log.push(yield work());
          expect(currentAttempt).toThrow();
          if (failLater) throw new IoError('later');
        } finally {
          log.push('closed');
        }
      }
    }
    expect((await settle(collect(new Feed().read(true)))).error).toEqual(new IoError('later'));
    expect(log.splice(0)).toEqual([0, 'closed', 1, undefined, 'closed']);
    for await (const item of new Feed().read(false)) if (item) break;
    expect(log.splice(0)).toEqual([0, 'closed']);
    const items = new Feed().read(false);
    await Promise.all([items.next(), items.next('sent')]);
    expect(log).toEqual([0, 'sent', 'closed']);
  });

  test('sync: true retries without a promise', () => {
    const work = flaky('a', 'b');
    class Lock {
      @Retryable({ sync: true, delay: 0 })
      take() {
        return [work(), currentAttempt().retryCount];
      }
    }
    expect(new Lock().take()).toEqual(['ok', 2]);
  });

  test('takes a policy, which is read once and not per call', async () => {
    const getTimeout = jest.fn();
    const policy = { ...RetryPolicy.withMaxRetries(1), getTimeout };
    const work = failing();
    class Client {
      @Retryable({ policy })
      async load() {
        return work();
      }
    }
    await settle(Promise.allSettled([new Client().load(), new Client().load()]));
    expect([work.times.length, getTimeout.mock.calls.length]).toEqual([4, 1]);
  });

  test('takes timeout beside a policy, drain and discard', async () => {
    const [policy, discard] = [RetryPolicy.withMaxRetries(9), jest.fn()];
    class Client {
      @Retryable({ policy, timeout: 2500, retryIfResult: () => true, discard })
      async poll() {
        return currentAttempt().retryCount;
      }
      @Retryable({ drain: abortAfter(2200) })
      async load() {
        throw 'down';
      }
    }
    const timed = (call) => call.catch(() => performance.now());
    const { value } = await settle(
      Promise.all([timed(new Client().poll()), timed(new Client().load())]),
    );
    expect([value, discard.mock.calls]).toEqual([
      [2000, 2200],
      [[0], [1]],
    ]);
  });

  test('an async generator that is left while it waits is not called again', async () => {
    const work = failing();
    class Feed {
      @Retryable()
      async *read() {
        yield work();
      }
    }
    const items = new Feed().read();
    setTimeout(() => items.return(), 10);
    expect([await settle(collect(items)), work.times]).toEqual([{ value: [], at: 10 }, [0]]);
  });

  test('reads options from each instance once, on its first call', async () => {
    const read = jest.fn((self) => self.config);
    class Client {
      work = failing();
      @Retryable(read)
      async load() {
        return this.work();
      }
    }
    const clients = [0, 2].map((maxRetries) =>
      Object.assign(new Client(), { config: { maxRetries } }),
    );
    expect(read).not.toHaveBeenCalled();
    await settle(Promise.allSettled([...clients, ...clients].map((client) => client.load())));
    expect(clients.map(({ work }) => work.times.length)).toEqual([2, 6]);
    expect(read).toHaveBeenCalledTimes(2);
  });

  test('recover gets this, the error and the arguments, but not an error that is not retryable', async () => {
    function recover(error, ...args) {
      return [this.id, error, ...args];
    }
    class Client {
      id = 'me';
      calls = 0;
      @Retryable({ includes: [IoError], recover })
      async load(error) {
        this.calls++;
        throw error;
      }
      @Retryable({ recover })
      async *read() {
        throw 'down';
      }
    }
    const [client, io, invalid] = [new Client(), new IoError(), new ValidationError()];
    expect((await settle(client.load(invalid))).error).toBe(invalid);
    expect(client.calls).toBe(1);
    expect((await settle(client.load(io, 2))).value).toEqual(['me', io, io, 2]);
    expect((await settle(collect(client.read()))).value).toEqual(['me', 'down']);
  });

  test.each([
    ['a signal as the last argument', (signal) => [1, signal]],
    ['options with a signal', (signal) => [1, { signal }]],
    ['options with a signal, before another argument', (signal) => [{ signal }, 1]],
  ])('%s cancels the run', async (_form, toArguments) => {
    const [controller, work] = [new AbortController(), failing()];
    class Client {
      @Retryable()
      async load() {
        return work();
      }
    }
    setTimeout(() => controller.abort('stop'), 1500);
    const outcome = await settle(new Client().load(...toArguments(controller.signal)));
    expect([outcome, work.times]).toEqual([{ error: 'stop', at: 1500 }, [0, 1000]]);
  });

  test('does not send a half-read stream again, unless told to', async () => {
    const [once, again] = [failing(), failing()];
    class Store {
      @Retryable()
      async put() {
        once();
      }
      @Retryable({ reuseArguments: true })
      async append() {
        again();
      }
    }
    const options = { body: Readable.from(['a', 'b']) };
    options.body.read();
    await settle(Promise.allSettled([new Store().put(options), new Store().append(options)]));
    expect([once.times.length, again.times.length]).toEqual([1, 4]);
  });

  test('currentAttempt works before the first await only, and per method', async () => {
    class Client {
      @Retryable({ attemptTimeout: 10, maxRetries: 1 })
      async outer() {
        void this.inner();
        const { retryCount, lastException, signal } = currentAttempt();
        this.firstSignal ??= signal;
        await (retryCount === 0 ? hang() : null);
        expect(currentAttempt).toThrow('only in a @Retryable method, before its first await');
        return lastException;
      }
      @Retryable()
      async inner() {
        expect(currentAttempt().retryCount).toBe(0);
      }
    }
    const client = new Client();
    const { value } = await settle(client.outer());
    expect([value.name, client.firstSignal.reason]).toEqual(['AttemptTimeoutError', value]);
    expect(currentAttempt).toThrow();
  });

  test('keeps what other decorators put on the function, in either order', () => {
    const Mark = (value) => (first, _key, descriptor) => {
      const method = descriptor?.value ?? first;
      Reflect.defineMetadata(value, true, method);
      method[value] = true;
    };
    class Client {
      @Mark('above')
      @Retryable()
      @Mark('below')
      async load() {}
    }
    const { load } = Client.prototype;
    expect(Reflect.getMetadataKeys(load)).toEqual(['below', 'above']);
    expect({ ...load }).toEqual({ below: true, above: true });
  });
});

describe('on a class', () => {
  async function callsOf(call) {
    const work = failing();
    await settle((async () => call(work))());
    return work.times.length;
  }

  /** A decorator of somebody else's, which keeps nothing of the function it wraps. */
  function Opaque(first, _key, descriptor) {
    const method = descriptor?.value ?? first;
    async function value(...args) {
      return method.apply(this, args);
    }
    return descriptor ? { ...descriptor, value } : value;
  }

  class Base {
    async inherited(work) {
      work();
    }
    async overridden(work) {
      work();
    }
    @Retryable({ maxRetries: 4 })
    async inheritedOwn(work) {
      work();
    }
    @Retryable({ maxRetries: 4 })
    async replaced(work) {
      work();
    }
  }

  const options = { maxRetries: 1 };

  @Retryable(options)
  class Service extends Base {
    static async create(work) {
      work();
    }
    get trap() {
      throw new Error('a getter ran');
    }
    async *stream(work) {
      yield work();
    }
    plain(work) {
      return work();
    }
    overridden(work) {
      work();
    }
    async replaced(work) {
      work();
    }
    async callsItself(work) {
      await this.inherited(work);
    }
    @Opaque
    @Retryable({ maxRetries: 0 })
    async own(work) {
      work();
    }
  }

  @Retryable({ maxRetries: 2, retryNested: true })
  class Sub extends Service {}

  test.each([
    [Base, 'inherited', 1],
    [Service, 'inherited', 2],
    [Service, 'inheritedOwn', 5],
    [Service, 'replaced', 2],
    [Service, 'plain', 1],
    [Service, 'overridden', 1],
    [Service, 'own', 1],
    [Service, 'callsItself', 2],
    [Sub, 'inherited', 3],
    [Sub, 'own', 1],
    [Sub, 'callsItself', 9],
  ])('%p: %s makes %d calls', async (Class, method, calls) => {
    expect(await callsOf((work) => new Class()[method](work))).toBe(calls);
  });

  test('a sibling with no retries, or with an open breaker, fails the call at once', async () => {
    const breaker = new CircuitBreaker({ minimumCalls: 1 });
    await breaker.execute(failing()).catch(() => {});
    @Retryable()
    class Shop {
      async order(name, work) {
        await null;
        return this[name](work);
      }
      @Retryable({ maxRetries: 0 })
      async charge(work) {
        work();
      }
      @Retryable({ guards: [breaker] })
      async ship() {}
    }
    expect(await callsOf((work) => new Shop().order('charge', work))).toBe(1);
    expect(await settle(new Shop().order('ship'))).toMatchObject({
      error: { name: 'CircuitOpenError' },
      at: 0,
    });
  });

  test('covers async generators and static methods, and makes nothing enumerable', async () => {
    expect(await callsOf((work) => collect(new Service().stream(work)))).toBe(2);
    expect(await callsOf((work) => Service.create(work))).toBe(2);
    expect(Object.keys(Service.prototype)).toEqual([]);
  });

  test('reads options once per instance for all methods, and leaves static ones alone', async () => {
    const read = jest.fn((self) => self.config.retry);
    @Retryable(read)
    class Configured extends Base {
      config = { retry: { maxRetries: 2 } };
      static async create() {
        return new this();
      }
    }
    const instance = await Configured.create();
    expect(await callsOf((work) => instance.inherited(work))).toBe(3);
    expect(await callsOf((work) => instance.overridden(work))).toBe(3);
    expect(read).toHaveBeenCalledTimes(1);
    expect(getRetryableMetadata(instance, 'inherited')).toBe(read);
  });

  test('getRetryableMetadata gives the options that apply', () => {
    for (const target of [Service, Service.prototype, new Service()]) {
      expect(getRetryableMetadata(target, 'inherited')).toBe(options);
      expect(getRetryableMetadata(target, 'replaced')).toBe(options);
      expect(getRetryableMetadata(target, 'inheritedOwn')).toEqual({ maxRetries: 4 });
      expect(getRetryableMetadata(target, 'own')).toEqual({ maxRetries: 0 });
      expect(getRetryableMetadata(target, 'plain')).toBeUndefined();
      expect(getRetryableMetadata(target, 'missing')).toBeUndefined();
    }
    expect(getRetryableMetadata(Service, 'create')).toBe(options);
    expect(getRetryableMetadata(Base, 'inherited')).toBeUndefined();
  });

  test('getRetryableMetadata tells a static method from an instance method of the same name', () => {
    class Twins {
      @Retryable({ maxRetries: 1 })
      static async load() {}
      @Retryable()
      async load() {}
    }
    expect(getRetryableMetadata(Twins, 'load')).toEqual({ maxRetries: 1 });
    expect(getRetryableMetadata(new Twins(), 'load')).toEqual({});
  });
});

describe('compiled for an older target', () => {
  function compile(target, decorator, member) {
    const source = `${decorator.class ?? ''} class Client { ${decorator.method ?? ''} ${member} }`;
    const code = ts.transpile(source, { target, experimentalDecorators: decorator.experimental });
    return new (new Function('Retryable', `${code}; return Client`)(Retryable))();
  }

  describe.each([false, true])('(experimental decorators: %p)', (experimental) => {
    test('an async generator is still retried', async () => {
      const member = 'async *read(work) { yield work(); yield 2; }';
      const client = compile(
        ts.ScriptTarget.ES2017,
        { method: '@Retryable()', experimental },
        member,
      );
      for (const work of [flaky('a'), flaky('b')]) {
        expect((await settle(collect(client.read(work)))).value).toEqual(['ok', 2]);
      }
    });

    test('a class whose async methods are gone names the fix, and methods is that fix', async () => {
      const define = (decorator) =>
        compile(
          ts.ScriptTarget.ES2016,
          { class: decorator, experimental },
          'async load(work) { return work(); }',
        );
      expect(() => define('@Retryable()')).toThrow(/found no async method.*zone\.js.*methods: \[/);
      const client = define("@Retryable({ methods: ['load'] })");
      expect((await settle(client.load(flaky('a')))).value).toBe('ok');
    });
  });
});

test('methods names exactly what a class retries', async () => {
  @Retryable({ methods: ['load'] })
  class Client {
    load(work) {
      return Promise.resolve().then(work);
    }
    async save(work) {
      work();
    }
  }
  const [loading, saving] = [failing(), failing()];
  await settle(Promise.allSettled([new Client().load(loading), new Client().save(saving)]));
  expect([loading.times.length, saving.times.length]).toEqual([4, 1]);
});

test.each([
  [' tenant ', 'tenant'],
  [7, '7'],
  [(id) => id, '8'],
])('guards are told the key %p as %j', async (key, told) => {
  const admit = jest.fn(() => ({ settle() {} }));
  class Client {
    @Retryable({ key, guards: [{ admit }] })
    async load(_id) {}
  }
  await new Client().load(8);
  expect(admit.mock.calls[0][1].key).toBe(told);
});

test('a key function that gives no key is named', async () => {
  class Client {
    @Retryable({ key: (id) => id })
    async load(_id) {}
  }
  await expect(new Client().load({})).rejects.toThrow('What key returns must be text or a number');
});

test('methods may name a symbol, or text with spaces, and the class’s other options hold', async () => {
  const [hidden, operation] = [Symbol('hidden'), failing()];
  @Retryable({ methods: [hidden, ' load '], maxRetries: 1 })
  class Client {
    async [hidden]() {
      operation();
    }
    async load() {
      operation();
    }
  }
  await settle(Promise.allSettled([new Client()[hidden](), new Client().load()]));
  expect(operation.times).toHaveLength(4);
  expect(Object.getOwnPropertyDescriptor(Client.prototype, 'load')).toMatchObject({
    writable: true,
    configurable: true,
  });
});
