import assert from 'node:assert/strict';
import { test } from 'node:test';
import { MongoClient } from 'mongodb';
import mongoose from 'mongoose';
import { freePort } from '../support/loopback.mjs';
import { mongoUrl, startMongo } from '../support/mongodb.mjs';
import { assertVerdict, NEITHER, rejectionOf, SAFE, TRANSIENT } from '../support/verdict.mjs';

// Each gives the driver's client, and a way to insert one document.
const clients = {
  async MongoDB(t, url, options) {
    const client = new MongoClient(url, options);
    t.after(() => client.close());
    await client.connect();
    return {
      client,
      insert: (session) => client.db().collection('orders').insertOne({}, { session }),
    };
  },
  async Mongoose(t, url, options) {
    const db = mongoose.createConnection(url, { ...options, autoCreate: false, autoIndex: false });
    t.after(() => db.destroy());
    const Order = (await db.asPromise()).model('Order', new mongoose.Schema({}));
    return { client: db.getClient(), insert: (session) => new Order().save({ session }) };
  },
};

const refuse =
  (code, ...errorLabels) =>
  () => ({ ok: 0, errmsg: 'Failed', code, errorLabels });
const hangUp = (socket) => void socket.destroy();
const goAway = (_socket, server) => void server.stop();

async function inTransaction({ client, insert }) {
  const session = client.startSession();
  session.startTransaction();
  await insert(session);
  await session.commitTransaction();
}

const failures = {
  // A server labels these only for a write that the driver may resend.
  ...Object.fromEntries(
    [91, 189, 262, 10107, 11600, 11602, 13435].map((code) => [
      `code ${code}, with retryWrites off`,
      {
        answers: { insert: refuse(code) },
        options: { retryWrites: false },
        verdict: TRANSIENT,
        matchers: [code],
      },
    ]),
  ),
  'a step-down that outlasts the resend': {
    answers: { insert: refuse(189, 'RetryableWriteError') },
    inserts: 2,
    verdict: TRANSIENT,
  },
  'an overload that outlasts the resends': {
    answers: { insert: refuse(462, 'SystemOverloadedError', 'RetryableError') },
    inserts: 3,
    verdict: TRANSIENT,
  },
  'a duplicate key': {
    answers: {
      insert: () => ({ n: 0, writeErrors: [{ index: 0, code: 11000, errmsg: 'Failed' }] }),
    },
    verdict: NEITHER,
    matchers: [11000],
  },
  'a code that gRPC also has': {
    answers: { insert: refuse(14) },
    verdict: NEITHER,
    matchers: [14],
  },
  'a closed connection': {
    answers: { insert: hangUp },
    inserts: 2,
    verdict: TRANSIENT,
    matchers: ['MongoNetworkError'],
  },
  'a lost write whose resend finds no server': { answers: { insert: goAway }, verdict: TRANSIENT },
  'a timeout': {
    answers: { insert() {} },
    options: { socketTimeoutMS: 500, retryWrites: false },
    verdict: TRANSIENT,
    matchers: ['MongoNetworkTimeoutError'],
  },
  'a full pool': {
    answers: { insert() {} },
    options: { maxPoolSize: 1, waitQueueTimeoutMS: 500, retryWrites: false },
    call: ({ insert }) => Promise.all([insert(), insert()]),
    verdict: TRANSIENT,
    matchers: ['MongoWaitQueueTimeoutError'],
  },
  'a write conflict in a transaction': {
    answers: { insert: refuse(112, 'TransientTransactionError') },
    call: inTransaction,
    verdict: SAFE,
    matchers: [112],
  },
  'a closed connection in a transaction': {
    answers: { insert: hangUp },
    call: inTransaction,
    verdict: SAFE,
  },
  'a lost commit': {
    answers: { commitTransaction: hangUp },
    call: inTransaction,
    verdict: TRANSIENT,
  },
  'a lost commit whose resend finds no server': {
    answers: { commitTransaction: goAway },
    call: inTransaction,
    verdict: TRANSIENT,
    // Its cause is the refusal or the closed connection, by a race in the driver.
    matchers: ['MongoServerSelectionError'],
  },
};

const timing = { serverSelectionTimeoutMS: 1000, minHeartbeatFrequencyMS: 10 };

for (const [client, connect] of Object.entries(clients)) {
  for (const [failure, row] of Object.entries(failures)) {
    test(`${client}: ${failure}`, async (t) => {
      const { answers, options, call = ({ insert }) => insert(), inserts = 1 } = row;
      const server = await startMongo(t, answers);
      const db = await connect(t, mongoUrl(server.port), { ...timing, ...options });

      const error = await rejectionOf(call(db));

      assert.equal(server.commands.filter((name) => name === 'insert').length, inserts);
      await assertVerdict(error, row);
    });
  }

  test(`${client}: refused`, async (t) => {
    const url = mongoUrl(await freePort());
    const error = await rejectionOf(connect(t, url, { serverSelectionTimeoutMS: 100 }));
    await assertVerdict(error, {
      verdict: TRANSIENT,
      matchers: [`${client.replace('DB', '')}ServerSelectionError`],
    });
  });
}
