// Handlers with several steps. `handlers-v1.json` holds what 0.1.0 journalled and returned for each,
// and `handlers-v1-postponed.json` what 0.2.0 did.

import { RetryableError, TerminalError } from '@restatedev/restate-sdk';
import { BackOff, RetryPolicy } from '@retrykit/core';
import { retryDurably } from '@retrykit/restate';

const policy = RetryPolicy.from({ delay: 10 });
const statuses = async (runs) => (await Promise.allSettled(runs)).map(({ status }) => status);

/** Makes the handlers, which note in `made` each attempt that they really make. */
export function createHandlers(made = []) {
  const declined = (ctx, name) =>
    retryDurably(ctx, name, policy, () => {
      made.push(name);
      throw new TerminalError('declined');
    });
  const secondTry = (ctx, name) =>
    retryDurably(ctx, name, policy, ({ retryCount }) => {
      made.push(name);
      if (retryCount === 0) throw 'busy';
      return name;
    });
  const step = (ctx, name) => ctx.run(name, () => (made.push(name), name));

  return {
    'every input': (ctx) => everyInput(ctx, made),
    all: (ctx) => Promise.all(['a', 'b', 'c'].map((name) => secondTry(ctx, name))),
    allSettled: (ctx) => statuses([declined(ctx, 'a'), declined(ctx, 'b'), secondTry(ctx, 'c')]),
    async 'a step before the await'(ctx) {
      const a = secondTry(ctx, 'a');
      return [await step(ctx, 'load'), await a];
    },
    async 'awaited in reverse'(ctx) {
      const [a, b] = [secondTry(ctx, 'a'), secondTry(ctx, 'b')];
      return [await b, await a];
    },
    async 'a step between the awaits'(ctx) {
      const [a, b] = [declined(ctx, 'a'), secondTry(ctx, 'b')];
      return [await a.catch(() => step(ctx, 'undo')), await b];
    },
    'a fallback for one': (ctx) =>
      Promise.all([
        declined(ctx, 'a').catch(() => secondTry(ctx, 'other')),
        secondTry(ctx, 'b'),
        secondTry(ctx, 'c'),
      ]),
    'an undo for each': (ctx) =>
      Promise.all(
        ['a', 'b'].map((name) => declined(ctx, name).catch(() => secondTry(ctx, `undo-${name}`))),
      ),
    'all, with an undo': (ctx) =>
      Promise.all([declined(ctx, 'a'), secondTry(ctx, 'b')]).catch(() => step(ctx, 'undo')),
    'all, with a durable undo': (ctx) =>
      Promise.all([declined(ctx, 'a'), secondTry(ctx, 'b'), secondTry(ctx, 'c')]).catch(() =>
        secondTry(ctx, 'undo'),
      ),
  };
}

/** A handler whose entries hold every kind of back-off input. Only 0.2.0 has journalled it. */
function everyInput(ctx, made) {
  const backOff = BackOff.byError(
    [['EBUSY', BackOff.decorrelatedJitter(100, '1h')]],
    BackOff.exponential(50).jitter('full'),
  )
    .map((millis) => millis + 1)
    .withHint((error) => error.wait);
  const failures = [
    Object.assign(new Error('busy'), { code: 'EBUSY' }),
    Object.assign(new Error('throttled'), { wait: 700 }),
    new RetryableError('later', { retryAfter: { seconds: 3 } }),
    Object.assign(new Error('busy'), { code: 'EBUSY' }),
  ];
  return retryDurably(ctx, 'charge', RetryPolicy.from({ backOff, maxRetries: 9 }), (context) => {
    made.push('charge');
    if (context.retryCount < failures.length) throw failures[context.retryCount];
    return context.idempotencyKey;
  });
}
