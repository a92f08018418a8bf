import assert from 'node:assert/strict';
import { once } from 'node:events';
import { connect } from 'node:net';
import { test } from 'node:test';
import { NotFoundException, ServiceUnavailableException } from '@nestjs/common';
import { errorResponse, httpClients } from '../support/http-clients.mjs';
import { serve } from '../support/http-server.mjs';
import { freePort, host, silentServer } from '../support/loopback.mjs';
import { startPostgres } from '../support/postgres.mjs';
import { open } from '../support/sql-clients.mjs';
import { countCalls } from '../support/verdict.mjs';

for (const [client, call] of Object.entries(httpClients)) {
  for (const [status, requests] of [
    [503, 4],
    [429, 4],
    [500, 1],
  ]) {
    test(`includes: [503, 429] makes ${requests} of ${client}'s requests on a ${status}`, async (t) => {
      const server = await serve(t, errorResponse(client, status, 'Failed'));

      await countCalls({ includes: [503, 429] }, () => call(server.url));

      assert.equal(server.requests, requests);
    });
  }
}

test("excludes: [404] tells Nest's exceptions apart", async () => {
  const callsFor = (error) => countCalls({ excludes: [404] }, () => Promise.reject(error));

  assert.equal(await callsFor(new NotFoundException()), 1);
  assert.equal(await callsFor(new ServiceUnavailableException()), 4);
});

test("includes: ['40001'] tells Sequelize's errors apart", async (t) => {
  const postgres = await startPostgres();
  t.after(postgres.stop);
  const db = open(t, 'Sequelize', postgres.url);
  const callsFor = (state) =>
    countCalls({ includes: ['40001'] }, () =>
      db.query(`DO 'BEGIN RAISE SQLSTATE ''${state}''; END'`),
    );

  assert.equal(await callsFor('40001'), 4);
  assert.equal(await callsFor('22012'), 1);
});

test("includes: ['ECONNREFUSED'] finds two refusals under Promise.any", async () => {
  const ports = [await freePort(), await freePort()];
  const connectToAny = () => Promise.any(ports.map((port) => once(connect(port, host), 'connect')));

  assert.equal(await countCalls({ includes: ['ECONNREFUSED'] }, connectToAny), 4);
});

test("includes: ['ETIMEDOUT'] finds a hang that attemptTimeout ended", async (t) => {
  const { url } = await silentServer(t);
  const hang = ({ signal }) => fetch(url, { signal });

  assert.equal(await countCalls({ includes: ['ETIMEDOUT'] }, hang, { attemptTimeout: 20 }), 4);
});
