// A retry whose guards refuse the target that it has waited for.

import { RetryTemplate } from '@retrykit/core';
import { abortAfter, settle, useFakeClock } from '@retrykit/test-support';

useFakeClock();

/** Each target fails once, with its hint in seconds. A guard lets `refused` have no second try. */
async function run(hints, refused, options?) {
  const asked = [];
  const hasFailed = (name) => asked.some((each) => each.startsWith(name));
  const admit = (step, { target }) =>
    step === 'retry' && refused.includes(target) && hasFailed(target)
      ? { reason: 'no' }
      : { settle() {} };
  function request({ target }) {
    const isFirst = !hasFailed(target);
    asked.push(`${target}@${performance.now()}`);
    if (isFirst) throw { status: 503, headers: { 'retry-after': String(hints[target]) } };
  }
  const targets = Object.keys(hints);
  const template = new RetryTemplate({ targets, guards: [{ admit }], respectRetryAfter: true });
  const { error, at } = await settle(template.execute(request, options));
  return { retries: asked.slice(targets.length), reason: error?.reason, at };
}

test('the retry goes to the target whose hint ends first, and not before that', async () =>
  expect(await run({ a: 9, b: 3, c: 6, d: 0 }, 'd')).toEqual({ retries: ['b@3000'], at: 3000 }));

test('the retry waits for the next hint if guards refuse that target too', async () =>
  expect(await run({ a: 9, b: 3, c: 6, d: 0 }, 'bd')).toEqual({ retries: ['c@6000'], at: 6000 }));

test('the run ends with the refusal if the next hint would outlast its timeout', async () =>
  expect(await run({ a: 9, b: 3, c: 0 }, 'bc', { timeout: 9000 })).toEqual({
    retries: [],
    reason: 'no',
    at: 3000,
  }));

test('a drain ends the wait for a hint', async () =>
  expect(await run({ a: 3, b: 0 }, 'b', { drain: abortAfter(2000) })).toEqual({
    retries: [],
    reason: 'drained',
    at: 2000,
  }));
