// Just enough of SQL Server's protocol, TDS 7.4, to fail a login or a statement.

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
export function startSqlServer(t, answer) {
  return serve(t, (socket, packet) => {
    if (packet[0] === LOGIN) send(socket, LOGGED_IN, done('00'));
    else if (packet.includes(Buffer.from('UPDATE', 'utf16le'))) answer(socket);
    else if (packet[0] === CANCEL) [done('02'), done('20')].forEach((token) => send(socket, token));
    else send(socket, done('00'));
  });
}

/** Answers each login with that error, until the test ends. */
export function refuseLogins(t, number, message) {
  return serve(t, (socket) => send(socket, errorToken(number, 14, message), done('02')));
}

/** An answer with the error of that number. */
export const failWith = (number) => (socket) =>
  send(socket, errorToken(number, 13, '!'), done('02'));

/** Greets each client, and gives its later packets to `onPacket`. */
async function serve(t, onPacket) {
  const server = await listen(
    createServer((socket) =>
      onMessages(
        socket,
        (head) => head.readUInt16BE(2),
        (packet) => (packet[0] === PRELOGIN ? send(socket, OPTIONS) : onPacket(socket, packet)),
      ),
    ),
  );
  t.after(server.stop);
  return server;
}

function errorToken(number, severity, message) {
  const head = hex('aa 0000 00000000 01 00 0000');
  const token = Buffer.concat([head, Buffer.from(message, 'utf16le'), hex('00 00 01000000')]);
  token.writeUInt16LE(token.length - 3, 1);
  token.writeUInt32LE(number, 3);
  token.writeUInt8(severity, 8);
  token.writeUInt16LE(message.length, 9);
  return token;
}

function send(socket, ...tokens) {
  const packet = Buffer.concat([Buffer.from([REPLY, 1, 0, 0, 0, 0, 1, 0]), ...tokens]);
  packet.writeUInt16BE(packet.length, 2);
  socket.write(packet);
}
