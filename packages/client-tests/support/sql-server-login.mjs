// Just enough of SQL Server's protocol, TDS 7.4, to refuse a login.

import { createServer } from 'node:net';
import { onMessages } from './framing.mjs';
import { listen } from './loopback.mjs';

const [REPLY, PRELOGIN] = [4, 18];
const hex = (text) => Buffer.from(text.replaceAll(' ', ''), 'hex');
// A version, and no encryption
const OPTIONS = hex('00 000b 0006  01 0011 0001  ff  100000000000  02');
const FAILED = hex('fd 0200 0000 0000000000000000');

/** Answers each login with that error, until the test ends. */
export async function refuseLogins(t, number, message) {
  const head = hex('aa 0000 00000000 01 0e 0000');
  const error = Buffer.concat([head, Buffer.from(message, 'utf16le'), hex('00 00 01000000')]);
  error.writeUInt16LE(error.length - 3, 1);
  error.writeUInt32LE(number, 3);
  error.writeUInt16LE(message.length, 9);

  const server = await listen(
    createServer((socket) =>
      onMessages(
        socket,
        (start) => start.readUInt16BE(2),
        (packet) => {
          const tokens = packet[0] === PRELOGIN ? [OPTIONS] : [error, FAILED];
          const reply = Buffer.concat([Buffer.from([REPLY, 1, 0, 0, 0, 0, 1, 0]), ...tokens]);
          reply.writeUInt16BE(reply.length, 2);
          socket.write(reply);
        },
      ),
    ),
  );
  t.after(server.stop);
  return server;
}
