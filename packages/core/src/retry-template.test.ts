import {
  addRetryListener,
  RejectedResultError,
  RetryException,
  RetryPolicy,
  RetryTemplate,
} from '@retrykit/core';
import {
  failing,
  flaky,
  IoError,
  recorder,
  settle,
  templateOf,
  useFakeClock,
  wait,
} from '@retrykit/test-support';

useFakeClock();

describe('execute', () => {
  test('fails with a RetryException that tells the whole story', async () => {
    const operation = failing();
    const { error } = await settle(new RetryTemplate().execute(operation, { name: ' load ' }));
    expect(error).toBeInstanceOf(RetryException);
    expect(error).toMatchObject({
      name: 'RetryException',
      message: 'load gave up (exhausted) after 4 attempts: Error: failure 4',
      operationName: 'load',
      reason: 'exhausted',
      retryCount: 3,
      exceptions: operation.errors,
    });
    expect(error.cause).toBe(operation.errors[3]);
    expect(error.lastException).toBe(operation.errors[3]);
  });

  test.each([
    ['text', 'text'],
    [undefined, 'undefined'],
    [new TypeError(), 'TypeError'],
    [{ message: 'plain' }, 'Error: plain'],
    [{ password: 'secret', message: {} }, 'Error'],
    [new Proxy({}, { get: () => JSON.parse('{') }), 'an unprintable value'],
    ['a\nb\u001b[0m\u2028', 'a\\nb\\u001b[0m\\u2028'],
    ['x'.repeat(500), 'x'.repeat(500)],
    ['x'.repeat(501), `${'x'.repeat(500)}…`],
  ])('describes any thrown value on one line (%#)', async (thrown, shown) => {
    const { error } = await settle(
      templateOf({ maxRetries: 0 }).execute(() => Promise.reject(thrown)),
    );
    expect(error.message).toBe(`anonymous gave up (exhausted) after 1 attempt: ${shown}`);
  });

  test('names the run after the call, the template or the function, in that order', async () => {
    const nameOf = async (defaults, options?) => {
      const loadUser = () => Promise.reject(new IoError());
      return (await settle(templateOf({}, defaults).execute(loadUser, options))).error
        .operationName;
    };
    expect(await nameOf({ name: 'template' }, { name: 'call' })).toBe('call');
    expect(await nameOf({ name: 'template' }, { name: undefined })).toBe('template');
    expect(await nameOf({})).toBe('loadUser');
  });

  test('keeps the first failure and the latest 99', async () => {
    const operation = failing();
    const { error } = await settle(templateOf({ maxRetries: 150 }).execute(operation));
    expect(error.exceptions).toEqual([operation.errors[0], ...operation.errors.slice(-99)]);
    expect(error.retryCount).toBe(150);
  });

  test('keeps the progress of concurrent runs apart', async () => {
    const template = templateOf({ delay: 100, multiplier: 2, maxRetries: 2 });
    const operations = Array.from({ length: 10 }, failing);
    await settle(Promise.allSettled(operations.map((operation) => template.execute(operation))));
    expect(operations.map(({ times }) => times)).toEqual(Array(10).fill([0, 100, 300]));
  });

  test('counts the first attempt towards the timeout, and never interrupts one', async () => {
    const template = templateOf({ timeout: 1200 });
    const slowFailure = () => wait(300).then(failing());
    expect(await settle(template.execute(slowFailure))).toMatchObject({ error: { retryCount: 0 } });
    expect((await settle(template.execute(() => wait(5000).then(() => 'ok')))).value).toBe('ok');
  });

  test('never retries early on a fractional delay', async () => {
    expect((await settle(templateOf({ delay: 1.2 }).execute(flaky('a')))).at).toBe(2);
  });

  test('refuses a promise from any of several predicates', async () => {
    const policy = RetryPolicy.builder()
      .predicate(async () => false)
      .predicate(() => true)
      .build();
    const { error } = await settle(new RetryTemplate(policy).execute(failing()));
    expect(error.message).toMatch(/predicate.*returned a promise, but must answer synchronously/);
  });

  test('does not start a lazy thenable that a predicate returns', async () => {
    const query = { then: jest.fn() };
    await settle(templateOf({ predicate: () => query }).execute(failing()));
    expect(query.then).not.toHaveBeenCalled();
  });
});

