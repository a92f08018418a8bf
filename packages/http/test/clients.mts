// Compiled, never run: a retrying fetch fits where real clients ask for a fetch.

import { createRetryingFetch } from '@retrykit/http';
import ky from 'ky';
import OpenAI from 'openai';

const retrying = createRetryingFetch({ fetch });

export const asFetch: typeof fetch = retrying;
export const api = ky.create({ fetch: retrying, retry: 0 });
export const openai = new OpenAI({ fetch: retrying, maxRetries: 0 });
