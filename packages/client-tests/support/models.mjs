/** The openai and Anthropic SDKs read their address and key from the environment when created. */
export function pointModelsAt(url) {
  for (const name of Object.keys(process.env)) {
    if (/^(OPENAI|ANTHROPIC)_/.test(name)) delete process.env[name];
  }
  Object.assign(process.env, {
    OPENAI_BASE_URL: url,
    OPENAI_API_KEY: 'dummy',
    ANTHROPIC_BASE_URL: url,
    ANTHROPIC_API_KEY: 'dummy',
  });
}
