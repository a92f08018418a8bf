import { adviseOnInstance, adviseOnOption } from './advice.js';
import { describeValue } from './describe.js';
import { isUnset, type Reader } from './readers.js';

/** What {@link readOptions} returns for a table of readers. */
export type OptionsRead<Readers extends Record<string, Reader<unknown>>> = {
  [Name in keyof Readers]?: ReturnType<Readers[Name]>;
};

/** Runs each given option through its reader. Refuses unknown keys and leaves out unset ones. */
export function readOptions<Readers extends Record<string, Reader<unknown>>>(
  owner: string,
  options: unknown,
  readers: Readers,
): OptionsRead<Readers> {
  const read: Record<string, unknown> = {};
  if (options === undefined) return read as OptionsRead<Readers>;
  const given = options as Record<string, unknown>;
  for (const name of namesIn(owner, options, readers)) {
    const value = given[name];
    if (!Object.hasOwn(readers, name)) throw unknownOption(owner, name, value, readers);
    const reader = readers[name]!;
    if (!isUnset(value) || ('refusesBlank' in reader && typeof value === 'string')) {
      read[name] = reader(name, value);
    }
  }
  return read as OptionsRead<Readers>;
}

function namesIn(owner: string, options: unknown, readers: object): string[] {
  if (options && Object.getPrototypeOf(options) === Object.prototype) return Object.keys(options);
  const isInstance = Object.prototype.toString.call(options) === '[object Object]';
  const given = adviseOnInstance(options) ?? (isInstance ? undefined : describeValue(options));
  if (given !== undefined) {
    throw new TypeError(`${owner} takes an object of options, but got ${given}`);
  }
  // An instance may inherit its options, or have getters for them.
  return [...new Set([...Object.keys(options as object), ...Object.keys(readers)])];
}

function unknownOption(owner: string, name: string, value: unknown, readers: object): TypeError {
  const given = `${describeValue(name)} (given ${describeValue(value)})`;
  return new TypeError(
    `${owner} has no option ${given}. ${adviseOnOption(name, Object.keys(readers))}`,
  );
}
