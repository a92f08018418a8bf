// What the stream and Observable drivers do with unusual sources, and what they tell others of them.

import { retryOperator } from '@retrykit/core';
import {
  abortAfter,
  collect,
  failing,
  hang,
  recorder,
  settle,
  templateOf,
  useFakeClock,
  wait,
} from '@retrykit/test-support';
import { concat, defer, firstValueFrom, lastValueFrom, of, throwError } from 'rxjs';

useFakeClock();

const [template, once] = [templateOf(), templateOf({ maxRetries: 0 })];

function watching() {
  const outcomes = [];
  return { outcomes, guards: [{ admit: () => ({ settle: (outcome) => outcomes.push(outcome) }) }] };
}

describe('a stream', () => {
  test('that is left between items has succeeded, and its signal does not abort', async () => {
    const { outcomes, guards } = watching();
    const items = template.stream(({ signal }) => [signal, signal], { guards });
    const { value: signal } = await items.next();
    await items.return();
    expect([outcomes, signal.aborted]).toEqual([['success'], false]);
  });

  test('that stalls after an item has failed', async () => {
    const { outcomes, guards } = watching();
    const open = async function* () {
      yield 1;
      await hang();
    };
    await settle(collect(once.stream(open, { guards, idleTimeout: 50 })));
    expect(outcomes).toEqual(['failure']);
  });

  test('may be empty: a new generator, or an iterable that has failed before', async () => {
    let rounds = 0;
    const again = { [Symbol.iterator]: () => (rounds++ ? [].values() : { next: failing() }) };
    const streams = [template.stream(function* () {}), template.stream(() => again)];
    expect((await settle(Promise.all(streams.map(collect)))).value).toEqual([[], []]);
  });

  test('whose source never opens ends at idleTimeout', async () =>
    expect(await settle(collect(once.stream(hang, { idleTimeout: 50 })))).toMatchObject({
      error: { name: 'AttemptTimeoutError' },
      at: 50,
    }));

  test('reports a broken commitWhen with its own error alone', async () => {
    const commitWhen = failing();
    const { error } = await settle(collect(template.stream(() => [1], { commitWhen })));
    expect(error.errors).toEqual(commitWhen.errors);
  });

  test('that is aborted closes its iterator, and does not dispose of what gave it', async () => {
    const [close, dispose] = [jest.fn(), jest.fn()];
    const source = {
      [Symbol.asyncIterator]: () => ({ next: hang, return: close }),
      [Symbol.dispose]: dispose,
    };
    await settle(collect(template.stream(() => source, { signal: abortAfter(5) })));
    expect([close.mock.calls.length, dispose.mock.calls.length]).toEqual([1, 0]);
  });
});

describe('retryOperator', () => {
  const broken = throwError(() => 'down');

  test('refuses what has only half the shape of an Observable', () => {
    class Store {
      subscribe() {}
    }
    expect(() => retryOperator()(new Store())).toThrow('must be an Observable');
  });

  test('refuses a recover that gives no Observable', () =>
    expect(
      firstValueFrom(broken.pipe(retryOperator({ maxRetries: 0, recover: () => 1 }))),
    ).rejects.toThrow('The source to retry must be an Observable'));

  test('does not subscribe to what recover gives after the run was aborted', async () => {
    const start = jest.fn(() => of(1));
    const recover = () => wait(50).then(() => defer(start));
    const operator = retryOperator({ maxRetries: 0, recover, signal: abortAfter(5) });
    expect((await settle(firstValueFrom(broken.pipe(operator)))).error).toBe('stop');
    expect(start).not.toHaveBeenCalled();
  });

  test('counts a failure after an item as one attempt', async () => {
    const listener = recorder();
    await settle(
      lastValueFrom(concat(of(1), broken).pipe(retryOperator({ listeners: [listener] }))),
    );
    expect(listener.calls.at(-1).rest[0].message).toContain('after 1 attempt:');
  });
});
