// What a caller is told on each transport, whether the run is a `@Retryable`, `invoke` or `execute`.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { NotFoundException } from '@nestjs/common';
// Nest 11 serves no gateway if @nestjs/microservices is loaded before this.
import '@nestjs/core';
import { RpcException } from '@nestjs/microservices';
import { WsException } from '@nestjs/websockets';
import { isSafeToRepeat, onTransientErrors, RetryTemplate } from '@retrykit/core';
import { Retryable } from '@retrykit/decorators';
import axios from 'axios';
import { json, serve } from '../support/http-server.mjs';
import { handlers, startApp, TRANSPORTS } from './support/app.mjs';
import { decorate } from './support/decorate.mjs';

const INTERNAL = 'Internal server error';
const hidden = { http: `500 ${INTERNAL}`, rpc: INTERNAL, ws: INTERNAL };

const calling = (answer) => async (t) => {
  const { url } = await serve(t, answer);
  return () => axios.post(url, {}, { proxy: false });
};
const throwing = (makeError) => () => () => Promise.reject(makeError());

const failures = {
  'axios’s 503s that use up the retries': {
    prepare: calling(json(503)),
    attempts: 3,
    errors: { ...hidden, http: '503 Service Unavailable', graphql: '503 Service Unavailable' },
  },
  'axios’s 404': {
    prepare: calling(json(404)),
    errors: { ...hidden, graphql: 'Request failed with status code 404' },
  },
  'a payment whose answer was lost': {
    prepare: calling((response) => response.destroy()),
    options: { includes: [isSafeToRepeat] },
    errors: { ...hidden, graphql: 'socket hang up' },
  },
  'attempts that time out': {
    prepare: () => () => new Promise(() => {}),
    options: { attemptTimeout: 5 },
    attempts: 3,
    errors: { ...hidden, http: '504 Gateway Timeout', graphql: '504 Gateway Timeout' },
  },
  'a NotFoundException': {
    prepare: throwing(() => new NotFoundException('No such order')),
    errors: { ...hidden, http: '404 No such order', graphql: '404 No such order' },
  },
  'an RpcException': {
    prepare: throwing(() => new RpcException('Sold out')),
    errors: { ...hidden, graphql: 'Sold out', rpc: 'Sold out' },
  },
  'a WsException': {
    prepare: throwing(() => new WsException('Sold out')),
    errors: { ...hidden, graphql: 'Sold out', ws: 'Sold out' },
  },
};

function waysToRun(options, work) {
  const policy = { ...onTransientErrors, maxRetries: 2, delay: 1, ...options };
  const template = new RetryTemplate(policy);
  class Service {
    async work() {
      return work();
    }
  }
  decorate(Service, [], { work: [Retryable(policy)] });
  return {
    Retryable: () => new Service().work(),
    invoke: () => template.invoke(work),
    execute: () => template.execute(work),
  };
}

for (const [name, { prepare, options, attempts = 1, errors }] of Object.entries(failures)) {
  test(`@Retryable, invoke and execute give each transport the same answer for ${name}`, async (t) => {
    const work = t.mock.fn(await prepare(t));
    const ways = waysToRun(options, work);
    const app = await startApp(
      t,
      handlers((way) => ways[way]()),
    );

    for (const transport of TRANSPORTS) {
      for (const way of Object.keys(ways)) {
        work.mock.resetCalls();
        const answer = await app[transport](way);
        assert.deepEqual(
          { transport, way, ...answer, attempts: work.mock.callCount() },
          { transport, way, error: errors[transport], attempts },
        );
      }
    }
  });
}
