import { createServer } from 'node:http';
import { listen } from './loopback.mjs';

/** Serves until the test ends. Request n gets answer n, or the last one. Counts `requests`. */
export async function serve(t, ...answers) {
  const server = await listen(
    createServer((request, response) => {
      const answer = answers[server.requests++] ?? answers.at(-1);
      request.resume().on('end', () => answer(response));
    }),
  );
  t.after(server.stop);
  return Object.assign(server, { requests: 0 });
}

export function json(status, body = {}, headers = {}) {
  return (response) =>
    response
      .writeHead(status, { 'content-type': 'application/json', ...headers })
      .end(JSON.stringify(body));
}
