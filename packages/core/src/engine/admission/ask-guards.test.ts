import { retry, RetryTemplate } from '@retrykit/core';
import { failing, flaky, settle, useFakeClock, wait } from '@retrykit/test-support';

useFakeClock();

const permit = { settle() {} };

test('a guard is told the call’s cost, and whether the error was retryable', async () => {
  const [onSettle, costs] = [jest.fn(), []];
  const admit = (_step, { cost }) => (costs.push(cost), { settle: onSettle });
  const template = new RetryTemplate({ guards: [{ admit }], includes: [503] });
  await template.invoke(flaky('bug'), { cost: 7 }).catch(() => {});
  expect([costs, onSettle.mock.calls]).toEqual([[7], [['failure', 'bug', true]]]);
});

test('a retry whose argument was used while a guard held it back does not start', async () => {
  const body = new Response('data');
  const admit = (step) => (step === 'retry' ? body.text().then(() => permit) : permit);
  const send = jest.fn(failing());
  await settle(new RetryTemplate({ guards: [{ admit }] }).wrap(send)(body));
  expect(send).toHaveBeenCalledTimes(1);
});

test('a refused wait is not begun, and the guards before it get their permits back', async () => {
  const heard = [];
  const first = { admit: (step) => ({ settle: (outcome) => heard.push(`${step} ${outcome}`) }) };
  const second = { admit: (step) => (step === 'wait' ? { reason: 'no' } : permit) };
  const { at } = await settle(retry(failing(), { guards: [first, second] }));
  expect([at, heard]).toEqual([0, ['first-attempt failure', 'wait unused']]);
});

test('a refused retry gives back the permit of its wait as unused', async () => {
  const settleWait = jest.fn();
  const admit = (step) =>
    step === 'retry' ? { reason: 'no' } : step === 'wait' ? { settle: settleWait } : permit;
  await settle(retry(failing(), { guards: [{ admit }] }));
  expect(settleWait.mock.calls.map(([outcome]) => outcome)).toEqual(['unused']);
});

test('a guard that answers after the run has left is the last to be asked', async () => {
  const next = { admit: jest.fn() };
  await settle(
    retry(flaky(), { timeout: 10, guards: [{ admit: () => wait(20).then(() => permit) }, next] }),
  );
  expect(next.admit).not.toHaveBeenCalled();
});
