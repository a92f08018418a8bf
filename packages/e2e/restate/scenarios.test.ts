import { setTimeout as wait } from 'node:timers/promises';
import { connect, SendOpts } from '@restatedev/restate-sdk-clients';
import { ADMIN, INGRESS_PORT, untilSleeping, useCluster } from './cluster';

const { events, service } = useCluster();
const ingress = connect({ url: `http://127.0.0.1:${INGRESS_PORT}` });

// A handler of `Replaying` is suspended at every step, and one of `Shop` never is.
describe.each(['Shop', 'Replaying'])('in %s', (serviceName) => {
  async function play(name, meanwhile?) {
    const id = `${serviceName} ${name}`;
    const invocation = await ingress
      .serviceSendClient({ name: serviceName })
      .scenario({ id, name }, SendOpts.from({ idempotencyKey: id }));
    await meanwhile?.(invocation);
    const result = await ingress
      .result(invocation)
      .catch(({ status, responseText }) => `${status} ${JSON.parse(responseText).message}`);
    // Whatever was left running would show by now.
    await wait(200);
    const steps = events(id, 'step');
    return {
      result,
      steps: steps.map((step) => step.name).join(' '),
      at: steps.map(({ at }) => at),
    };
  }

  test.each([
    ['undo', 'A undo', 'undo'],
    ['undoThenSleep', 'A undo', 'undo'],
    ['undoByCall', 'A', 'did undo'],
    ['undoDurably', 'A undo undo', 'ok'],
    ['undoTogether', 'A undo', ['undo']],
    ['undoAfterTimer', 'A undo', 'undo'],
    ['undoMadeEarlier', 'A undo', 'undo'],
    ['fallback', 'A other other B B', ['ok', 'ok']],
    ['undoEach', 'A undo B undo', ['undo', 'undo']],
    ['stepAfterEach', 'A A note B B note', ['note', 'note']],
    ['any', 'A A note', 'note'],
    ['noUndo', 'A', 'none'],
    ['allSettled', 'A B B', ['rejected', 'fulfilled']],
    ['stepBeforeAwait', 'load A A', ['load', null, 'ok']],
    ['stepBetweenAwaits', 'A A load B B', ['ok', 'load', 'ok']],
    ['reversed', 'A B B', ['ok', 'declined']],
    ['neverAwaited', 'load', 'load'],
    ['largest', 'A', 32 * 2 ** 20 - 4098],
    ['tooLarge', 'A', expect.stringMatching(/^500 .*limit \(maxResultBytes\) is 33550336$/)],
    ['map', 'A', expect.stringMatching(/^500 .*result\.prices \(Map\)/)],
    ['date', 'A', 'string'],
    ['mapped', 'A', '422 no'],
  ])('%s takes the steps %s', async (name, steps, result) =>
    expect(await play(name)).toMatchObject({ steps, result }),
  );

  test.each([
    ['cancelAll', 'A undo', 'undo'],
    ['cancelFallback', 'A', ['rejected', 'rejected']],
    ['cancelAllSettled', 'A', ['rejected', 'rejected']],
  ])('%s, cancelled in a wait, takes the steps %s', async (name, steps, result) => {
    const outcome = await play(name, async ({ invocationId }) => {
      await untilSleeping(`${serviceName}/scenario`);
      await fetch(`${ADMIN}/invocations/${invocationId}/cancel`, { method: 'PATCH' });
    });
    expect(outcome).toMatchObject({ steps, result });
  });

  test('every attempt has the same idempotencyKey', async () => {
    const { result } = await play('sameKey');
    const keys = events(`${serviceName} sameKey`, 'key').map((noted) => noted.idempotencyKey);
    expect([result.length, keys]).toEqual([36, [result, result]]);
  });

  test('a RetryableError sets the wait', async () => {
    const { result, at } = await play('retryAfter');
    expect([result, at[1] - at[0] >= 2000]).toEqual(['ok', true]);
  });

  test('no retry starts after downtime past the timeout', async () => {
    const outcome = await play('downtime', async () => {
      await untilSleeping(`${serviceName}/scenario`);
      await service.kill();
      await wait(2000);
      await service.start();
    });
    expect(outcome).toMatchObject({ steps: 'A', result: expect.stringContaining('(timeout)') });
  });
});
