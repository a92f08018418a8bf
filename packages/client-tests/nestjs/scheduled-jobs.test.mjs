import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Module } from '@nestjs/common';
import { NestFactory } from '@nestjs/core';
import { ScheduleModule, SchedulerRegistry } from '@nestjs/schedule';
import { remainingTime } from '@retrykit/core/scope';
import { RetryModule } from '@retrykit/nestjs';
import { importSample, provide, skippedDelays } from '../support/sample.mjs';
import { asInNest, decorate } from './support/decorate.mjs';
import { failing, unavailable } from './support/failures.mjs';

const { Reservations } = await importSample('nestjs.md', 'Scheduled jobs', asInNest);

/** Starts the sample's job, which then runs at each `turn()` and never by the clock. */
async function startJob(t, releaseReservation) {
  provide(t, { releaseReservation });
  skippedDelays(t);
  const imports = [RetryModule.forRoot(), ScheduleModule.forRoot()];
  const App = decorate(class App {}, [Module({ imports, providers: [Reservations] })]);
  const logged = [];
  const record = (...args) => logged.push(args.at(-1));
  const logger = { log() {}, warn: record, error: record };
  const app = await NestFactory.createApplicationContext(App, { logger });
  t.after(() => app.close());
  const [job] = app.get(SchedulerRegistry).getCronJobs().values();
  await job.stop();
  return { app, logged, turn: () => job.fireOnTick() };
}

test('a scheduled job retries a blip, and the module logs that', async (t) => {
  const release = failing(2);
  const { turn, logged } = await startJob(t, release);

  await turn();

  assert.equal(release.calls, 3);
  assert.deepEqual(new Set(logged), new Set(['Retry']));
});

test('a scheduled job’s retries have less time than there is until its next turn', async (t) => {
  let left;
  const { turn } = await startJob(t, () => (left = remainingTime()));

  await turn();

  assert.ok(left <= 50_000, `${left} ms were left`);
});

test('a scheduled job does not retry once the app has shut down', async (t) => {
  const release = t.mock.fn(async () => {
    await app.close();
    throw unavailable();
  });
  const { app, turn, logged } = await startJob(t, release);

  await turn();

  assert.equal(release.mock.callCount(), 1);
  assert.ok(logged.includes('Scheduler'), 'Nest did not log the job’s error');
});
