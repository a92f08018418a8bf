import { Hedge } from '@retrykit/core';
import { currentAttempt, Retryable } from '@retrykit/decorators';
import { defer, firstValueFrom, of, throwError } from 'rxjs';
import { collect, settle, useFakeClock, wait } from '@retrykit/test-support';

useFakeClock();

const targets = ['dead', 'slow', 'fast'];

test('a method moves to the next target, and is hedged', async () => {
  class Replicas {
    @Retryable({ targets, hedge: new Hedge({ after: 10 }) })
    async ask() {
      const { target } = currentAttempt<string>();
      if (target === 'dead') throw new Error('refused');
      await wait(target === 'slow' ? 1000 : 5);
      return target;
    }
  }
  expect(await settle(new Replicas().ask())).toEqual({ value: 'fast', at: 15 });
});

test('a generator and an Observable move until their first item', async () => {
  class Replicas {
    @Retryable({ targets })
    async *items() {
      const { target } = currentAttempt();
      if (target === 'dead') throw new Error('refused');
      yield target;
    }

    @Retryable({ targets })
    observe() {
      const { target } = currentAttempt();
      return defer(() => (target === 'dead' ? throwError(() => new Error('refused')) : of(target)));
    }
  }
  const replicas = new Replicas();
  const both = Promise.all([collect(replicas.items()), firstValueFrom(replicas.observe())]);
  expect(await settle(both)).toEqual({ value: [['slow'], 'slow'], at: 0 });
});

test('a generator and an Observable refuse a hedge, and are not called twice', async () => {
  const [hedge, open] = [new Hedge({ after: 0 }), jest.fn(() => of(1))];
  class Replicas {
    @Retryable({ hedge })
    async *items() {}

    @Retryable({ hedge })
    observe() {
      return open();
    }
  }
  expect(() => new Replicas().items()).toThrow('A stream cannot be hedged');
  const { error } = await settle(firstValueFrom(new Replicas().observe()));
  expect([error.message, open.mock.calls.length]).toEqual([
    expect.stringMatching(/^An Observable cannot be hedged/),
    1,
  ]);
});
