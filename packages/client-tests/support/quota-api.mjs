import { createServer } from 'node:http';
import { listen } from './loopback.mjs';

/** Ways to enforce a quota a second. Each makes a function that takes a point, if there is one. */
export const ENFORCERS = {
  'fixed window'(quota) {
    let [second, used] = [0, 0];
    return (now) => {
      if (Math.floor(now / 1000) > second) [second, used] = [Math.floor(now / 1000), 0];
      return ++used <= quota;
    };
  },
  'sliding window'(quota) {
    const served = [];
    return (now) => {
      if (now - served.at(-quota) < 1000) return false;
      served.push(now);
      return true;
    };
  },
  'token bucket'(quota) {
    let [tokens, filledAt] = [quota, 0];
    return (now) => {
      tokens = Math.min(quota, tokens + ((now - filledAt) * quota) / 1000);
      filledAt = now;
      if (tokens < 1) return false;
      tokens--;
      return true;
    };
  },
};

/** Serves until the test ends. `refuse` gives the seconds of a 429's Retry-After, or 0 to serve. */
export async function quotaApi(t, refuse) {
  const log = [];
  const server = await listen(
    createServer((request, response) => {
      const at = performance.now();
      const [, member, call] = request.url.split('/');
      const seconds = refuse(at);
      log.push({ at, member, call, isRefused: seconds > 0 });
      if (seconds > 0) response.writeHead(429, { 'retry-after': seconds }).end();
      else response.writeHead(204).end();
    }),
  );
  t.after(server.stop);
  return { url: server.url, log };
}