describe('bad input', () => {
  test.each([
    [{ name: ' ' }, 'name must be text that is not empty, but got " "'],
    [{ name: 5 }, 'name must be text'],
    [{ signal: new AbortController() }, 'signal must be an AbortSignal'],
    [{ signal: { aborted: false } }, 'signal must be an AbortSignal'],
    [{ signal: new EventTarget() }, 'signal must be an AbortSignal'],
    [{ attemptTimeout: 0 }, 'attemptTimeout must be a duration above 0, but got 0'],
    [{ listeners: {} }, 'listeners must be an array, but got {}'],
    [{ listeners: [() => {}] }, 'listeners[0] must be a RetryListener object'],
    [{ listeners: [null] }, 'listeners[0] must be a RetryListener object'],
    [{ listeners: [[]] }, 'listeners[0] must be a RetryListener object'],
    [{ listeners: [{ onBackOff: 1 }] }, 'listeners[0].onBackOff must be a function, but got 1'],
    [{ listeners: [{ id: 1, onRetry() {} }] }, 'listeners[0] must be among onBackOff, beforeRetry'],
    [{ listeners: [{ onBackoff() {}, beforeRetry() {} }] }, 'onBackoff must be spelt onBackOff'],
    [{ guards: [{}] }, 'guards[0] must be a RetryGuard'],
    [{ retryNested: 'no' }, 'retryNested must be true or false, but got "no"'],
    [{ maxRetries: 1 }, 'has no option "maxRetries" (given 1). It takes name, signal'],
    [{ maxAttempts: 1 }, /has no option "maxAttempts" \(given 1\).*maxRetries/],
  ])('%j fails in the defaults and on every kind of call', async (options, message) => {
    const [template, operation] = [new RetryTemplate(), jest.fn()];
    expect(() => templateOf({}, options)).toThrow(message);
    await expect(template.execute(operation, options)).rejects.toThrow(message);
    for (const method of ['executeSync', 'wrap', 'stream']) {
      expect(() => template[method](operation, options)).toThrow(message);
    }
    expect(operation).not.toHaveBeenCalled();
  });

  test('every listener method must be a function', () => {
    for (const method of Object.keys(recorder()).filter((key) => /^(on|before)/.test(key))) {
      expect(() => addRetryListener({ [method]: 1 })).toThrow(
        `listener.${method} must be a function`,
      );
    }
  });

  test('a listener may have no methods, or helpers of any name beside a real one', async () => {
    const listeners = [{}, { reason: 1, onBackOff: undefined }, { onAny() {}, onBackOff() {} }];
    await expect(new RetryTemplate().execute(() => 1, { listeners })).resolves.toBe(1);
  });

  test.each([
    [() => new RetryTemplate(RetryPolicy.builder()), /got a builder.*build\(\)/],
    [
      () => new RetryTemplate({ policy: RetryPolicy.builder() }),
      /^policy must be a RetryPolicy.*build/,
    ],
    [() => new RetryTemplate({ shouldRetry() {}, getBackOff: 1 }), /^policy.getBackOff must/],
    [() => new RetryTemplate({ shouldRetry() {}, getTimeout: 1 }), /^policy.getTimeout must/],
    [() => new RetryTemplate({ shouldRetry() {}, getTimeout: () => -1 }), /^policy.getTimeout\(\)/],
    [() => templateOf({}, { recover() {} }), /^RetryTemplate has no option "recover"/],
    [() => templateOf().invokeSync(Promise.resolve()), /^operation must be a function/],
    [() => templateOf().invokeSync(() => 1, { a: 1 }), /^A RetryTemplate call has no option/],
    [() => templateOf().stream([]), /^operation must be a function/],
    [() => templateOf().stream(() => [], { a: 1 }), /^stream has no option/],
    [() => templateOf().wrap(undefined), /^The function to wrap must be a function/],
    [() => templateOf().wrap(() => 1, { a: 1 }), /^wrap has no option/],
    [() => addRetryListener(5), /^listener must be a RetryListener/],
  ])('refuses %s', (make, message) => expect(make).toThrow(message));
});

