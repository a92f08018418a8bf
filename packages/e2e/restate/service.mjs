// The service under test. It is ESM while retrykit loads as CommonJS, as in a user's ESM project,
// so the two hold different builds of the SDK. All it does is noted in a file, which survives a kill.

import { appendFileSync } from 'node:fs';
import { createServer } from 'node:http2';
import { setTimeout as wait } from 'node:timers/promises';
import * as restate from '@restatedev/restate-sdk';
import { BackOff, RetryPolicy } from '@retrykit/core';
import { retryDurably } from '@retrykit/restate';

// The SDK needs this, and Node 20 lacks it.
Promise.withResolvers ??= () => {
  const resolvers = {};
  resolvers.promise = new Promise((resolve, reject) =>
    Object.assign(resolvers, { resolve, reject }),
  );
  return resolvers;
};

const [port, logFile] = process.argv.slice(2);

function note(id, event, details) {
  appendFileSync(logFile, `${JSON.stringify({ id, event, at: Date.now(), ...details })}\n`);
}

async function act(ctx, id) {
  await ctx.run(() => note(id, 'ran'));
  return `did ${id}`;
}

const policies = {
  doubling: RetryPolicy.from({ delay: 500, multiplier: 2 }),
  jittered: RetryPolicy.from({ backOff: BackOff.decorrelatedJitter(100, 400), timeout: '3s' }),
  hourly: RetryPolicy.from({ delay: '1h' }),
};

function retry(ctx, { id, policy, failures, isTerminal, hangs }) {
  const listener = {
    onBackOff: (_state, delay) => note(id, 'backOff', { delay }),
    onRetryPolicyTimeout: () => note(id, 'timeout'),
  };
  async function operation({ retryCount, signal }) {
    note(id, 'attempt', { retryCount });
    if (hangs) await wait(60_000, undefined, { signal }).finally(() => note(id, 'aborted'));
    if (isTerminal) throw new restate.TerminalError('declined', { errorCode: 402 });
    if (retryCount < failures) throw new Error(`failure ${retryCount}`);
    return { retryCount };
  }
  note(id, 'entered');
  return retryDurably(ctx, 'charge', policies[policy], operation, { listeners: [listener] });
}

const retryAll = (ctx, requests) => Promise.all(requests.map((request) => retry(ctx, request)));

class InvalidOrder extends Error {}

/** Each tries one way of using `retryDurably`, and notes all that really happens as a `step`. */
function scenarios(ctx, id) {
  const act = (name) => (note(id, 'step', { name }), name);
  const step = (name) => ctx.run(name, () => wait(30).then(() => act(name)));
  const durably = (name, work, options) =>
    retryDurably(ctx, name, RetryPolicy.from({ delay: 50, ...options }), (context) => {
      act(name);
      return work(context);
    });
  const failOnce = (error) => (context) => (context.retryCount ? 'ok' : Promise.reject(error));
  const secondTry = (name, options) => durably(name, failOnce(new Error('busy')), options);
  const declined = (name) => durably(name, failOnce(new restate.TerminalError('declined')));
  const statuses = async (runs) => (await Promise.allSettled(runs)).map(({ status }) => status);
  const all = () => Promise.all([declined('A'), secondTry('B'), secondTry('C')]);
  const hourly = () => [secondTry('A', { delay: '1h' }), secondTry('B')];

  return {
    undo: () => all().catch(() => step('undo')),
    undoThenSleep: () => all().catch(async () => [await step('undo'), await ctx.sleep(50)][0]),
    undoByCall: () => all().catch(() => ctx.serviceClient({ name: 'Shop' }).pay('undo')),
    undoDurably: () => all().catch(() => secondTry('undo')),
    undoTogether: () => all().catch(() => restate.RestatePromise.all([step('undo')])),
    undoAfterTimer: () => all().catch(() => wait(5).then(() => step('undo'))),
    undoMadeEarlier() {
      const [pause, undo] = [ctx.sleep(300), step('undo')];
      return all().catch(() => pause.then(() => undo));
    },
    fallback: () => Promise.all([declined('A').catch(() => secondTry('other')), secondTry('B')]),
    undoEach: () => Promise.all(['A', 'B'].map((name) => declined(name).catch(() => step('undo')))),
    stepAfterEach: () =>
      Promise.all(['A', 'B'].map((name) => secondTry(name).then(() => step('note')))),
    any: () => Promise.any([secondTry('A'), secondTry('B')]).then(() => step('note')),
    noUndo: () => all().catch(() => 'none'),
    allSettled: () => statuses([declined('A'), secondTry('B')]),
    cancelAll: () => Promise.all(hourly()).catch(() => step('undo')),
    cancelFallback: () =>
      statuses([declined('A').catch(() => ctx.sleep(3_600_000)), secondTry('B')]),
    cancelAllSettled: () => statuses(hourly()),
    async stepBeforeAwait() {
      const a = secondTry('A');
      return [await step('load'), await ctx.sleep(20), await a];
    },
    async stepBetweenAwaits() {
      const [a, b] = [secondTry('A'), secondTry('B')];
      return [await a, await step('load'), await b];
    },
    async reversed() {
      const [a, b] = [declined('A'), secondTry('B')];
      return [await b, await a.catch(() => 'declined')];
    },
    sameKey: () =>
      durably('A', ({ retryCount, idempotencyKey }) => {
        note(id, 'key', { idempotencyKey });
        return retryCount ? idempotencyKey : Promise.reject(new Error('busy'));
      }),
    neverAwaited: () => (secondTry('A'), step('load')),
    largest: async () => (await durably('A', () => 'x'.repeat(32 * 2 ** 20 - 4098))).length,
    tooLarge: () => durably('A', () => 'x'.repeat(34 * 2 ** 20)),
    map: () => durably('A', () => ({ prices: new Map([['a', 1]]) })),
    date: async () => typeof (await durably('A', () => new Date())),
    retryAfter: () =>
      durably('A', failOnce(new restate.RetryableError('busy', { retryAfter: { seconds: 2 } }))),
    mapped: () => durably('A', failOnce(new InvalidOrder('no')), { excludes: [InvalidOrder] }),
    downtime: () => secondTry('A', { delay: 1500, timeout: 2000 }),
  };
}

const scenario = async (ctx, { id, name }) => scenarios(ctx, id)[name]();
const asTerminalError = (error) =>
  error instanceof InvalidOrder
    ? new restate.TerminalError(error.message, { errorCode: 422 })
    : undefined;

const services = [
  restate.service({
    name: 'Shop',
    handlers: {
      pay: act,
      ping: (ctx) => act(ctx, 'ping'),
      async slow(ctx, id) {
        const result = await act(ctx, id);
        await ctx.sleep(1500);
        return result;
      },
      async refuse(_ctx, errorCode) {
        throw new restate.TerminalError('refused', { errorCode });
      },
      retry,
      retryAll,
      scenario,
    },
    options: { asTerminalError },
  }),
  // With no idle time allowed, every wait suspends the handler, and every attempt follows a replay.
  restate.service({
    name: 'Replaying',
    handlers: { retry, retryAll, scenario },
    options: { asTerminalError, inactivityTimeout: 0 },
  }),
  restate.object({ name: 'Counter', handlers: { run: act } }),
  restate.workflow({
    name: 'Signup',
    handlers: {
      async run(ctx, id) {
        const result = await act(ctx, id);
        await ctx.promise('approval');
        return result;
      },
      approve: (ctx) => ctx.promise('approval').resolve(true),
    },
  }),
];

createServer(restate.createEndpointHandler({ services })).listen(Number(port), '127.0.0.1');
