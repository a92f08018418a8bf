import {
  BackOff,
  CircuitBreaker,
  onTransientErrors,
  RetryPolicy,
  RetryRegistry,
  RetryTemplate,
} from '@retrykit/core';
import { failing, flaky, hang, settle, useFakeClock } from '@retrykit/test-support';

useFakeClock();

const create = () =>
  new RetryRegistry({ payments: { maxRetries: 1, delay: 100 }, stockLevels: onTransientErrors });

function configured(settings, variables?) {
  const retries = create();
  retries.configure(settings, variables);
  return retries;
}

/** The times of a failing run's attempts, from its start. */
async function timesOf(template) {
  const operation = failing();
  await settle(template.invoke(operation));
  return operation.times.map((time) => time - operation.times[0]);
}

describe('get', () => {
  test('gives one template for a name, whose runs have that name', async () => {
    const retries = create();
    const template = retries.get('payments');
    retries.configure({ payments: { maxRetries: 2 } });
    const { error } = await settle(template.execute(failing()));
    expect([retries.get('payments'), template instanceof RetryTemplate]).toEqual([template, true]);
    expect(error).toMatchObject({ operationName: 'payments', retryCount: 2 });
  });

  test('keeps a name that the options give', async () => {
    const template = new RetryRegistry({ a: { name: 'own' } }).get('a');
    expect((await settle(template.execute(failing()))).error.operationName).toBe('own');
  });

  test.each(['paymnt', 'toString', undefined])('refuses the name %s, and lists its own', (name) =>
    expect(() => create().get(name)).toThrow(`"${name}". The names are payments, stockLevels`),
  );
});

test.each([
  [undefined, /^policies must be an object/],
  [{ a: undefined }, /^a must be options or a policy/],
  [{ a: { retries: 3 } }, /^a: .*Use maxRetries/],
  [{ a: { backOff: BackOff.fixed(1) } }, /^a: backOff never stops/],
  [{ a: new RetryTemplate() }, /^a: .*a template/],
  [{ myApi: {}, 'MY-API': {} }, /myApi from MY-API/],
])('a registry of %j is refused', (policies, message) =>
  expect(() => new RetryRegistry(policies)).toThrow(message),
);

describe('settings', () => {
  test('change each of the seven options', async () => {
    const payments = { maxRetries: 9, delay: '1s', multiplier: 3, maxDelay: '4s', timeout: '10s' };
    const retries = configured({ payments: { ...payments, jitter: 0, attemptTimeout: '2s' } });
    expect(await timesOf(retries.get('payments'))).toEqual([0, 1000, 4000, 8000]);
    const { error } = await settle(retries.get('payments').invoke(hang));
    expect(error.timeout).toBe(2000);
  });

  test.each([
    [{ stockLevels: { maxRetries: 7 } }],
    [{ 'stock-levels.max-retries': 7, 'stock-levels.delay': 1 }],
    [{ 'stock-levels': { 'max-retries': '7' } }],
    [{ ' STOCK_LEVELS ': { MAX_RETRIES: ' 7 ' } }],
    [Object.assign(Object.create(null), { stocklevels: { maxretries: 7 } })],
    [undefined, { RETRY_STOCK_LEVELS_MAX_RETRIES: '7' }],
    [null, { RETRY_STOCKLEVELS_MAXRETRIES: '7\r' }],
    ['', { 'retry-stock-levels-max-retries': 7 }],
    [{}, { RETRY__STOCK_LEVELS__MAX_RETRIES: '7' }],
    [{ stockLevels: { maxRetries: 2 } }, { RETRY_STOCK_LEVELS_MAX_RETRIES: '7' }],
    [{ stockLevels: { maxRetries: 7 } }, { RETRY_STOCK_LEVELS_MAX_RETRIES: ' ' }],
    [{ stockLevels: { maxRetries: 7, max_retries: null } }],
  ])('are read from %j and %j', (settings, variables = undefined) =>
    expect(configured(settings, variables).snapshot().stockLevels.maxRetries).toBe(7),
  );

  test.each([
    [{ payments: null }, undefined],
    [{ payments: { maxRetries: '', delay: null } }, undefined],
    [{}, { RETRY_COUNT: 'x', RETRY_PAYMENTSX_DELAY: 'x', MY_PAYMENTS_DELAY: 'x', RETRY: 'x' }],
    [{}, process.env],
  ])('leave the code’s values if they give none (%#)', (settings, variables) =>
    expect(configured(settings, variables).snapshot()).toEqual(create().snapshot()),
  );

  test('replace those before, and do not add to them', async () => {
    const retries = configured({ payments: { maxRetries: 3 } });
    retries.configure({ payments: { delay: 5 } });
    expect(await timesOf(retries.get('payments'))).toEqual([0, 5]);
  });

  test('reach the policy, nextDelay, wrapped functions and streams', async () => {
    const retries = create();
    const [template, wrapped, streamed] = [retries.get('payments'), failing(), failing()];
    const call = template.wrap(wrapped);
    retries.configure({ payments: { maxRetries: 2, delay: 7 } });
    await settle(Promise.allSettled([call(), template.stream(streamed).next()]));
    expect([wrapped.times, streamed.times]).toEqual(Array(2).fill([0, 7, 14]));
    expect(template.nextDelay('error', 1)).toBe(7);
    expect(template.getRetryPolicy().getBackOff().start().nextBackOff()).toBe(7);
  });

  test('do not change a run that has begun', async () => {
    const retries = configured({ payments: { maxRetries: 2 } });
    const running = timesOf(retries.get('payments'));
    retries.configure({ payments: { maxRetries: 0 } });
    expect(await running).toEqual([0, 100, 200]);
  });

  test('leave guards and targets what they know', async () => {
    const breaker = new CircuitBreaker({ minimumCalls: 1, openFor: '1h' });
    const retries = new RetryRegistry({ a: { guards: [breaker] }, b: { targets: ['x', 'y'] } });
    const visit = ({ target }) => (target === 'x' ? Promise.reject('down') : target);
    await settle(retries.get('a').invoke(failing()));
    for (let call = 0; call < 3; call++) await settle(retries.get('b').invoke(visit));
    retries.configure({ a: { delay: 1 }, b: { delay: 1 } });
    await expect(retries.get('a').invoke(flaky())).rejects.toThrow('open');
    expect(await retries.get('b').invoke(({ target }) => target)).toBe('y');
  });
});

