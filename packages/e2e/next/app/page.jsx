import { createRetryingFetch } from '@retrykit/http';
import ky from 'ky';

const fetches = {
  plain: (...request) => fetch(...request),
  retrying: createRetryingFetch({ initialInterval: 1 }),
};

const forms = {
  URL: (fetch, url) => fetch(url),
  Request: (fetch, url) => fetch(new Request(url)),
  ky: (fetch, url) => ky(url, { fetch, retry: 0, throwHttpErrors: false }),
};

/** Sends the same GET `times` times in one render, and shows the answers. */
export default async function Page({ searchParams }) {
  const { through, form, path, times } = await searchParams;
  const answers = [];
  while (answers.length < Number(times)) {
    const response = await forms[form](fetches[through], `${process.env.API_URL}/${path}`);
    answers.push(await response.text());
  }
  return <output>{answers.join()}</output>;
}
