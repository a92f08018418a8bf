// Handlers with several steps. `handlers-v1.json` holds what 0.1.0 journalled and returned for each.

import { TerminalError } from '@restatedev/restate-sdk';
import { RetryPolicy } from '@retrykit/core';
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
