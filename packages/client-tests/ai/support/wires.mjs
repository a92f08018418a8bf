// Each provider's wire format. A stream is `opening`, then `text` or `toolCall` events, then `ending`.

const data = (body) => `data: ${JSON.stringify(body)}\n\n`;
const event = (type, fields) => `event: ${type}\n${data({ type, ...fields })}`;

/** The input of every tool call. The tool is always `pay`. */
export const ORDER = { order: 'A7' };
const input = JSON.stringify(ORDER);
/** The tokens that every answer reports. */
const [IN, OUT] = [11, 4];
const tokens = { input_tokens: IN, output_tokens: OUT };

const openaiError = (type, code, message) => ({ error: { message, type, param: null, code } });
const openaiErrors = {
  overloaded: [503, openaiError('server_error', null, 'Overloaded')],
  badRequest: [400, openaiError('invalid_request_error', null, 'Bad prompt')],
  rateLimit: (seconds) => [
    429,
    openaiError('tokens', 'rate_limit_exceeded', 'Rate limit reached'),
    { 'retry-after': `${seconds}` },
  ],
  noCredit: Object.fromEntries(
    ['insufficient_quota', 'credit_balance_exhausted', 'project_spend_limit_exceeded', null].map(
      (code) => [
        code ?? 'insufficient_quota with no code',
        [429, openaiError('insufficient_quota', code, 'You exceeded your current quota')],
      ],
    ),
  ),
};

const message = { type: 'message', id: 'msg_1', role: 'assistant' };
const functionCall = { type: 'function_call', id: 'fc_1', call_id: 'call_1', name: 'pay' };
const finishedCall = { ...functionCall, arguments: input, status: 'completed' };
const responseOf = (model, more) => ({ id: 'resp_1', created_at: 1, model, ...more });

const responses = {
  name: 'OpenAI responses',
  modelId: 'gpt-5',
  ...openaiErrors,
  whole: (model, text) =>
    responseOf(model, {
      output: [
        text === undefined
          ? finishedCall
          : { ...message, content: [{ type: 'output_text', text, annotations: [] }] },
      ],
      usage: tokens,
    }),
  opening: (model) =>
    event('response.created', { response: responseOf(model) }) +
    event('response.output_item.added', { output_index: 0, item: message }),
  text: (delta) =>
    event('response.output_text.delta', { item_id: message.id, output_index: 0, delta }),
  toolCall:
    event('response.output_item.added', {
      output_index: 1,
      item: { ...functionCall, arguments: '' },
    }) + event('response.output_item.done', { output_index: 1, item: finishedCall }),
  ending: () =>
    event('response.output_item.done', { output_index: 0, item: message }) +
    event('response.completed', { response: { usage: tokens } }),
  filtered: event('response.incomplete', {
    response: { incomplete_details: { reason: 'content_filter' }, usage: tokens },
  }),
  noCreditEvent: event('error', {
    sequence_number: 2,
    ...openaiErrors.noCredit.insufficient_quota[1],
  }),
  errorEvent: event('error', {
    sequence_number: 2,
    ...openaiError('server_error', 'server_error', 'Overloaded'),
  }),
};

const chatCall = { id: 'call_1', type: 'function', function: { name: 'pay', arguments: input } };
const chatUsage = { prompt_tokens: IN, completion_tokens: OUT };
const chatChunk = (choice, more) =>
  data({ choices: [{ index: 0, delta: {}, ...choice }], ...more });
const chatEnd = (finish_reason) =>
  `${chatChunk({ finish_reason })}${data({ choices: [], usage: chatUsage })}data: [DONE]\n\n`;

const chat = {
  name: 'OpenAI chat',
  modelId: 'gpt-4o',
  ...openaiErrors,
  whole: (model, content) => ({
    model,
    choices: [
      content === undefined
        ? { index: 0, message: { tool_calls: [chatCall] }, finish_reason: 'tool_calls' }
        : { index: 0, message: { content }, finish_reason: 'stop' },
    ],
    usage: chatUsage,
  }),
  opening: (model) => chatChunk({ delta: { role: 'assistant', content: '' } }, { id: 'c1', model }),
  text: (content) => chatChunk({ delta: { content } }),
  toolCall: chatChunk({ delta: { tool_calls: [{ index: 0, ...chatCall }] } }),
  ending: (calledTool) => chatEnd(calledTool ? 'tool_calls' : 'stop'),
  filtered: chatEnd('content_filter'),
  errorEvent: data(openaiError('server_error', null, 'Overloaded')),
};

