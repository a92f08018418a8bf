import { retryingModel } from '@retrykit/ai';
import { generateText } from 'ai';
import { MockLanguageModelV3 } from 'ai/test';

export async function run(): Promise<string> {
  const main = new MockLanguageModelV3({ doGenerate: () => Promise.reject({ statusCode: 503 }) });
  const backup = new MockLanguageModelV3({
    modelId: 'backup',
    doGenerate: {
      content: [{ type: 'text', text: 'tea' }],
      finishReason: { unified: 'stop', raw: 'stop' },
      usage: {
        inputTokens: { total: 1, noCache: 1, cacheRead: 0, cacheWrite: 0 },
        outputTokens: { total: 1, text: 1, reasoning: 0 },
      },
      warnings: [],
    },
  });
  const model = retryingModel([main, backup], { cost: ({ prompt }) => prompt.length });
  const { text, response } = await generateText({ model, prompt: 'Name a drink.' });
  return `${text} ${response.modelId}`;
}
