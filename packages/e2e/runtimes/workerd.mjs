// Sets up Cloudflare's workerd, and sends worker.mjs requests that share its guards.

import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { get } from 'node:http';
import { json } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { buildSync } from 'esbuild';

export const ON_WORKERD = {
  sync: 'Blocking the thread for a retry failed',
  threeAtOnce: 'ok',
  rate: 'ok',
  leavesQueue: 'ok',
  leavesFullQueue: 'ok',
  leavesStoreRequest: 'ok',
  leavesUnderWaitUntil: 'ok',
};

/** Writes the Worker into the folder, and gives workerd's arguments. It can reach only `url`. */
export function configureWorkerd(folder, url) {
  buildSync({
    entryPoints: [fileURLToPath(new URL('worker.mjs', import.meta.url))],
    outfile: `${folder}/worker.js`,
    bundle: true,
    format: 'esm',
    external: ['node:async_hooks'],
  });
  const config = `
    using Workerd = import "/workerd/workerd.capnp";
    const config :Workerd.Config = (
      services = [
        (name = "server", external = (address = "${new URL(url).host}", http = ())),
        (name = "main", worker = (
          modules = [(name = "worker.js", esModule = embed "worker.js")],
          compatibilityDate = "2025-01-01",
          compatibilityFlags = ["nodejs_als", "enable_weak_ref"],
          bindings = [(name = "SERVER", text = "${url}")],
          globalOutbound = "server",
        )),
      ],
      sockets = [(name = "http", address = "127.0.0.1:0", http = (), service = "main")],
    );`;
  writeFileSync(`${folder}/config.capnp`, config);
  return ['serve', `${folder}/config.capnp`, '--control-fd=3'];
}

/** Runs the smoke script and the checks of shared guards, and returns what each gave. */
export async function askWorkerd(child) {
  const [listening] = await once(child.stdio[3], 'data', { signal: AbortSignal.timeout(20_000) });
  const origin = `http://127.0.0.1:${JSON.parse(listening).port}`;

  function send(path, query) {
    const options = { agent: false, signal: AbortSignal.timeout(20_000) };
    return get(`${origin}${path}?${new URLSearchParams(query)}`, options);
  }
  async function ask(path, query) {
    const [response] = await once(send(path, query), 'response');
    return json(response);
  }
  const work = (guard, millis = 0) => ask('/work', { guard, millis });
  const stateOf = (id) => ask('/state', { id });

  /** Resolves once the Worker has the request. */
  async function begin(query) {
    const id = crypto.randomUUID();
    const request = send('/work', { ...query, id }).on('error', () => {});
    while (!(await stateOf(id))) await sleep(5);
    // After an orderly close, workerd would let the request run on.
    return { id, leave: () => request.socket.resetAndDestroy() };
  }

  async function leaveQueue(guard) {
    await begin({ guard, millis: 1000 });
    const waiter = await begin({ guard });
    waiter.leave();
    // A waiter counts as gone after two seconds of silence.
    await sleep(2500);
    if ((await stateOf(waiter.id)) === 'done') return 'the waiter was not cancelled';
    return verdict([await work(guard)]);
  }

  const checks = {
    async threeAtOnce() {
      const runs = await Promise.all([1, 2, 3].map(() => work('slot', 100)));
      runs.push(await work('slot'));
      return verdict(runs, (run, index, all) => index < 1 || run.start >= all[index - 1].end);
    },
    async rate() {
      const runs = await Promise.all([1, 2, 3, 4, 5, 6].map(() => work('rate')));
      return verdict(
        runs,
        (run, index, all) => index < 2 || run.start - all[index - 2].start >= 295,
      );
    },
    leavesQueue: () => leaveQueue('slot'),
    leavesFullQueue: () => leaveQueue('shortQueue'),
    async leavesStoreRequest() {
      const first = await begin({ guard: 'store' });
      // It asks the store at its first poll.
      await sleep(50);
      first.leave();
      return verdict([await work('store')]);
    },
    async leavesUnderWaitUntil() {
      (await begin({ guard: 'slot', millis: 300, waitUntil: true })).leave();
      return verdict([await work('slot')]);
    },
  };

  const results = await ask('/smoke');
  for (const [name, check] of Object.entries(checks)) results[name] = await check().catch(String);
  return results;
}

/** 'ok' if all the work ran and, in order of starting, each run passes. Otherwise the runs. */
function verdict(runs, passes = () => true) {
  const hasRun = runs.every((run) => run.start);
  return hasRun && runs.sort((a, b) => a.start - b.start).every(passes) ? 'ok' : runs;
}
