import type { Part } from './language-model.js';

/** The parts that hold nothing of the answer itself. */
const WITHOUT_CONTENT = /^(stream-start|response-metadata|raw|ping|(text|reasoning)-(start|end))$/;

/** What the SDK's providers put in place of a reason that never came. */
const NO_REASONS = ['other', 'error', 'interrupted'];

/** A stream that has ended without the provider's reason, as when a proxy cuts it short. */
export class IncompleteAnswerError extends Error {
  override readonly name = 'IncompleteAnswerError';
  /** `isTransient` goes by this. */
  readonly retryable = true;

  constructor() {
    super('The model’s stream ended with no finish reason');
  }
}

/** Whether the reader must be given this part, after which no other answer can follow. */
export function isContent({ type, kind, delta }: Part): boolean {
  return !WITHOUT_CONTENT.test(type) && kind !== 'anthropic.message_start' && delta !== '';
}

/** The failure that this part shows, if it shows one. */
export function failureIn({ type, error, finishReason }: Part): { error: unknown } | undefined {
  if (type === 'error') return { error };
  const lacksReason =
    finishReason && !finishReason.raw && NO_REASONS.includes(finishReason.unified);
  return lacksReason ? { error: new IncompleteAnswerError() } : undefined;
}
