export const USAGE = { inputTokens: { total: 3 }, outputTokens: { total: 5 } };

export const answer = () => ({
  content: [{ type: 'text', text: 'tea' }],
  finishReason: { unified: 'stop', raw: 'stop' },
  usage: USAGE,
  warnings: [],
});

/** A model whose calls get these replies in turn, the last one for ever. It notes its `calls`. */
export function modelOf(modelId, ...replies) {
  const calls = [];
  const reply = async (call) => replies[Math.min(calls.push(call), replies.length) - 1](call);
  const names = { specificationVersion: 'v3', provider: 'mock', modelId };
  return { ...names, supportedUrls: {}, doGenerate: reply, doStream: reply, calls };
}
