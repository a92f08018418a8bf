// The smoke script, and downloads from another origin, whose encoding a browser hides.

import { createRetryingFetch } from '@retrykit/http';
import { smoke as smokeEverywhere } from './smoke.mjs';

const resumingFetch = createRetryingFetch({ resume: true, initialInterval: 1 });

/** Says how the body compares with its gzip, if `resume` gives what plain fetch gives. */
async function compareWithPlain(url) {
  const plain = await fetch(url);
  const { headers } = plain;
  if (!headers.has('etag') || headers.has('content-encoding')) return `saw ${[...headers.keys()]}`;
  const [expected, actual] = [await plain.text(), await (await resumingFetch(url)).text()];
  if (actual !== expected) return `${actual.length} characters for ${expected.length}`;
  return actual.length > Number(headers.get('content-length')) ? 'same, longer' : 'same, shorter';
}

export async function smoke(url) {
  const store = await (await fetch(`${url}gzip`)).text();
  return {
    ...(await smokeEverywhere(url)),
    resumeLongerThanGzip: await compareWithPlain(`${store}100000`).catch(String),
    resumeShorterThanGzip: await compareWithPlain(`${store}1`).catch(String),
  };
}
