import { CircuitBreaker, ConcurrencyLimiter, retryOperator } from '@retrykit/core';
import { withRetryScope } from '@retrykit/core/scope';
import {
  concat,
  defer,
  EMPTY,
  firstValueFrom,
  lastValueFrom,
  NEVER,
  Observable,
  of,
  range,
  Subject,
  take,
  tap,
  throwError,
  timer,
  toArray,
} from 'rxjs';
import {
  abortAfter,
  abortListeners,
  failing,
  flaky,
  recorder,
  settle,
  templateOf,
  useFakeClock,
  wait,
} from '@retrykit/test-support';

useFakeClock();

const down = throwError(() => 'down');
const itemsOf = (source) => settle(lastValueFrom(source.pipe(toArray())));

/** Subscribes to these in turn, the last one for ever, and logs when each begins and ends. */
function inTurn(...sources) {
  const log = [];
  const source = defer(() => {
    log.push(`+${performance.now()}`);
    const finalize = () => log.push(`-${performance.now()}`);
    return (sources.length > 1 ? sources.shift() : sources[0]).pipe(tap({ finalize }));
  });
  return { source, log: () => log.join(' ') };
}

function witness() {
  const outcomes = [];
  const admit = (step) => ({ settle: (outcome) => outcomes.push(`${step} ${outcome}`) });
  return { outcomes, guards: [{ admit }] };
}

test.each([{ delay: 5 }, templateOf({ delay: 5 })])(
  'each subscription is a run (%#)',
  async (options) => {
    const { source, log } = inTurn(down, of(1, 2), down, EMPTY);
    const retried = source.pipe(retryOperator(options));
    expect([retried instanceof Observable, log()]).toEqual([true, '']);
    expect([await itemsOf(retried), await itemsOf(retried)]).toEqual([
      { value: [1, 2], at: 5 },
      { value: [], at: 10 },
    ]);
  },
);

test('a failure after an item is final, and a failure to guards', async () => {
  const [{ source, log }, { outcomes, guards }, listener] = [
    inTurn(concat(of(1), down)),
    witness(),
    recorder(),
  ];
  const retried = source.pipe(
    retryOperator({ guards, listeners: [listener], recover: () => of(9) }),
  );
  expect([await itemsOf(retried), log(), outcomes]).toEqual([
    { error: 'down', at: 0 },
    '+0 -0',
    ['first-attempt failure'],
  ]);
  expect(listener.calls.at(-1).rest[0].message).toMatch(/had given an item/);
});

test('a synchronous source stays synchronous, and stops when it is told to', () => {
  const [seen, made] = [[], jest.fn()];
  range(0, 1e9)
    .pipe(tap(made), retryOperator(), take(2))
    .subscribe((item) => seen.push(item));
  expect([seen, made.mock.calls.length]).toEqual([[0, 1], 2]);
});

test('attemptTimeout unsubscribes the attempt, and lasts until the first item', async () => {
  const { source, log } = inTurn(NEVER, concat(of(1), timer(500)));
  const guards = [new ConcurrencyLimiter(1)];
  const retried = source.pipe(retryOperator({ attemptTimeout: 100, delay: 10, guards }));
  expect([(await itemsOf(retried)).value, log()]).toEqual([[1, 0], '+0 -100 +110 -610']);
});

test.each([
  ['an attempt', [NEVER], '+0 -50', ['first-attempt abandoned']],
  ['a wait', [down], '+0 -0', ['first-attempt failure', 'wait unused']],
  ['the items', [concat(of(1), NEVER)], '+0 -50', ['first-attempt success']],
])('unsubscribing during %s ends it all', async (_phase, sources, expected, heard) => {
  const [{ source, log }, { outcomes, guards }, error] = [inTurn(...sources), witness(), jest.fn()];
  const { signal } = new AbortController();
  const subscription = source.pipe(retryOperator({ guards, signal })).subscribe({ error });
  await settle(wait(50).then(() => subscription.unsubscribe()));
  expect([log(), outcomes, performance.now()]).toEqual([expected, heard, 50]);
  expect([error.mock.calls, abortListeners(signal)]).toEqual([[], 0]);
});

test('unsubscribing in a limiter’s queue, a hook or the recovery ends that too', async () => {
  const limiter = new ConcurrencyLimiter(1);
  const [queued, hooked, spare] = [inTurn(down), inTurn(down), inTurn(NEVER)];
  void limiter.execute(() => wait(100));
  const subscriptions = [
    queued.source.pipe(retryOperator({ guards: [limiter] })),
    hooked.source.pipe(retryOperator({ delay: 1, listeners: [{ beforeRetry: () => wait(99) }] })),
    down.pipe(retryOperator({ maxRetries: 0, recover: async () => spare.source })),
  ].map((source) => source.subscribe());
  await settle(wait(50).then(() => subscriptions.forEach((each) => each.unsubscribe())));
  expect([queued.log(), hooked.log(), spare.log()]).toEqual(['', '+0 -0', '+0 -50']);
});

test('an abort after an item unsubscribes, and fails with its reason', async () => {
  const { source, log } = inTurn(concat(of(1), NEVER));
  const outcome = await itemsOf(source.pipe(retryOperator({ signal: abortAfter(50) })));
  expect([outcome, log()]).toEqual([{ error: 'stop', at: 50 }, '+0 -50']);
});

test('firstValueFrom is a success, which closes a breaker', async () => {
  const breaker = new CircuitBreaker({ minimumCalls: 1, openFor: 10 });
  const retried = concat(of(1), NEVER).pipe(retryOperator({ guards: [breaker] }));
  await breaker.execute(failing()).catch(() => {});
  await expect(firstValueFrom(retried)).rejects.toMatchObject({ name: 'CircuitOpenError' });
  jest.advanceTimersByTime(10);
  expect([await firstValueFrom(retried), breaker.state]).toEqual([1, 'closed']);
});

test.each([
  [() => of(1, 2), { value: [1, 2] }],
  [
    () =>
      concat(
        of(1),
        throwError(() => 'worse'),
      ),
    { error: 'worse' },
  ],
  [flaky('worse'), { error: 'worse' }],
  [() => 5, { error: { message: expect.stringMatching(/must be an Observable, but got 5/) } }],
])('recover gives the remaining items (%#)', async (recover, outcome) =>
  expect(await itemsOf(down.pipe(retryOperator({ maxRetries: 0, recover })))).toMatchObject(
    outcome,
  ),
);

test('obeys the scope that it is subscribed in', async () => {
  const { source, log } = inTurn(down);
  const retried = source.pipe(retryOperator());
  await settle(withRetryScope({ timeout: 1500 }, () => firstValueFrom(retried)));
  expect(log()).toBe('+0 -0 +1000 -1000');
});

test('takes a Subject, and refuses what is no Observable', async () => {
  const subject = new Subject();
  const first = firstValueFrom(subject.pipe(retryOperator()));
  subject.next(1);
  expect(await first).toBe(1);
  expect(() => retryOperator()([])).toThrow('must be an Observable');
  expect(() => retryOperator({ discard() {} })).toThrow('retryOperator has no option "discard"');
});
