// One request through each client, with its own retries off. Each takes `timeout` in ms and `signal`.

import { createOpenAI } from '@ai-sdk/openai';
import Anthropic from '@anthropic-ai/sdk';
import { PutObjectCommand, S3Client } from '@aws-sdk/client-s3';
import { generateText } from 'ai';
import axios from 'axios';
import got from 'got';
import ky from 'ky';
import { ofetch } from 'ofetch';
import OpenAI from 'openai';

const prompt = { model: 'test', max_tokens: 1, messages: [{ role: 'user', content: 'Hi' }] };

export const httpClients = {
  async fetch(url, { timeout, signal = timeout && AbortSignal.timeout(timeout) } = {}) {
    const response = await fetch(url, { method: 'POST', signal });
    // Fetch throws for no status, so this part is the caller's.
    if (!response.ok) throw Object.assign(new Error(`HTTP ${response.status}`), { response });
  },

  axios: (url, options) => axios.post(url, {}, { ...options, proxy: false }),

  // Each of these three gets a method that it would retry by default.
  got: (url, { timeout, signal } = {}) =>
    got.put(url, { retry: { limit: 0 }, timeout: { request: timeout }, signal }),
  ky: (url, options) => ky.put(url, { retry: 0, ...options }),
  ofetch: (url, options) => ofetch(url, { retry: 0, ...options }),

  openai(baseURL, options) {
    const client = new OpenAI({ baseURL, apiKey: 'dummy', maxRetries: 0 });
    return client.chat.completions.create(prompt, options);
  },

  Anthropic(baseURL, options) {
    const client = new Anthropic({ baseURL, apiKey: 'dummy', authToken: null, maxRetries: 0 });
    return client.messages.create(prompt, options);
  },

  ai(baseURL, { timeout, signal } = {}) {
    const model = createOpenAI({ baseURL, apiKey: 'dummy' })('test');
    return generateText({ model, prompt: 'Hi', maxRetries: 0, timeout, abortSignal: signal });
  },

  S3(endpoint, { timeout, signal } = {}) {
    const client = new S3Client({
      endpoint,
      forcePathStyle: true,
      region: 'us-east-1',
      defaultsMode: 'legacy',
      credentials: { accessKeyId: 'dummy', secretAccessKey: 'dummy' },
      maxAttempts: 1,
      requestHandler: { requestTimeout: timeout, throwOnRequestTimeout: true },
    });
    const command = new PutObjectCommand({ Bucket: 'bucket', Key: 'key', Body: 'text' });
    return client.send(command, { abortSignal: signal });
  },
};

/** An error response in the format that `client` expects. Only S3 reads `code`. */
export function errorResponse(client, status, code, headers = {}) {
  const [type, body] =
    client === 'S3'
      ? ['application/xml', `<Error><Code>${code}</Code><Message>Failed</Message></Error>`]
      : ['application/json', '{"error":{"message":"Failed"}}'];
  return (response) => response.writeHead(status, { 'content-type': type, ...headers }).end(body);
}
