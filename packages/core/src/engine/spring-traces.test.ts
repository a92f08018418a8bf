import { ExponentialBackOff, FixedBackOff, RetryPolicy, RetryTemplate } from '@retrykit/core';
import {
  IoError,
  readJsonLines,
  settle,
  SocketError,
  useFakeClock,
  wait,
} from '@retrykit/test-support';

class ConnectError extends SocketError {}
class ArgumentError extends Error {}
class FormatError extends ArgumentError {}
class StateError extends Error {}
const classes = { IoError, SocketError, ConnectError, ArgumentError, FormatError, StateError };

const scenarios = readJsonLines(`${__dirname}/../../test/fixtures/spring.jsonl`);

function toPolicy({ withDefaults, withMaxRetries, ...options }) {
  if (withDefaults) return RetryPolicy.withDefaults();
  if (withMaxRetries !== undefined) return RetryPolicy.withMaxRetries(withMaxRetries);
  const builder = RetryPolicy.builder();
  // Spring lets a custom back-off run forever unasked.
  const custom = (backOff) => builder.backOff(backOff).maxRetries(Infinity);
  const steps = {
    fixedBackOff: ({ interval, maxRetries }) => custom(new FixedBackOff(interval, maxRetries)),
    exponentialBackOff: (settings) => custom(new ExponentialBackOff(settings)),
    includes: (names) => builder.includes(...names.map((name) => classes[name])),
    excludes: (names) => builder.excludes(...names.map((name) => classes[name])),
    predicateRejects: (name) => builder.predicate((error) => !(error instanceof classes[name])),
  };
  for (const [name, value] of Object.entries(options)) {
    if (name in steps) steps[name](value);
    else builder[name](value);
  }
  return builder.build();
}

const toError = ([name, ...causes]) =>
  new classes[name](name, causes.length > 0 ? { cause: toError(causes) } : undefined);

useFakeClock();

test('all 200 scenarios are present', () => expect(scenarios).toHaveLength(200));

test.each(scenarios)('behaves as Spring did in scenario %#', async (scenario) => {
  jest.spyOn(Math, 'random').mockReturnValue(scenario.random);
  const events = [];
  const listener = {
    beforeRetry: (state) => events.push(`beforeRetry:${state.retryCount}`),
    onRetryableExecution: ({ retryCount, successful }) =>
      events.push(`onRetryableExecution:${retryCount}:${successful ? 'ok' : 'failed'}`),
    onRetrySuccess: () => events.push('onRetrySuccess'),
    onRetryFailure: () => events.push('onRetryFailure'),
    onRetryPolicyTimeout: () => events.push('onRetryPolicyTimeout'),
    onRetryPolicyExhaustion: () => events.push('onRetryPolicyExhaustion'),
  };
  const startTimes = [];
  const template = new RetryTemplate(toPolicy(scenario.policy), { listeners: [listener] });

  const { error, at } = await settle(
    template.execute(async ({ retryCount }) => {
      const { takes, throws } = scenario.attempts[retryCount];
      startTimes.push(performance.now());
      if (takes > 0) await wait(takes);
      if (throws) throw toError(throws);
    }),
  );

  const { retryCount } = error ?? {};
  expect({ succeeds: !error, retryCount, startTimes, endTime: at, events }).toEqual(
    scenario.expect,
  );
});
