/** Reads a streamed result to its end. Gives its `text`, and its `modelId` or first `error`. */
export async function read(result, onText) {
  const seen = { text: '' };
  try {
    for await (const part of result.fullStream) {
      if (part.type === 'text-delta') seen.text += part.text;
      if (part.type === 'text-delta' && part.text) onText?.();
      if (part.type === 'error') seen.error ??= part.error;
    }
    if (!seen.error) seen.modelId = (await result.response).modelId;
  } catch (error) {
    seen.error ??= error;
  }
  return seen;
}

/** Starts `streamText`, whose errors are otherwise printed. */
export const start = (ai, options) => ai.streamText({ prompt: 'Hi', onError() {}, ...options });

export const stream = (ai, options) => read(start(ai, options));

/** Calls `generateText`, and gives what `read` gives. */
export const generate = (ai, options) =>
  ai.generateText({ prompt: 'Hi', ...options }).then(
    ({ text, response }) => ({ text, modelId: response.modelId }),
    (error) => ({ text: '', error }),
  );

export const CALLS = Object.entries({ generateText: generate, streamText: stream });
