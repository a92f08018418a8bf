import { createRetryingFetch, defaultShouldRetry } from '@retrykit/http';

const MIB = 2 ** 20;

/** Peak resident MiB while 1 GiB is uploaded or offered as the body of a 503, or 200 MB is posted. */
export async function transfer(
  client: 'plain' | 'retrying',
  kind: 'upload' | 'upload, no redirects' | 'error body' | 'unkeyed POST',
  url: string,
): Promise<number> {
  // A custom rule makes the retrying fetch read the start of each error body.
  const retrying = createRetryingFetch({
    initialInterval: 1,
    shouldRetry: (failure) => defaultShouldRetry(failure),
  });
  const send = client === 'plain' ? fetch : retrying;
  if (kind === 'error body') {
    await (await send(`${url}flood`)).body?.cancel();
  } else if (kind === 'unkeyed POST') {
    // Filled, since untouched memory is not resident.
    await (await send(url, { method: 'POST', body: Buffer.alloc(200e6, 1) })).text();
  } else {
    let left = 1024 * 16;
    const body = new ReadableStream({
      pull: (stream) =>
        left-- > 0 ? stream.enqueue(new Uint8Array(MIB / 16).fill(1)) : stream.close(),
    });
    // Node's fetch itself keeps a whole upload in memory, unless told that no redirect will follow.
    const redirects = kind === 'upload' ? {} : ({ redirect: 'error', window: null } as const);
    const init = { method: 'PUT', body, duplex: 'half', ...redirects } as const;
    await (await send(url, init)).text();
  }
  return process.resourceUsage().maxRSS / 1024;
}
