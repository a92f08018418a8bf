import { once } from 'node:events';
import { connect, createServer } from 'node:net';

/** A TCP proxy that notes each request line, and loses the next `drops` responses. */
export function useLossyProxy(targetPort) {
  const proxy = { url: '', drops: 0, requests: [] };
  const sockets = new Set();
  const server = createServer((client) => {
    const upstream = connect(targetPort, '127.0.0.1');
    const close = () => [client, upstream].forEach((socket) => socket.destroy());
    for (const socket of [client, upstream]) {
      sockets.add(socket.on('error', close).on('close', close));
    }
    client.on('data', (data) => {
      proxy.requests.push(...(data.toString().match(/^[A-Z]+ \S+(?= HTTP)/) ?? []));
      upstream.write(data);
    });
    upstream.on('data', (data) => {
      if (proxy.drops === 0) return client.write(data);
      proxy.drops--;
      close();
    });
  });

  beforeAll(async () => {
    await once(server.listen(0, '127.0.0.1'), 'listening');
    proxy.url = `http://127.0.0.1:${server.address().port}`;
  });
  beforeEach(() => void Object.assign(proxy, { drops: 0, requests: [] }));
  afterAll(() => {
    server.close();
    for (const socket of sockets) socket.destroy();
  });
  return proxy;
}
