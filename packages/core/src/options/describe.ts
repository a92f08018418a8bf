import { isPlainObject } from './objects.js';

const MAX_VALUE_LENGTH = 80;

/** Shows a value in a message, briefly and on one line. Never throws. */
export function describeValue(value: unknown): string {
  return toLine(MAX_VALUE_LENGTH, () => {
    if (typeof value === 'function') return `function ${value.name}`.trim();
    if (typeof value === 'string' || Array.isArray(value) || isPlainObject(value)) {
      return JSON.stringify(value, spellOut);
    }
    return String(value);
  });
}

/** Escapes line breaks and terminal control characters. */
export function escapeControls(text: string): string {
  return text.replace(/[\p{Cc}\u2028\u2029]/gu, (character) =>
    character === '\n' ? '\\n' : `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

/** Turns functions, `NaN` and `Infinity` into text, since JSON would show them as `null`. */
function spellOut(_key: string, value: unknown): unknown {
  if (typeof value === 'function') return describeValue(value);
  return typeof value === 'number' && !Number.isFinite(value) ? String(value) : value;
}

/** What `print` gives, cut to a length and escaped. Never throws. */
export function toLine(maxLength: number, print: () => string): string {
  try {
    const text = print();
    return escapeControls(text.length > maxLength ? `${text.slice(0, maxLength)}…` : text);
  } catch {
    return 'an unprintable value';
  }
}
