// Bun and Deno resend a request whose pooled connection dies. If the server has applied it and gone
// away, the error is that of the refused resend, which must not pass for safe to repeat.

import { isSafeToRepeat, isTransient } from '@retrykit/core';
import { smoke as smokeWithScope } from './smoke-with-scope.mjs';

const read = async (...request) => (await fetch(...request)).text();

async function verdictOn(url, path, init) {
  const server = await read(`${url}fragile`);
  await read(`${server}first`);
  // A connection takes a moment to get back to the pool.
  await new Promise((resolve) => setTimeout(resolve, 50));
  try {
    return await read(server + path, init);
  } catch (error) {
    if (isSafeToRepeat(error)) return `safe: ${error}`;
    return isTransient(error) ? 'transient' : `neither: ${error}`;
  }
}

export async function smoke(url) {
  return {
    ...(await smokeWithScope(url)),
    lostPost: await verdictOn(url, 'orders', { method: 'POST', body: 'tea' }),
    lostPut: await verdictOn(url, 'orders', { method: 'PUT', body: 'tea' }),
    lostDelete: await verdictOn(url, 'orders', { method: 'DELETE' }),
    cutBody: await verdictOn(url, 'cut'),
  };
}
