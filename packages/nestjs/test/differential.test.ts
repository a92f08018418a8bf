// One app under the same faults, disconnects and shutdown, with and without the module.

import { request } from 'node:http';
import { onTransientErrors, retry } from '@retrykit/core';
import { Retryable } from '@retrykit/decorators';
import fc from 'fast-check';
import { wait } from '@retrykit/test-support';
import { until } from '@retrykit/test-support/until';
import { PLATFORMS, startApp } from './app.js';

const failures = fc.constantFrom(0, 0, 1, 2, 3, 4, 5);
const orders = fc.record({
  leaves: fc.constantFrom(false, false, true),
  /** The requests of a group share a token, whose refresh fails as often as the group's number. */
  group: fc.nat(3),
  optionalFailures: failures,
  queryFailures: failures,
  conflicts: failures,
});

const options = { ...onTransientErrors, delay: 5 };
const reset = Object.assign(new Error('one object for all, as in ioredis'), { code: 'ECONNRESET' });

function failing(times: number, error: unknown = reset) {
  return async () => {
    await wait(5);
    if (times-- > 0) throw error;
  };
}

class Shop {
  readonly #tokens: Promise<void>[] = [];

  async order({ group, optionalFailures, queryFailures, conflicts }) {
    await (this.#tokens[group] ??= retry(failing(group), options));
    await this.store(
      failing(optionalFailures),
      failing(queryFailures),
      failing(conflicts, { code: '40001' }),
    );
  }

  @Retryable(options)
  async store(optional, query, commit) {
    await retry(optional, options).catch(() => {});
    await retry(query, options);
    await commit();
  }
}

/** The status of each order, where the app is closed while they are in flight. */
async function statusesOf(platform, scenario, imports) {
  const shop = new Shop();
  let arrived = 0;
  const app = await startApp(platform, {
    imports,
    handler: (order) => (arrived++, shop.order(order)),
  });
  const sent = scenario.map((order) => {
    const headers = { 'content-type': 'application/json' };
    return request(`${app.url}/work`, { method: 'POST', headers, agent: false }).end(
      JSON.stringify(order),
    );
  });
  const statuses = sent.map(
    (each) =>
      new Promise((resolve) => {
        each.on('response', (response) => resolve(response.resume().statusCode));
        each.on('error', () => resolve('left'));
      }),
  );
  await until(() => arrived === scenario.length);
  scenario.forEach(({ leaves }, index) => leaves && sent[index].destroy());
  await app.close();
  return (await Promise.all(statuses)).filter((_, index) => !scenario[index].leaves);
}

test.each(PLATFORMS.flatMap((platform) => [1, 2].map((seed) => [platform, seed])))(
  'on %s, RetryModule.forRoot() fails no request that succeeds without it (seed %d)',
  async (platform, seed) => {
    const scenario = fc.sample(orders, { seed, numRuns: 40 });
    const without = await statusesOf(platform, scenario, []);
    const mapped = without.map((status) => (status === 500 ? 503 : status));
    expect(await statusesOf(platform, scenario, undefined)).toEqual(mapped);
    expect(new Set(without)).toEqual(new Set([200, 500]));
  },
);