const anthropicError = (type, message, more) => ({
  type: 'error',
  error: { type, message, ...more },
});
const toolUse = { type: 'tool_use', id: 'toolu_1', name: 'pay' };
const messageEnd = (stop_reason) =>
  event('content_block_stop', { index: 0 }) +
  event('message_delta', { delta: { stop_reason }, usage: { output_tokens: OUT } }) +
  event('message_stop');

const anthropic = {
  name: 'Anthropic',
  modelId: 'claude-sonnet-4-5',
  overloaded: [529, anthropicError('overloaded_error', 'Overloaded')],
  badRequest: [400, anthropicError('invalid_request_error', 'Bad prompt')],
  rateLimit: (seconds) => [
    429,
    anthropicError('rate_limit_error', 'Rate limit reached'),
    { 'retry-after': `${seconds}` },
  ],
  noCredit: {
    'a low credit balance': [
      400,
      anthropicError('invalid_request_error', 'Your credit balance is too low to access the API'),
    ],
    billing_error: [402, anthropicError('billing_error', 'Payment required')],
    enforced_spend_limit_reached: [
      429,
      anthropicError('rate_limit_error', 'You have reached your spend limit', {
        details: { error_code: 'enforced_spend_limit_reached' },
      }),
    ],
  },
  whole: (model, text) => ({
    ...message,
    model,
    content: [text === undefined ? { ...toolUse, input: ORDER } : { type: 'text', text }],
    stop_reason: text === undefined ? 'tool_use' : 'end_turn',
    usage: tokens,
  }),
  opening: (model) =>
    event('message_start', { message: { ...message, model, usage: { input_tokens: IN } } }) +
    event('content_block_start', { index: 0, content_block: { type: 'text', text: '' } }) +
    event('ping'),
  text: (text) => event('content_block_delta', { index: 0, delta: { type: 'text_delta', text } }),
  toolCall:
    event('content_block_start', { index: 1, content_block: { ...toolUse, input: {} } }) +
    event('content_block_delta', {
      index: 1,
      delta: { type: 'input_json_delta', partial_json: input },
    }) +
    event('content_block_stop', { index: 1 }),
  ending: (calledTool) => messageEnd(calledTool ? 'tool_use' : 'end_turn'),
  filtered: messageEnd('refusal'),
  errorEvent: event('error', anthropicError('overloaded_error', 'Overloaded')),
};

const googleError = (code, status, message, details) => [
  code,
  { error: { code, message, status, details } },
];
const unavailable = googleError(503, 'UNAVAILABLE', 'Overloaded');
const candidate = (part, more) => ({
  candidates: [{ content: { role: 'model', parts: [part] }, ...more }],
  usageMetadata: { promptTokenCount: IN, candidatesTokenCount: OUT },
});
const googleCall = { functionCall: { name: 'pay', args: ORDER } };

const google = {
  name: 'Google',
  modelId: 'gemini-2.5-flash',
  overloaded: unavailable,
  badRequest: googleError(400, 'INVALID_ARGUMENT', 'Bad prompt'),
  rateLimit: (seconds) =>
    googleError(429, 'RESOURCE_EXHAUSTED', 'You exceeded your current quota', [
      { '@type': 'type.googleapis.com/google.rpc.RetryInfo', retryDelay: `${seconds}s` },
    ]),
  noCredit: {
    BILLING_DISABLED: googleError(403, 'PERMISSION_DENIED', 'This API method requires billing', [
      { '@type': 'type.googleapis.com/google.rpc.ErrorInfo', reason: 'BILLING_DISABLED' },
    ]),
  },
  whole: (modelVersion, text) => ({
    ...candidate(text === undefined ? googleCall : { text }, { finishReason: 'STOP' }),
    modelVersion,
  }),
  opening: (modelVersion) => data({ ...candidate({ text: '' }), modelVersion }),
  text: (text) => data(candidate({ text })),
  toolCall: data(candidate(googleCall)),
  ending: () => data(candidate({ text: '' }, { finishReason: 'STOP' })),
  filtered: data({ candidates: [{ finishReason: 'SAFETY' }] }),
  errorEvent: data(unavailable[1]),
};

export const WIRES = { responses, chat, anthropic, google };
