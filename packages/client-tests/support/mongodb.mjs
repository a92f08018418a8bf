// Just enough of MongoDB's wire protocol to pass for the primary of a replica set.

import { createServer } from 'node:net';
import { BSON } from 'mongodb';
import { onMessages } from './framing.mjs';
import { host, listen } from './loopback.mjs';

const [OP_REPLY, OP_QUERY, OP_MSG] = [1, 2004, 2013];
const HELLO = {
  ismaster: true,
  isWritablePrimary: true,
  setName: 'test',
  minWireVersion: 0,
  maxWireVersion: 21,
  logicalSessionTimeoutMinutes: 30,
};

export const mongoUrl = (port) => `mongodb://${host}:${port}/test?directConnection=true`;

/**
 * Serves until the test ends. `answers[command](socket, server)` gives the fields of a reply, or
 * nothing for no reply. Any other command succeeds. Lists the `commands` that came.
 */
export async function startMongo(t, answers) {
  const server = await listen(
    createServer((socket) =>
      onMessages(
        socket,
        (head) => head.readInt32LE(0),
        (message) => {
          const isLegacy = message.readInt32LE(12) === OP_QUERY;
          const body = message.subarray(isLegacy ? message.indexOf(0, 20) + 9 : 21);
          const [name] = Object.keys(BSON.deserialize(body.subarray(0, body.readInt32LE(0))));
          server.commands.push(name);
          const fields = name in answers ? answers[name](socket, server) : { ...HELLO, n: 1 };
          if (fields) socket.write(replyTo(message, isLegacy, { ok: 1, ...fields }));
        },
      ),
    ),
  );
  t.after(server.stop);
  return Object.assign(server, { commands: [] });
}

function replyTo(request, isLegacy, document) {
  const reply = Buffer.concat([Buffer.alloc(isLegacy ? 36 : 21), BSON.serialize(document)]);
  reply.writeInt32LE(reply.length, 0);
  reply.writeInt32LE(request.readInt32LE(4), 8);
  reply.writeInt32LE(isLegacy ? OP_REPLY : OP_MSG, 12);
  // The number of documents
  if (isLegacy) reply.writeInt32LE(1, 32);
  return reply;
}
