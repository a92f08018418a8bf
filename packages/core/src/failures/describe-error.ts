import { toLine } from '../options/describe.js';
import { isObject, propertyOf } from '../options/objects.js';
import { errorsIn } from './causes.js';
import { codesOf, messageOf, statusOf } from './fields.js';

const MAX_LENGTH = 500;
const MAX_CODE_LENGTH = 64;
/** The search for secrets takes quadratic time, and a `key` may come from anyone. */
const MAX_SEARCHED_LENGTH = 1000;

/** A user, or a user and a password, which may hold a slash. A port is no password. */
const CREDENTIALS = /(?<=\/\/)(?:[^\s/?#]*|[^\s/:]+:(?!\d+\/)[^\s?"]*)@/g;
/** What follows a URL's path, or looks like a query wherever it is. It may hold spaces. */
const QUERY = /[?#](?:(?<=:\/\/[^\s"]*)|(?=[\w.[\]-]+=))(?:[^"]*&[^\s"]*=)?[^\s"]*/g;
/** The runtime's own messages that quote a header or a body, wherever they are in a line. */
const QUOTED_HEADER = /Headers\.\w+: ".*/;
const QUOTED_BODY = /Unexpected token .{1,4}, (?:\.\.\.)?".*/;

// The error itself must not be changed, and outer runs must find the replacement too.
const replacementMessages = new WeakMap<object, string>();

/** Shows any thrown value on one line, as `Name [code]: message`. Never throws. */
export function describeError(error: unknown): string {
  return toLine(MAX_LENGTH, () => {
    if (!isObject(error)) return String(error);
    const name = String(error.name ?? 'Error');
    const text = replacementMessages.get(error) ?? safePartOfMessage(error);
    const code = codeOf(error);
    const head = code === undefined || text.includes(code) ? name : `${name} [${code}]`;
    return text ? `${head}: ${text}` : head;
  });
}

/** The HTTP status that an error or one inside it failed with, or else the nearest code. */
export function codeOf(error: unknown): string | undefined {
  // The number of a DOMException, which some clients copy, says less than its name.
  const errors = errorsIn(error).filter((each) => !isLegacyCode(each));
  const code =
    errors.map(statusOf).find((status = 0) => status >= 400) ?? errors.flatMap(codesOf)[0];
  return code === undefined || code === '' ? undefined : String(code).slice(0, MAX_CODE_LENGTH);
}

/** Makes messages and logs show `text` in place of this error's own message. */
export function concealMessage(error: unknown, text: string): void {
  if (isObject(error)) replacementMessages.set(error, text);
}

/** The first line of the message, without a query's parameters or a URL's secrets. */
function safePartOfMessage(error: object): string {
  // Knex puts a MySQL query, with its values, before the driver's own text.
  const driverText = propertyOf(error, 'sqlMessage');
  const [line = ''] =
    /\S.{0,999}/.exec(typeof driverText === 'string' ? driverText : messageOf(error)) ?? [];
  return withoutUrlSecrets(line)
    .replace(QUOTED_HEADER, 'A header is not valid')
    .replace(QUOTED_BODY, 'The text is not valid JSON');
}

/** The text up to 1,000 characters, without the credentials and the query of any URL in it. */
export function withoutUrlSecrets(text: string): string {
  return text.slice(0, MAX_SEARCHED_LENGTH).replace(CREDENTIALS, '').replace(QUERY, '');
}

function isLegacyCode(error: object): boolean {
  const isDomError = propertyOf(error, Symbol.toStringTag) === 'DOMException';
  return (
    isDomError || (propertyOf(error, 'name') === 'TimeoutError' && propertyOf(error, 'code') === 23)
  );
}
