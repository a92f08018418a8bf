import { createServer } from 'node:http';
import { listen } from '../../support/loopback.mjs';

/**
 * A payment service that charges the card in the path, once for each idempotency key. Where
 * `losesAnswer(card)` says so, it cuts the connection after the card's first charge.
 */
export async function startPayments(t, losesAnswer) {
  const record = { requests: [], charges: [], lostAnswers: [] };
  const keys = new Set();
  const server = await listen(
    createServer({ keepAliveTimeout: 0 }, (request, response) => {
      const [card, key] = [request.url.slice(1), request.headers['idempotency-key']];
      const isFirst = !record.requests.includes(card);
      record.requests.push(card);
      if (!keys.has(key)) record.charges.push(card);
      if (key) keys.add(key);
      if (!isFirst || !losesAnswer(card)) return response.writeHead(204).end();
      record.lostAnswers.push(card);
      request.socket.destroy();
    }),
  );
  t.after(server.stop);
  return { url: server.url, ...record };
}
