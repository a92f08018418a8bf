// One request through each service's SDK, with its own retries off unless `options` say otherwise.

import { DynamoDBClient, TransactWriteItemsCommand } from '@aws-sdk/client-dynamodb';
import { createClient } from '@connectrpc/connect';
import { createConnectTransport } from '@connectrpc/connect-node';
import { create, createFileRegistry } from '@bufbuild/protobuf';
import { FileDescriptorProtoSchema } from '@bufbuild/protobuf/wkt';
import { Client } from '@elastic/elasticsearch';
import { GoogleGenAI } from '@google/genai';
import { request } from '@octokit/request';
import { Gaxios } from 'gaxios';
import Stripe from 'stripe';

const proto = create(FileDescriptorProtoSchema, {
  name: 'orders.proto',
  syntax: 'proto3',
  messageType: [{ name: 'Order' }],
  service: [
    { name: 'Orders', method: [{ name: 'Place', inputType: '.Order', outputType: '.Order' }] },
  ],
});
const Orders = createFileRegistry(proto, () => undefined).getService('Orders');

export const serviceClients = {
  DynamoDB(endpoint, options) {
    const client = new DynamoDBClient({
      endpoint,
      region: 'us-east-1',
      defaultsMode: 'legacy',
      credentials: { accessKeyId: 'dummy', secretAccessKey: 'dummy' },
      maxAttempts: 1,
      ...options,
    });
    const Put = { TableName: 'orders', Item: { id: { S: '1' } } };
    return client.send(new TransactWriteItemsCommand({ TransactItems: [{ Put }] }));
  },

  'connect-es': (baseUrl, options) =>
    createClient(Orders, createConnectTransport({ baseUrl, httpVersion: '1.1' })).place(
      {},
      options,
    ),

  Elasticsearch(node, options) {
    const client = new Client({ node, maxRetries: 0, enableMetaHeader: false, ...options });
    return client.deleteByQuery({ index: 'orders', query: { match_all: {} } });
  },

  gaxios: (url, options) =>
    new Gaxios().request({ url, method: 'PUT', noProxy: [url], ...options }),

  '@google/genai'(baseUrl, options) {
    const client = new GoogleGenAI({
      apiKey: 'dummy',
      vertexai: false,
      httpOptions: { baseUrl, ...options },
    });
    return client.models.generateContent({ model: 'test', contents: 'Hi' });
  },

  Octokit: (baseUrl, options) => request('POST /user/repos', { baseUrl, request: options }),

  Stripe(url, options) {
    const { hostname: host, port } = new URL(url);
    const settings = { host, port, protocol: 'http', telemetry: false, maxNetworkRetries: 0 };
    return new Stripe('dummy', { ...settings, ...options }).charges.create({ amount: 1 });
  },
};
