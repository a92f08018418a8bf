import { createServer } from 'node:net';
import { createInterface } from 'node:readline';
import { test } from 'node:test';
import { Kafka, logLevel } from 'kafkajs';
import { createTransport } from 'nodemailer';
import { freePort, host, listen } from '../support/loopback.mjs';
import { assertVerdict, NEITHER, rejectionOf, SAFE, TRANSIENT } from '../support/verdict.mjs';

async function serve(t, onConnection) {
  const server = await listen(createServer((socket) => onConnection(socket.on('error', () => {}))));
  t.after(server.stop);
  return server.port;
}

/** An SMTP server that accepts all but the line that starts with `step`. */
const smtp = (step, answer) => (socket) => {
  socket.write('220 Ready\r\n');
  let isInBody = false;
  createInterface(socket)
    .on('error', () => {})
    .on('line', (line) => {
      if (line.startsWith(step)) return answer(socket);
      if (isInBody) return;
      isInBody = line === 'DATA';
      socket.write(isInBody ? '354 Go on\r\n' : '250 OK\r\n');
    });
};
const say = (code) => (socket) => socket.write(`${code} Failed\r\n`);

// The failure, the server, the verdict, and then the matchers that find it.
const failures = {
  nodemailer: [
    ['greylisting', smtp('RCPT', say(450)), TRANSIENT],
    ['a 451 after the body', smtp('.', say(451)), TRANSIENT],
    ['a 421 as greeting', say(421), TRANSIENT],
    ['an unknown recipient', smtp('RCPT', say(550)), NEITHER],
    ['a reset after the body', smtp('.', (socket) => socket.resetAndDestroy()), TRANSIENT],
    ['closed after the body', smtp('.', (socket) => socket.destroy()), TRANSIENT],
    ['refused', undefined, SAFE],
  ],
  kafkajs: [
    ['closed', (socket) => socket.once('data', () => socket.destroy()), TRANSIENT],
    ['refused', undefined, TRANSIENT, 'KafkaJSConnectionError'],
  ],
};

const clients = {
  nodemailer: (port) =>
    createTransport({ host, port, name: 'localhost' }).sendMail({
      from: 'a@localhost',
      to: 'b@localhost',
      text: 'Hi',
    }),
  kafkajs(port) {
    const retry = { retries: 1, initialRetryTime: 1 };
    return new Kafka({ brokers: [`${host}:${port}`], retry, logLevel: logLevel.NOTHING })
      .producer()
      .connect();
  },
};

for (const [client, call] of Object.entries(clients)) {
  for (const [failure, server, verdict, ...matchers] of failures[client]) {
    test(`${client}: ${failure}`, async (t) => {
      const port = server ? await serve(t, server) : await freePort();
      await assertVerdict(await rejectionOf(call(port)), { verdict, matchers });
    });
  }
}
