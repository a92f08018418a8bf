// The driver's own error classes, labelled as it and the server do.

import { test } from 'node:test';
import { MongoClient, MongoNetworkError, MongoServerError } from 'mongodb';
import { freePort, host } from '../support/loopback.mjs';
import { assertVerdict, NEITHER, rejectionOf, SAFE, TRANSIENT } from '../support/verdict.mjs';

const fromServer = (code, codeName, ...errorLabels) =>
  new MongoServerError({ errmsg: 'Failed', code, codeName, errorLabels });

function closed(...labels) {
  const error = new MongoNetworkError(`connection 1 to ${host} closed`);
  for (const label of labels) error.addErrorLabel(label);
  return error;
}

// The failure, its error, its verdict, and then the matchers that find it.
const failures = [
  ['a write conflict', fromServer(112, 'WriteConflict', 'TransientTransactionError'), SAFE, 112],
  ['a step-down', fromServer(189, 'PrimarySteppedDown', 'RetryableWriteError'), TRANSIENT, 189],
  ['a duplicate key', fromServer(11000, 'DuplicateKey'), NEITHER, 11000],
  ['a code that gRPC also has', fromServer(14, 'TypeMismatch'), NEITHER, 14],
  ['a closed connection', closed(), TRANSIENT, 'MongoNetworkError'],
  ['a closed connection in a transaction', closed('TransientTransactionError'), SAFE],
  ['a lost commit', closed('RetryableWriteError', 'UnknownTransactionCommitResult'), TRANSIENT],
];

for (const [failure, error, verdict, ...matchers] of failures) {
  test(`MongoDB: ${failure}`, () => assertVerdict(error, { verdict, matchers }));
}

test('MongoDB: refused', async () => {
  const url = `mongodb://${host}:${await freePort()}`;
  const error = await rejectionOf(MongoClient.connect(url, { serverSelectionTimeoutMS: 500 }));
  await assertVerdict(error, { verdict: SAFE, matchers: ['ECONNREFUSED'] });
});
