// Headers keep the form that they were given in. A wrapper of fetch may spread `init.headers`,
// which would lose all that a `Headers` holds.

type Pair = [name: string, value: string];

// A missing or unawaited value, turned into text. Every such request would share the key.
const MISSING_KEY = /^\s*(undefined|null|false|NaN|\[object \w+\])\s*$/;

/** A copy without the headers that have no value, which fetch would send as "undefined". */
export function copyHeaders(headers: HeadersInit): HeadersInit {
  if (isHeadersObject(headers)) {
    const copy = new Headers(headers);
    if (MISSING_KEY.test(copy.get('idempotency-key') ?? '')) copy.delete('idempotency-key');
    return copy;
  }
  return inFormOf(headers, pairsOf(headers).filter(hasValue));
}

/** A copy in which `more`, whose names are in lower case, replace any of the same name. */
export function addHeaders(
  headers: HeadersInit,
  more: Readonly<Record<string, string>>,
): HeadersInit {
  if (isHeadersObject(headers)) {
    const copy = new Headers(headers);
    for (const [name, value] of Object.entries(more)) copy.set(name, value);
    return copy;
  }
  const kept = pairsOf(headers).filter(([name]) => !Object.hasOwn(more, name.toLowerCase()));
  return inFormOf(headers, [...kept, ...Object.entries(more)]);
}

/** Reads the option `idempotencyKey`. One that is blank, or looks like a bug, is no key. */
export function readIdempotencyKey(key: unknown): string | undefined {
  if (key === undefined || key === null) return undefined;
  // Every object becomes "[object Object]", so different requests would share one key.
  if (typeof key !== 'string' && !Number.isSafeInteger(key)) {
    throw new TypeError(
      `idempotencyKey must be text or a whole number, but got this ${typeof key}`,
    );
  }
  const text = String(key).trim();
  if (/[^ -~]/.test(text)) throw new TypeError('idempotencyKey must be printable ASCII text');
  return text && !MISSING_KEY.test(text) ? text : undefined;
}

function isHeadersObject(headers: HeadersInit): headers is Headers {
  return Object.prototype.toString.call(headers) === '[object Headers]';
}

function pairsOf(headers: HeadersInit): Pair[] {
  if (!(Symbol.iterator in Object(headers))) return Object.entries(headers);
  return Array.from(headers as Pair[], (pair): Pair => [...pair]);
}

function inFormOf(model: HeadersInit, pairs: Pair[]): HeadersInit {
  return Symbol.iterator in Object(model) ? pairs : Object.fromEntries(pairs);
}

function hasValue([name, value]: readonly unknown[]): boolean {
  const isKey = String(name).toLowerCase() === 'idempotency-key';
  return value !== undefined && value !== null && !(isKey && MISSING_KEY.test(String(value)));
}
