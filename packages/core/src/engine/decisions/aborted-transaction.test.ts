// A real PostgreSQL is in packages/client-tests.

import { onTransientErrors, retry, RetryTemplate } from '@retrykit/core';
import { withRetryScope } from '@retrykit/core/scope';
import { flaky, settle, useFakeClock } from '@retrykit/test-support';

useFakeClock();

const conflict = { code: '40001', severity: 'ERROR' };
const aborted = { code: '25P02', severity: 'ERROR' };

test.each([
  ['pg', aborted, onTransientErrors],
  ['TypeORM', { driverError: aborted }, onTransientErrors],
  ['Prisma', { clientVersion: '6', code: 'P2010', meta: { code: '25P02' } }, onTransientErrors],
  ['pg, under a policy that retries any error', aborted, {}],
])(
  'a retry that fails with 25P02 from %s ends with the error before',
  async (_client, error, policy) => {
    const operation = flaky({ code: 'ECONNRESET' }, conflict, error);
    const run = new RetryTemplate(policy).execute(operation, { recover: () => 'hidden' });
    const { reason, cause, exceptions, explanation } = (await settle(run)).error;
    expect([reason, cause, operation.times.length]).toEqual(['not-retryable', conflict, 3]);
    expect([exceptions.includes(error), explanation]).toEqual([
      true,
      expect.stringMatching(/transaction/),
    ]);
  },
);

test('the run around the transaction then retries it, through any number of layers', async () => {
  const statement = flaky(conflict, aborted, aborted);
  const layer = (work) => () => retry(work, { ...onTransientErrors, retryNested: false });
  const transaction = jest.fn(layer(layer(statement)));
  expect((await settle(withRetryScope({}, layer(transaction)))).value).toBe('ok');
  expect(transaction).toHaveBeenCalledTimes(2);
});

test('a first attempt that fails with 25P02 is judged by the policy', async () =>
  expect((await settle(retry(flaky(aborted)))).value).toBe('ok'));

test('25P02 after a rejected result is the error that is thrown', async () => {
  const poll = jest.fn().mockReturnValueOnce('pending').mockRejectedValue(aborted);
  const run = retry(poll, { ...onTransientErrors, retryIfResult: () => true });
  expect((await settle(run)).error).toBe(aborted);
});
