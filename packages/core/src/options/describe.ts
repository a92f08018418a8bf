import { isObject, isPlainObject } from './objects.js';

const MAX_VALUE_LENGTH = 80;
const MAX_ERROR_LENGTH = 500;

// Kept beside the error, which must stay untouched, since outer runs describe it too.
const standIns = new WeakMap<object, string>();

/** Shows a value in a message, briefly and on one line. Never throws. */
export function describeValue(value: unknown): string {
  return toLine(MAX_VALUE_LENGTH, () => {
    if (typeof value === 'function') return `function ${value.name}`.trim();
    if (typeof value === 'string' || Array.isArray(value) || isPlainObject(value)) {
      return JSON.stringify(value, spellOutNonFinite);
    }
    return String(value);
  });
}

/** Shows any thrown value in a message, on one line. Never throws. */
export function describeError(error: unknown): string {
  return toLine(MAX_ERROR_LENGTH, () => {
    if (!isObject(error)) return String(error);
    const { name = 'Error', message } = error;
    // The fields of a thrown object may hold anything, secrets included, so they are not shown.
    const text = standIns.get(error) ?? (typeof message === 'string' ? message : '');
    return text ? `${String(name)}: ${text}` : String(name);
  });
}

/** Makes messages and logs show `text` in place of this error's own message. */
export function concealMessage(error: unknown, text: string): void {
  if (isObject(error)) standIns.set(error, text);
}

/** Escapes what could break a log line or drive a terminal. */
export function escapeControls(text: string): string {
  return text.replace(/[\p{Cc}\u2028\u2029]/gu, (character) =>
    character === '\n' ? '\\n' : `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

function spellOutNonFinite(_key: string, value: unknown): unknown {
  return typeof value === 'number' && !Number.isFinite(value) ? String(value) : value;
}

function toLine(maxLength: number, print: () => string): string {
  try {
    const text = print();
    return escapeControls(text.length > maxLength ? `${text.slice(0, maxLength)}…` : text);
  } catch {
    return 'an unprintable value';
  }
}
