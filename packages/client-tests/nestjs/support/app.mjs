// A hybrid app with one handler named `call` on each transport, and a real client for each.

import { once } from 'node:events';
import { ApolloDriver } from '@nestjs/apollo';
import { Controller, Inject, Module, Post, Query as QueryString } from '@nestjs/common';
import { NestFactory } from '@nestjs/core';
import { Args, GraphQLModule, Query, Resolver } from '@nestjs/graphql';
import { MessagePattern, Payload } from '@nestjs/microservices';
import { WsAdapter } from '@nestjs/platform-ws';
import { MessageBody, SubscribeMessage, WebSocketGateway } from '@nestjs/websockets';
import { RetryModule } from '@retrykit/nestjs';
import { WebSocket } from 'ws';
import { host } from '../../support/loopback.mjs';
import { decorate, parameters } from './decorate.mjs';
import { overTcp, rpcClient } from './messages.mjs';

export const TRANSPORTS = ['http', 'graphql', 'rpc', 'ws'];

/** The token of the provider that `handlers` gives to its function. */
export const SERVICE = Symbol('service');

/** Nest's adapter for ws emits a handler's error on the socket, and leaves the sending to the app. */
export class Gateway {
  handleConnection(client) {
    client.on('exception', ({ message }) => client.send(JSON.stringify({ error: message })));
  }
}

/** A module's metadata, with handlers that have these `decorators` and call `handle(input, service)`. */
export function handlers(handle, { decorators = [], service = { useValue: {} } } = {}) {
  function handler(onClass, route, input, Base = Object) {
    class Handler extends Base {
      async call(input) {
        return handle(input, this.service);
      }
    }
    Inject(SERVICE)(Handler.prototype, 'service');
    return decorate(Handler, [onClass], { call: [route, ...decorators, parameters(input)] });
  }
  return {
    controllers: [
      handler(Controller(), Post('call'), QueryString('input')),
      handler(Controller(), MessagePattern('call'), Payload()),
    ],
    providers: [
      { provide: SERVICE, ...service },
      handler(Resolver(), Query('call'), Args('input')),
      handler(WebSocketGateway(), SubscribeMessage('call'), MessageBody(), Gateway),
    ],
  };
}

/**
 * Serves a module until the test ends. `options` are those of `RetryModule`. Each client resolves
 * with `{ value }` or `{ error }`, and `logs` has what Nest's logger was given as warnings and errors.
 */
export async function startApp(t, { imports = [], ...metadata }, options) {
  const graphQl = GraphQLModule.forRoot({
    driver: ApolloDriver,
    typeDefs: 'type Query { call(input: String): String }',
    playground: false,
  });
  const App = decorate(class App {}, [
    Module({ imports: [RetryModule.forRoot(options), graphQl, ...imports], ...metadata }),
  ]);
  const logs = [];
  const record = (message, ...rest) => logs.push({ message, context: rest.at(-1) });
  const logger = { log() {}, warn: record, error: record };
  const app = await NestFactory.create(App, {
    logger,
    abortOnError: false,
    forceCloseConnections: true,
  });
  app.useWebSocketAdapter(new WsAdapter(app));
  const microservice = app.connectMicroservice(overTcp());
  t.after(() => app.close());
  // A call must not race with the end of an idle connection.
  app.getHttpServer().keepAliveTimeout = 0;
  await app.listen(0, host);
  await app.startAllMicroservices();
  const url = await app.getUrl();

  return {
    app,
    logs,
    http: (input) => callRoute(url, input),
    graphql: (input) => callResolver(url, input),
    rpc: rpcClient(t, microservice),
    ws: (input) => callGateway(url, input),
  };
}

async function callRoute(url, input = '') {
  const response = await fetch(`${url}/call?input=${input}`, { method: 'POST' });
  const value = await response.text();
  return response.ok ? { value } : { error: `${response.status} ${JSON.parse(value).message}` };
}

async function callResolver(url, input = '') {
  const response = await fetch(`${url}/graphql`, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify({ query: `{ call(input: "${input}") }` }),
  });
  const { data, errors } = await response.json();
  if (!errors) return { value: data.call };
  const [{ message, extensions }] = errors;
  const status = extensions.originalError?.statusCode;
  return { error: status ? `${status} ${message}` : message };
}

async function callGateway(url, data = '') {
  const socket = new WebSocket(url.replace('http', 'ws'));
  try {
    await once(socket, 'open');
    socket.send(JSON.stringify({ event: 'call', data }));
    const answer = JSON.parse((await once(socket, 'message'))[0]);
    return answer.error ? answer : { value: answer };
  } finally {
    socket.close();
  }
}