describe('retryIfResult', () => {
  const isPending = (result) => result < 2;
  const count = ({ retryCount }) => retryCount;

  test('retries a rejected result whatever the policy’s filters say', async () => {
    const template = templateOf({ includes: [IoError], predicate: () => false });
    const outcome = await settle(template.execute(count, { retryIfResult: isPending }));
    expect(outcome).toEqual({ value: 2, at: 2000 });
  });

  test('gives up with a RejectedResultError that holds the last result', async () => {
    const template = templateOf({ maxRetries: 1 });
    const { error } = await settle(template.invoke(count, { retryIfResult: isPending }));
    expect(error).toBeInstanceOf(RejectedResultError);
    expect(error.result).toBe(1);
    expect(String(error)).toBe('RejectedResultError: retryIfResult rejected the result');
  });

  test('leaves an inner run’s RejectedResultError to the filters', async () => {
    const operation = flaky(new RejectedResultError(0));
    await settle(
      templateOf({ includes: [IoError] }).execute(operation, { retryIfResult: isPending }),
    );
    expect(operation.times).toHaveLength(1);
  });

  test('ends the run if it breaks, without repeating the operation', async () => {
    const operation = flaky();
    const { error } = await settle(
      templateOf().execute(operation, { retryIfResult: async () => true }),
    );
    expect(error.message).toMatch(/^retryIfResult failed: .*synchronously$/);
    expect([error.cause, ...error.errors]).toEqual([expect.any(TypeError), error.cause]);
    expect(operation.times).toHaveLength(1);
  });
});

describe('retryNested', () => {
  const inner = templateOf({ maxRetries: 2 });
  const outer = templateOf({ maxRetries: 1 }, { retryNested: ' False ' });

  async function callsMade(run, operation = failing()) {
    await settle(run(operation));
    return operation.times.length;
  }

  test('multiplies attempts by default', async () => {
    for (const options of [{}, { retryNested: 'TRUE' }, { retryNested: true }]) {
      const layered = (op) => inner.invoke(() => inner.invoke(op), options);
      expect(await callsMade(layered)).toBe(9);
    }
  });

  test('false leaves alone what an inner run gave up on, however it arrives', async () => {
    const rethrow = (cause) => Promise.reject(new Error('wrapped', { cause }));
    expect(await callsMade((op) => outer.invoke(() => inner.invoke(op)))).toBe(3);
    expect(await callsMade((op) => outer.invoke(() => inner.invoke(op).catch(rethrow)))).toBe(3);
    expect(await callsMade((op) => outer.invoke(() => outer.invoke(() => inner.invoke(op))))).toBe(
      3,
    );
    expect(await callsMade((op) => outer.invoke(() => inner.execute(op)), flaky(...'abcdef'))).toBe(
      3,
    );
  });

  test('false still retries what the inner run did not retry', async () => {
    const once = templateOf({ maxRetries: 0 });
    expect(await callsMade((op) => outer.invoke(() => once.invoke(op)))).toBe(2);
    const picky = templateOf({ predicate: (error) => error.message === 'failure 1' });
    expect(await callsMade((op) => outer.invoke(() => picky.invoke(op)))).toBe(3);
  });

  test.each([[{}], [{ listeners: [{}] }]])(
    'false still retries a shared error that was given up on before (%j)',
    async (options) => {
      const shared = new IoError();
      await settle(inner.invoke(flaky(shared, shared, shared)));
      expect(await callsMade((op) => outer.invoke(op, options), flaky(shared))).toBe(2);
    },
  );
});

