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
    },
  }),
  // With no idle time allowed, every wait suspends the handler, and every attempt follows a replay.
  restate.service({
    name: 'Replaying',
    handlers: { retry, retryAll },
    options: { inactivityTimeout: 0 },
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
