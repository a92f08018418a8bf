import { fork } from 'node:child_process';
import { once } from 'node:events';

const MEMBER = new URL('fleet-member.mjs', import.meta.url);

/** Starts four processes that call the API. Gives the function that stops them for their reports. */
export async function startFleet(t, { url, ...settings }) {
  const members = [0, 1, 2, 3].map((index) =>
    fork(MEMBER, [JSON.stringify({ url: `${url}/${index}`, ...settings })]),
  );
  t.after(() => members.forEach((member) => member.kill()));

  const hearAll = () =>
    Promise.all(
      members.map(async (member) => {
        const [message] = await once(member, 'message', { signal: AbortSignal.timeout(20_000) });
        return message;
      }),
    );
  await hearAll();
  for (const member of members) member.send('start');
  return () => {
    for (const member of members) member.send('stop');
    return hearAll();
  };
}
