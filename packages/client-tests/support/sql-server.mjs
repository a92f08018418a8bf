// Just enough of SQL Server's protocol, TDS 7.4, to log in and fail a statement.

import { createServer } from 'node:net';
import { onMessages } from './framing.mjs';
import { listen } from './loopback.mjs';

const [REPLY, CANCEL, LOGIN, PRELOGIN] = [4, 6, 16, 18];
const hex = (text) => Buffer.from(text.replaceAll(' ', ''), 'hex');
// A version, and no encryption
const OPTIONS = hex('00 000b 0006  01 0011 0001  ff  100000000000  02');
const LOGGED_IN = hex('ad 0a00 01 74000004 00 10000000');
const done = (status) => hex(`fd ${status}00 0000 0000000000000000`);

/** Serves until the test ends. A statement with `UPDATE` goes to `answer(socket)`. */
export async function startSqlServer(t, answer) {
  const server = await listen(
    createServer((socket) =>
      onMessages(
        socket,
        (head) => head.readUInt16BE(2),
        (packet) => {
          if (packet[0] === PRELOGIN) send(socket, OPTIONS);
          else if (packet[0] === LOGIN) send(socket, LOGGED_IN, done('00'));
          else if (packet.includes(Buffer.from('UPDATE', 'utf16le'))) answer(socket);
          else if (packet[0] === CANCEL) {
            [done('02'), done('20')].forEach((token) => send(socket, token));
          } else send(socket, done('00'));
        },
      ),
    ),
  );
  t.after(server.stop);
  return server;
}

/** An answer with the error of that number. */
export const failWith = (number) => (socket) => {
  const error = hex('aa 1000 00000000 01 0d 0100 2100 00 00 01000000');
  error.writeUInt32LE(number, 3);
  send(socket, error, done('02'));
};

function send(socket, ...tokens) {
  const packet = Buffer.concat([Buffer.from([REPLY, 1, 0, 0, 0, 0, 1, 0]), ...tokens]);
  packet.writeUInt16BE(packet.length, 2);
  socket.write(packet);
}
