// Reads the settings of named policies, from a parsed file and from environment variables.

import { ALL_OPTIONS } from '../engine/plan/options.js';
import { escapeControls } from '../options/describe.js';
import { isObject } from '../options/objects.js';
import type { OptionsRead } from '../options/read-options.js';
import { isUnset, wrongType } from '../options/readers.js';

const { maxRetries, delay, multiplier, jitter, maxDelay, timeout, attemptTimeout } = ALL_OPTIONS;
const READERS = { maxRetries, delay, multiplier, jitter, maxDelay, timeout, attemptTimeout };

const VARIABLES_GO_SECOND = '. For environment variables, write configure(undefined, process.env)';

type SettingName = keyof typeof READERS;

/** The options that settings may give. */
export const SETTING_NAMES = Object.keys(READERS) as SettingName[];

/** One policy's settings, checked. */
export type Settings = OptionsRead<typeof READERS>;

/** One setting as it was written. */
interface Entry {
  readonly policy: string;
  readonly setting: SettingName;
  readonly value: unknown;
  /** What a message calls it. */
  readonly label: string;
}

/** A key without what does not count: its letter case, spaces, `-` and `_`. */
export function normalizeKey(key: string): string {
  return key.toLowerCase().replace(/[-_\s]/g, '');
}

/** The settings of each of these policies. A variable wins over the file. */
export function readSettings(
  names: readonly string[],
  file: unknown,
  variables: unknown,
): Map<string, Settings> {
  const settings = new Map<string, Settings>(names.map((name) => [name, {}]));
  for (const entries of [entriesInFile(names, file), entriesInVariables(names, variables)]) {
    const seen = new Set<string>();
    for (const { policy, setting, value, label } of entries) {
      if (isUnset(value)) continue;
      const path = `${policy}.${setting}`;
      if (seen.has(path)) throw new TypeError(`${label} is given twice, in two spellings`);
      seen.add(path);
      settings.get(policy)![setting] = READERS[setting](label, value);
    }
  }
  return settings;
}

function* entriesInFile(names: readonly string[], file: unknown): Generator<Entry> {
  for (const entry of sectionsOf('The retry settings', file)) {
    const [key, section] = findKey(names, entry[0]) === undefined ? unjoin(...entry) : entry;
    const policy = findKey(names, key);
    if (policy === undefined) {
      throw unknownPolicy(names, key, typeof section === 'string' ? VARIABLES_GO_SECOND : '');
    }
    for (const [settingKey, value] of sectionsOf(policy, section)) {
      const setting = findKey(SETTING_NAMES, settingKey);
      if (!setting) throw unknownSetting(`${policy}.${settingKey}`, settingKey);
      yield { policy, setting, value, label: `${policy}.${setting}` };
    }
  }
}

function* entriesInVariables(names: readonly string[], variables: unknown): Generator<Entry> {
  if (isUnset(variables)) return;
  // Node's `process.env` is no plain object.
  if (!isObject(variables)) throw wrongType('The variables', 'an object', variables);
  for (const [variable, value] of Object.entries(variables)) {
    const splits = splitsOf(names, variable);
    if (splits.length === 0) continue;
    const [entry, other] = splits.flatMap(({ policy, rest }) => {
      const setting = findKey(SETTING_NAMES, rest);
      return setting ? { policy, setting, path: `${policy}.${setting}` } : [];
    });
    if (!entry) throw unknownSetting(variable, splits.at(-1)!.rest);
    if (other) throw new TypeError(`${variable} may mean ${entry.path} or ${other.path}`);
    yield { ...entry, value, label: `${entry.path} (${variable})` };
  }
}

/** The ways to read a variable as `RETRY`, a policy's name and the rest. A name may have a `_`. */
function splitsOf(names: readonly string[], variable: string): { policy: string; rest: string }[] {
  const [prefix, ...words] = variable.split(/[-_]+/);
  if (normalizeKey(prefix!) !== 'retry') return [];
  return words.flatMap((_word, index) => {
    const policy = findKey(names, words.slice(0, index + 1).join(''));
    return policy === undefined ? [] : { policy, rest: words.slice(index + 1).join('') };
  });
}

/** Reads a key such as `payments.delay` as a section with one setting. */
function unjoin(key: string, value: unknown): [key: string, section: unknown] {
  const dot = key.lastIndexOf('.');
  return dot < 0 ? [key, value] : [key.slice(0, dot), { [key.slice(dot + 1)]: value }];
}

function sectionsOf(owner: string, value: unknown): [key: string, value: unknown][] {
  if (isUnset(value)) return [];
  if (Object.prototype.toString.call(value) === '[object Object]') {
    return Object.entries(value as object);
  }
  throw wrongType(owner, 'an object', value);
}

function findKey<Key extends string>(keys: readonly Key[], given: string): Key | undefined {
  return keys.find((key) => normalizeKey(key) === normalizeKey(given));
}

/** The error for a name that the registry does not have. */
export function unknownPolicy(names: readonly string[], name: string, advice = ''): TypeError {
  return new TypeError(
    `There is no retry policy named "${escapeControls(name)}". The names are ${names.join(', ')}${advice}`,
  );
}

/** It leaves out the value, which may be a secret that was meant for something else. */
function unknownSetting(label: string, key: string): TypeError {
  const problem = findKey(Object.keys(ALL_OPTIONS), key) ? 'belongs in code' : 'is not known';
  const advice = findKey(['maxAttempts'], key)
    ? 'Use maxRetries, which does not count the first attempt'
    : `The settings are ${SETTING_NAMES.join(', ')}`;
  return new TypeError(`${escapeControls(label)} ${problem}. ${advice}`);
}
