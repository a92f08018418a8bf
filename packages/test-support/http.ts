import { once } from 'node:events';
import { createServer } from 'node:http';
import { createRetryingFetch } from '@retrykit/http';

export const fastFetch = (options?) => createRetryingFetch({ initialInterval: 1, ...options });

/** A fetch that gives these replies in turn, the last one for ever: a status, or a function. */
export function stubFetch(...replies) {
  const stub = async (input, init) => {
    const reply = replies[Math.min(stub.calls.length, replies.length - 1)];
    stub.calls.push({ input, init });
    stub.times.push(performance.now());
    return typeof reply === 'number' ? new Response(null, { status: reply }) : reply(input, init);
  };
  stub.calls = [];
  stub.times = [];
  return stub;
}

const behaviours = {
  reset: (response) => response.socket.destroy(),
  hang: () => {},
  cut: (response) => {
    response.writeHead(200, { 'content-length': 100 });
    response.write('half', () => response.socket.destroy());
  },
};

const servers = [];

afterEach(() => {
  for (const server of servers.splice(0)) server.close().closeAllConnections();
});

/** Starts a loopback server for the present test, and tracks its open sockets. */
export async function listen(handler) {
  const server = createServer(handler);
  const sockets = new Set();
  server.on('connection', (socket) => {
    sockets.add(socket);
    socket.on('close', () => sockets.delete(socket));
  });
  servers.push(server);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return { server, sockets, url: `http://127.0.0.1:${server.address().port}/` };
}

/**
 * Reads each request whole, then gives these replies in turn, the last one for ever: a status, the
 * name of a behaviour, or a function.
 */
export async function serve(...replies) {
  const requests = [];
  const started = await listen((request, response) => {
    const chunks = [];
    request.on('data', (chunk) => chunks.push(chunk));
    request.on('end', () => {
      const reply = replies[Math.min(requests.length, replies.length - 1)];
      const { method, url, headers } = request;
      requests.push({ method, url, headers, body: Buffer.concat(chunks).toString('latin1') });
      if (typeof reply === 'number') response.writeHead(reply).end(reply < 300 ? 'ok' : 'busy');
      else (behaviours[reply] ?? reply)(response, request);
    });
  });
  return { ...started, requests };
}

export function streamOf(...parts) {
  const source = { cancelled: false };
  source.stream = new ReadableStream(
    {
      async pull(controller) {
        if (parts.length === 0) return controller.close();
        const part = await parts.shift();
        if (part instanceof Error) throw part;
        controller.enqueue(Buffer.from(part));
      },
      cancel: () => void (source.cancelled = true),
    },
    { highWaterMark: 0 },
  );
  return source;
}
