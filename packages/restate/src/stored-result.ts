import { describeError, isObject } from '@retrykit/core/internal';

/** What a `T` is once it has been through JSON: a `Date` is text, and methods are gone. */
export type Jsonified<T> = unknown extends T
  ? T
  : T extends { toJSON(): infer Json }
    ? Json
    : T extends ((...args: never) => unknown) | symbol
      ? undefined
      : T extends readonly unknown[]
        ? { [Index in keyof T]: Jsonified<T[Index]> }
        : T extends object
          ? {
              [
                Key in keyof T as unknown extends T[Key]
                  ? Key
                  : T[Key] extends (...args: never) => unknown
                    ? never
                    : Key
              ]: Jsonified<T[Key]>;
            }
          : T;

/** Restate's default limit on a message, less room for what surrounds the result. */
const MAX_RESULT_BYTES = 32 * 2 ** 20 - 4096;

/**
 * Throws for a result that would come back with its content missing, is not JSON, or is too large.
 * For the last two, Restate would run the attempt again.
 */
export function checkStorable(result: unknown, maxBytes = MAX_RESULT_BYTES): void {
  const { length } = new TextEncoder().encode(toJson(result));
  if (length > maxBytes) {
    throw new RangeError(
      `The result takes ${length} bytes as JSON, and the limit (maxResultBytes) is ${maxBytes}`,
    );
  }
}

function toJson(result: unknown): string | undefined {
  const paths = new Map<unknown, string>();
  function check(this: Record<string, unknown>, key: string, json: unknown): unknown {
    const value = this[key];
    if (!isObject(value)) return json;
    const step = Array.isArray(this) ? `[${key}]` : `.${key}`;
    const path = paths.has(this) ? paths.get(this) + step : 'result';
    if (losesContent(value, json)) {
      throw new TypeError(`${path} (${tagOf(value)}) would lose its content`);
    }
    paths.set(json, path);
    return json;
  }
  try {
    return JSON.stringify(result, check);
  } catch (error) {
    throw new TypeError(`The result cannot be stored as JSON: ${describeError(error)}`, {
      cause: error,
    });
  }
}

/** True for bytes, and for a `Map`, `Set`, `Response` and the like, which JSON shows as `{}`. */
function losesContent(value: Record<PropertyKey, unknown>, json: unknown): boolean {
  if (ArrayBuffer.isView(value)) return value.byteLength > 0;
  if (json !== value || typeof value === 'function' || Object.keys(value).length > 0) return false;
  return !['Object', 'Array'].includes(tagOf(value)) && (value.size ?? value.byteLength) !== 0;
}

function tagOf(value: object): string {
  return Object.prototype.toString.call(value).slice('[object '.length, -1);
}
