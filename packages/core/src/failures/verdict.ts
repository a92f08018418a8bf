import { isObject, propertyOf, valueAt } from '../options/objects.js';
import { toNumber } from '../options/readers.js';
import { causesOf, listAt, MAX_ERRORS, membersOf } from './causes.js';
import { codesOf, messageOf, nameOf } from './fields.js';

/** Whether a failed call may succeed later (`transient`), and surely had no effect too (`safe`). */
export type Verdict = 'safe' | 'transient' | 'neither';

/** What is known of the errors of one source. */
export interface ErrorTable {
  /** More keys to match an error by, besides its codes and name. */
  readonly moreKeysOf?: (error: object) => unknown[];
  /** The first row that matches counts. */
  readonly rows: readonly Row[];
}

/** A verdict, and the errors that get it. */
export interface Row {
  readonly verdict: Verdict;
  /** Text is compared with an error's keys. A pattern is tried on those and on its message. */
  readonly of: readonly (string | RegExp)[];
  /** Properties that identify the client. If an error has none, `safe` becomes `transient`. */
  readonly ownerFields?: readonly string[];
  /** Whether the verdicts of the error's causes replace this one, or do not count. */
  readonly causes?: 'decide' | 'ignored';
}

const MAX_TEXT_LENGTH = 300;

/** Where clients show that they followed a redirect or made a retry of their own. */
const SIGNS_OF_OTHER_REQUESTS = [
  'response.redirected',
  'request._redirectCount',
  'request._redirectable._redirectCount',
  'request.redirectUrls.length',
  'request.retryCount',
  // gaxios and axios-retry
  'config.retryConfig.currentRetryAttempt',
  'config.axios-retry.retryCount',
  // Any error of Stripe's client, which resends after a reset whatever its options say
  'raw.statusCode',
  'rawType',
  // Our own BatchError
  'confirmedCount',
];

/**
 * The errors of Stripe's, Azure's and Slack's clients. Those resend a request by themselves, and do
 * not show that they have.
 */
const RESENDING_CLIENTS = ['StripeRateLimitError', 'RestError', /^slack_webapi_/];

/** The most cautious verdict of the error and those inside it, or none if no table knows any. */
export function verdictOf(thrown: unknown, tables: readonly ErrorTable[]): Verdict | undefined {
  const seen = new Map<unknown, Verdict | undefined>();

  function judge(error: unknown): Verdict | undefined {
    if (!isObject(error) || seen.has(error)) return seen.get(error);
    if (seen.size >= MAX_ERRORS) return 'neither';
    seen.set(error, undefined);
    const row = findRow(error, tables);
    const inner = row?.causes === 'ignored' ? undefined : judgeInside(error);
    const own = inner && row?.causes === 'decide' ? undefined : row?.verdict;
    const verdict = mostCautious([own, inner]);
    const isInDoubt =
      verdict === 'safe' && (lacksOwnerField(error, row) || followsOtherRequests(error));
    seen.set(error, isInDoubt ? 'transient' : verdict);
    return seen.get(error);
  }

  function judgeInside(error: object): Verdict | undefined {
    // An unknown wrapper is ignored, but an unknown member of an `AggregateError` is `neither`.
    const members = membersOf(error).map(judge);
    const hasUnknown =
      members.length > MAX_ERRORS || (members.includes(undefined) && members.some(Boolean));
    // A run's last attempt may have been refused after an earlier one got through.
    const earlier =
      propertyOf(error, 'name') === 'RetryException' ? listAt(error, 'exceptions') : [];
    const inner = mostCautious([...members, ...causesOf(error).map(judge)]);
    if (hasUnknown) return 'neither';
    return inner === 'safe' && earlier.some((each) => judge(each) !== 'safe') ? 'transient' : inner;
  }

  return judge(thrown);
}

/** Whether any of these names or patterns fits the error itself. */
export function fits(error: object, patterns: Row['of'], moreKeys: unknown[] = []): boolean {
  const keys = [...codesOf(error), nameOf(error), ...moreKeys];
  const texts = keys
    .filter((key) => typeof key === 'string')
    .map((key) => key.slice(0, MAX_TEXT_LENGTH));
  const message = shorten(messageOf(error));
  return patterns.some((pattern) =>
    typeof pattern === 'string'
      ? texts.includes(pattern)
      : pattern.test(message) || texts.some((text) => pattern.test(text)),
  );
}

function findRow(error: object, tables: readonly ErrorTable[]): Row | undefined {
  for (const { rows, moreKeysOf } of tables) {
    const moreKeys = moreKeysOf?.(error);
    const row = rows.find(({ of }) => fits(error, of, moreKeys));
    if (row) return row;
  }
  return undefined;
}

function mostCautious(verdicts: readonly (Verdict | undefined)[]): Verdict | undefined {
  return (['neither', 'transient', 'safe'] as const).find((each) => verdicts.includes(each));
}

/** Keeps both ends, since Knex puts the whole query before the driver's message. */
function shorten(text: string): string {
  if (text.length <= 2 * MAX_TEXT_LENGTH) return text;
  return text.slice(0, MAX_TEXT_LENGTH) + text.slice(-MAX_TEXT_LENGTH);
}

function lacksOwnerField(error: object, row: Row | undefined): boolean {
  return row?.ownerFields?.every((path) => valueAt(error, path) === undefined) ?? false;
}

/** After a redirect or a client's own retry, an earlier request may have had an effect. */
function followsOtherRequests(error: object): boolean {
  return (
    fits(error, RESENDING_CLIENTS, [propertyOf(error, 'type')]) ||
    SIGNS_OF_OTHER_REQUESTS.some((path) => valueAt(error, path)) ||
    toNumber(valueAt(error, '$metadata.attempts')) > 1
  );
}
