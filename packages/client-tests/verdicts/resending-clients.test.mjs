// These clients resend by themselves, so a refusal may follow a request that had its effect.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import * as azure from '@azure/core-rest-pipeline';
import { LogLevel, WebClient } from '@slack/web-api';
import Stripe from 'stripe';
import { json, serve } from '../support/http-server.mjs';
import { assertFailure } from '../support/shape.mjs';
import { NEITHER, TRANSIENT } from '../support/verdict.mjs';

const clients = {
  'Stripe v2'(url) {
    const { hostname: host, port } = new URL(url);
    const settings = { host, port, protocol: 'http', telemetry: false, maxNetworkRetries: 0 };
    return new Stripe('dummy', settings).v2.billing.meterEvents.create({ event_name: 'sale' });
  },

  async 'Azure pipeline'(url, { retries = 0 }) {
    const retryOptions = { maxRetries: retries, retryDelayInMs: 1 };
    const pipeline = azure.createPipelineFromOptions({ retryOptions });
    pipeline.removePolicy({ name: azure.proxyPolicyName });
    const options = { url, method: 'POST', body: '{}', allowInsecureConnection: true };
    const request = azure.createPipelineRequest(options);
    const response = await pipeline.sendRequest(azure.createDefaultHttpClient(), request);
    // The pipeline returns any response, and the SDK on top of it throws.
    throw new azure.RestError('Failed', { statusCode: response.status, request, response });
  },

  Slack(slackApiUrl, { retries = 0, ...options }) {
    const retryConfig = { retries, minTimeout: 1 };
    const settings = { slackApiUrl, retryConfig, logLevel: LogLevel.ERROR, ...options };
    return new WebClient('dummy', settings).chat.postMessage({ channel: 'C1', text: 'Hi' });
  },
};

const reset = ({ socket }) => socket.resetAndDestroy();
/** Takes the request and goes down, so that the next connection is refused. */
const crash = Symbol('crash');
const limited = (seconds) => json(429, {}, { 'retry-after': seconds });
const stripe = (status, type, headers) =>
  json(status, { error: { type, message: 'Failed' } }, headers);
const slack = (error, headers) => json(200, { ok: false, error }, headers);
const platformError = { code: 'slack_webapi_platform_error' };

// The server gives each of `answers` once.
const failures = {
  'Stripe v2': {
    'a rate limit after the resend that cannot be turned off': {
      answers: [reset, stripe(429, 'rate_limit', { 'retry-after': '2' })],
      shape: { type: 'RateLimitError', rawType: 'rate_limit', statusCode: 429 },
      verdict: TRANSIENT,
      retryAfter: 2000,
    },
    'a 429 of another type after the resend': {
      answers: [reset, stripe(429, 'quota_exceeded')],
      shape: { type: 'QuotaExceededError', statusCode: 429 },
      verdict: TRANSIENT,
    },
    'a rate limit that says not to retry': {
      answers: [stripe(429, 'rate_limit', { 'stripe-should-retry': 'false' })],
      shape: { type: 'RateLimitError' },
      verdict: NEITHER,
    },
    'insufficient funds': {
      answers: [stripe(400, 'insufficient_funds')],
      shape: { type: 'InsufficientFundsError' },
      verdict: NEITHER,
    },
  },
  'Azure pipeline': {
    'refused after its own retry': {
      answers: [crash],
      options: { retries: 1 },
      shape: { name: 'RestError', code: 'ECONNREFUSED' },
      verdict: TRANSIENT,
      matchers: ['ECONNREFUSED'],
    },
    'a 429 after its own retry': {
      answers: [reset, json(429, {}, { 'x-ms-retry-after-ms': '250' })],
      options: { retries: 1 },
      shape: { name: 'RestError', statusCode: 429 },
      verdict: TRANSIENT,
      retryAfter: 250,
    },
    reset: {
      answers: [reset],
      shape: { name: 'RestError', code: 'ECONNRESET' },
      verdict: TRANSIENT,
    },
    'not found': { answers: [json(404)], shape: { statusCode: 404 }, verdict: NEITHER },
  },
  Slack: {
    'refused after its own retry': {
      answers: [crash],
      options: { retries: 1 },
      shape: (error) =>
        error.code === 'slack_webapi_request_error' && error.cause.cause.code === 'ECONNREFUSED',
      verdict: TRANSIENT,
      matchers: ['ECONNREFUSED'],
    },
    'a rejected rate limit after its own retry': {
      answers: [reset, limited('7')],
      options: { retries: 1, rejectRateLimitedCalls: true },
      shape: { code: 'slack_webapi_rate_limited_error', retryAfter: 7 },
      verdict: TRANSIENT,
      retryAfter: 7000,
    },
    'a rate limit that the client has already waited out gives no hint': {
      answers: [limited('0')],
      shape: { code: 'slack_webapi_request_error', message: /A rate limit was exceeded/ },
      verdict: TRANSIENT,
    },
    'a 429 without Retry-After': {
      answers: [json(429)],
      shape: { message: /^Retry header did not contain a valid timeout/ },
      verdict: TRANSIENT,
    },
    'a rate limit in the body of a 200': {
      answers: [slack('ratelimited', { 'retry-after': '3' })],
      shape: platformError,
      verdict: TRANSIENT,
      retryAfter: 3000,
    },
    'an outage in the body of a 200': {
      answers: [slack('service_unavailable')],
      shape: platformError,
      verdict: TRANSIENT,
    },
    'a 503': {
      answers: [json(503)],
      shape: { code: 'slack_webapi_http_error', statusCode: 503 },
      verdict: TRANSIENT,
    },
    'an unknown channel': {
      answers: [slack('channel_not_found')],
      shape: platformError,
      verdict: NEITHER,
    },
    'a request that fails for an unknown reason': {
      answers: [],
      options: { fetch: () => Promise.reject(new Error('A bug')) },
      shape: { code: 'slack_webapi_request_error' },
      verdict: NEITHER,
    },
  },
};

for (const [client, call] of Object.entries(clients)) {
  for (const [failure, row] of Object.entries(failures[client])) {
    test(`${client}: ${failure}`, async (t) => {
      const { answers, options = {} } = row;
      const server = await serve(
        t,
        ...answers.map((answer) => (answer === crash ? () => server.stop() : answer)),
      );

      const result = call(server.url, options);

      await result.catch(() => {});
      assert.equal(server.requests, answers.length);
      await assertFailure(result, row);
    });
  }
}
