// Compiled, never run: a retrying fetch fits where real clients ask for a fetch.

import { createRetryingFetch } from '@retrykit/http';
import ky from 'ky';
import OpenAI from 'openai';
import { fetch as undiciFetch } from 'undici';

const retrying = createRetryingFetch({ fetch });

export const asFetch: typeof fetch = retrying;
export const api = ky.create({ fetch: retrying, retry: 0 });
export const openai = new OpenAI({ fetch: retrying, maxRetries: 0 });

export const overUndici = createRetryingFetch({ fetch: undiciFetch });
export const overLambda = createRetryingFetch({ fetch: (input, init) => fetch(input, init) });
