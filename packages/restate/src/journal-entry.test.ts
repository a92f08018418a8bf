// journal-v1.json is what users have stored. Never edit it: a new format gets a new sample.

import { TerminalError } from '@restatedev/restate-sdk';
import { BackOff, RetryPolicy } from '@retrykit/core';
import { retryDurably } from '@retrykit/restate';
import { useFakeClock } from '@retrykit/test-support';
import { invoke } from '../test/fake-journal';
import sample from '../test/journal-v1.json';

useFakeClock();

const policy = RetryPolicy.from({
  backOff: BackOff.byError([['EBUSY', BackOff.decorrelatedJitter(100, '1h')]], BackOff.of('5s')),
  timeout: '1h',
});
const busy = Object.assign(new Error('gateway busy'), { code: 'EBUSY' });

test.each([0, 1, 2, 3, 4, 5, 6, 7])(
  'goes on from the first %d entries of version 1',
  async (count) => {
    jest.spyOn(Math, 'random').mockReturnValue(0.25);
    jest.setSystemTime(1798675200000 + [0, 20, 170, 190, 5190, 5210, 5398, 5418][count]);
    const operation = jest.fn(({ retryCount }) => {
      jest.advanceTimersByTime(20);
      if (retryCount < 3) throw retryCount === 1 ? 'dropped' : busy;
      return { receipt: 7 };
    });
    const journal = sample.slice(0, count);

    const result = await invoke((ctx) => retryDurably(ctx, 'charge', policy, operation), {
      journal,
    });

    expect([result, journal]).toEqual([{ receipt: 7 }, sample]);
    expect(operation).toHaveBeenCalledTimes(4 - Math.ceil(count / 2));
  },
);

test.each([{ version: 2 }, null])(
  'keeps the invocation alive on the unknown entry %j',
  async (value) => {
    const journal = [{ run: 'charge #1', value }];
    const error = await invoke((ctx) => retryDurably(ctx, 'charge', policy, jest.fn()), {
      journal,
    }).catch((thrown) => thrown);
    expect(error.message).toMatch(
      /^The journal entry of "charge" has version (2|undefined).*reads version 1$/,
    );
    expect(error).not.toBeInstanceOf(TerminalError);
  },
);
