import { Hedge, TargetPool } from '@retrykit/core';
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

test('a method remembers a dead target from call to call', async () => {
  const asked = [];
  class Replicas {
    @Retryable({ targets })
    async ask() {
      if (asked.push(currentAttempt().target) && asked.at(-1) === 'dead') {
        throw new Error('refused');
      }
    }
  }
  for (let calls = 0; calls < 10; calls++) await settle(new Replicas().ask());
  expect(asked.filter((target) => target === 'dead')).toHaveLength(3);
});

test('an Observable’s failure counts against the target that the method was called for', async () => {
  const pool = new TargetPool(['dead', 'fast'], { balance: true });
  class Replicas {
    @Retryable({ targets: pool })
    observe() {
      const { target } = currentAttempt();
      return target === 'dead' ? throwError(() => new Error('refused')) : of(target);
    }
  }
  for (let calls = 0; calls < 6; calls++) await settle(firstValueFrom(new Replicas().observe()));
  expect(pool.snapshot()).toEqual({
    dead: { isUp: false, running: 0 },
    fast: { isUp: true, running: 0 },
  });
});