describe('listeners', () => {
  test('the template’s come first, then the call’s, then the process-wide ones', async () => {
    const order = [];
    const named = (name) => ({ beforeRetry: () => order.push(name) });
    const remove = addRetryListener(named('process'));
    const template = templateOf({}, { listeners: [named('template')] });
    await settle(template.execute(flaky('a'), { listeners: [named('call')] }));
    remove();
    await settle(template.execute(flaky('a')));
    expect(order).toEqual(['template', 'call', 'process', 'template']);
  });

  test('each beforeRetry is awaited before the next, and a rejection ends the run', async () => {
    const [operation, slow] = [flaky('a'), { beforeRetry: () => wait(50) }];
    await settle(templateOf().execute(operation, { listeners: [slow, slow] }));
    expect(operation.times).toEqual([0, 1100]);
    const listeners = [{ beforeRetry: () => Promise.reject('no token') }];
    expect((await settle(templateOf().execute(failing(), { listeners }))).error).toBe('no token');
  });

  test('a process-wide listener hears first-try successes, and only watches', async () => {
    const report = jest.spyOn(console, 'error').mockImplementation();
    const listener = recorder();
    const removers = [
      addRetryListener(listener),
      addRetryListener({ beforeRetry: () => wait(5000).then(failing()) }),
    ];
    await templateOf().execute(() => 1);
    expect(listener.events).toEqual(['onRetryableExecution:0']);
    expect(await settle(templateOf().execute(flaky('a')))).toEqual({ value: 'ok', at: 1000 });
    expect(report).toHaveBeenCalledTimes(1);
    removers.forEach((remove) => remove());
  });

  test('a remover removes its own registration only, however often it is called', async () => {
    const listener = recorder();
    const [first, second] = [addRetryListener(listener), addRetryListener(listener)];
    first();
    first();
    await templateOf().execute(() => 1);
    second();
    expect(listener.events).toHaveLength(1);
  });

  test('methods are called on their listener', async () => {
    class Counter {
      #count = 0;
      onRetryableExecution() {
        this.seen = ++this.#count;
      }
    }
    const counter = new Counter();
    await settle(templateOf().execute(flaky('a'), { listeners: [counter] }));
    expect(counter.seen).toBe(2);
  });
});

describe('wrap', () => {
  test('keeps this, the arguments, the name and the length', async () => {
    const operation = flaky('a');
    function add(a, b) {
      return [operation(), this.base + a + b];
    }
    const listener = recorder();
    const target = { base: 1, add: templateOf().wrap(add, { listeners: [listener] }) };
    expect((await settle(target.add(2, 3))).value).toEqual(['ok', 6]);
    expect([target.add.name, target.add.length]).toEqual(['add', 2]);
    expect(listener.calls[0].state.operationName).toBe('add');
  });

  test('fails with the last error, under the template’s name if it has one', async () => {
    const [operation, listener] = [failing(), recorder()];
    const wrapped = templateOf({}, { name: 'db', listeners: [listener] }).wrap(operation);
    expect((await settle(wrapped())).error).toBe(operation.errors[3]);
    expect(listener.calls[0].state.operationName).toBe('db');
  });
});

describe('the sync methods', () => {
  const template = templateOf({ delay: 0 });
  const refusal = (what) => `A synchronous retry cannot honour ${what}`;

  test('executeSync fails with a RetryException', () => {
    expect(() => template.executeSync(failing())).toThrow(RetryException);
  });

  test('refuse a promise, without retrying', () => {
    const operation = jest.fn(() => Promise.reject(new IoError()));
    expect(() => template.executeSync(operation)).toThrow(refusal('an operation that returns'));
    expect(operation).toHaveBeenCalledTimes(1);
  });

  test.each([
    [{ attemptTimeout: 5 }, 'attemptTimeout (given 5 ms)', 0],
    [{ listeners: [{}, { async beforeRetry() {} }] }, 'an async beforeRetry', 0],
    [{ listeners: [{ beforeRetry: () => Promise.reject(1) }] }, 'an async beforeRetry', 1],
    [{ recover: () => Promise.reject(1) }, 'a promise from recover', 4],
  ])('refuse %j', async (options, what, calls) => {
    const operation = failing();
    const { error } = await settle((async () => template.invokeSync(operation, options))());
    expect(error).toBeInstanceOf(TypeError);
    expect(error.message).toContain(refusal(what));
    expect(error.cause).toBe(operation.errors.at(-1));
    expect(operation.times).toHaveLength(calls);
  });

  test('keep the real error where the thread may not block, and need no blocking for 0', () => {
    jest.spyOn(Atomics, 'wait').mockImplementation(() => {
      throw new TypeError('not here');
    });
    expect(() => templateOf().invokeSync(failing())).toThrow(/^Blocking.*not here.*failure 1$/);
    expect(template.invokeSync(flaky('a'))).toBe('ok');
  });
});