describe('a mistake in the settings', () => {
  test.each([
    [{ paymnt: {} }, undefined, /named "paymnt"(?!.*process.env)/],
    [{ HOME: '/home' }, undefined, /named "HOME".*configure\(undefined, process.env\)/],
    [{ payments: { maxRetrys: 1 } }, undefined, /^payments\.maxRetrys is not known.*maxRetries/],
    [{ payments: { includes: '503' } }, undefined, /^payments\.includes belongs in code/],
    [{ payments: { max_retries: 'three' } }, undefined, /^payments\.maxRetries must be.*"three"/],
    [{ payments: { delay: 1, DELAY: 2 } }, undefined, /^payments\.delay is given twice/],
    [{ payments: { 'max-attempts': 1 } }, undefined, /does not count the first/],
    [{ payments: 3 }, undefined, /^payments must be an object/],
    [{ payments: [{ delay: 1 }] }, undefined, /^payments must be an object/],
    ['{"payments":{}}', undefined, /must be an object/],
    [{}, 'RETRY_PAYMENTS_DELAY=1', /must be an object/],
    [{}, { RETRY_PAYMENTS_DELAY: '1,5s' }, /^payments\.delay \(RETRY_PAYMENTS_DELAY\) must be/],
    [{}, { RETRY_PAYMENTS_RETRIES: '1' }, /^RETRY_PAYMENTS_RETRIES is not known/],
    [{}, { RETRY_PAYMENTS_GUARDS: '1' }, /^RETRY_PAYMENTS_GUARDS belongs in code/],
    [{ payments: { delay: 'x' } }, { RETRY_PAYMENTS_DELAY: '1' }, /^payments\.delay must be/],
  ])('is named: %j and %j', (settings, variables, message) =>
    expect(() => configured(settings, variables)).toThrow(message),
  );

  test('does not show the value of an unknown key', () =>
    expect(() => configured({}, { RETRY_PAYMENTS_TOKEN: 'secret' })).toThrow(/^(?!.*secret)/));

  test.each([
    [{ backOff: BackOff.fixed(1).limit(1) }, /^b\.delay, b\.timeout: backOff cannot be combined/],
    [RetryPolicy.withDefaults(), /^b\.delay, b\.timeout: policy cannot be combined/],
  ])('that only the code shows leaves all names as they were (%#)', (b, message) => {
    const retries = new RetryRegistry({ a: {}, b });
    retries.configure({ a: { delay: 5 } });
    const change = () => retries.configure({ a: { delay: 9 }, b: { delay: 9, timeout: 9 } });
    expect(change).toThrow(message);
    expect(change).toThrow(TypeError);
    expect([retries.snapshot().a.delay, retries.get('a').nextDelay('error', 0)]).toEqual([5, 5]);
  });

  test('is a RangeError if it leaves a back-off with no end', () => {
    const retries = new RetryRegistry({ a: { backOff: BackOff.fixed(1), timeout: '1s' } });
    expect(() => retries.configure({ a: { timeout: 0 } })).toThrow(RangeError);
  });
});

describe('where one name begins with another, a variable', () => {
  const retries = new RetryRegistry({ api: {}, apiAttempt: {} });

  test('goes to the one that leaves a setting', () => {
    retries.configure({}, { RETRY_API_ATTEMPT_DELAY: '5' });
    expect(retries.snapshot()).toMatchObject({ api: { delay: 1000 }, apiAttempt: { delay: 5 } });
  });

  test('is refused if both do', () =>
    expect(() => retries.configure({}, { RETRY_API_ATTEMPT_TIMEOUT: '5' })).toThrow(
      'api.attemptTimeout or apiAttempt.timeout',
    ));

  test('is explained by the longer one if neither does', () =>
    expect(() => retries.configure({}, { RETRY_API_ATTEMPT_GUARDS: '5' })).toThrow('in code'));
});

test('a snapshot has the defaults, and leaves out what is not set or not known', () => {
  const retries = new RetryRegistry({
    plain: {},
    preset: { ...onTransientErrors, attemptTimeout: '1s' },
    backOff: { backOff: BackOff.fixed(1), maxRetries: 2 },
    policy: RetryPolicy.withMaxRetries(7),
  });
  retries.configure({ preset: { delay: '1s' }, policy: { timeout: '1 min' } });
  expect(retries.snapshot()).toStrictEqual({
    plain: { maxRetries: 3, delay: 1000, multiplier: 1, jitter: 0 },
    preset: {
      maxRetries: 3,
      delay: 1000,
      multiplier: 2,
      jitter: 500,
      maxDelay: 10_000,
      attemptTimeout: 1000,
    },
    backOff: { maxRetries: 2 },
    policy: { timeout: 60_000 },
  });
});
