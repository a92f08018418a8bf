import type { RetryPolicy } from '../api/policy.js';
import { isPlainObject } from '../options/objects.js';
import { wrongType } from '../options/readers.js';
import type { RetryTemplate, RetryTemplateOptions } from '../retry-template.js';
import type { RetryTarget } from '../targets/target.js';
import { NamedTemplate } from './named-template.js';
import { normalizeKey, readSettings, unknownPolicy } from './settings.js';

/**
 * What a named policy runs by, with times in milliseconds. A limit that is not set is left out, and
 * so is what only a `backOff` or `policy` knows.
 */
export interface RetrySettings {
  /** Retries after the first attempt. */
  readonly maxRetries?: number;
  /** The first delay. */
  readonly delay?: number;
  /** What each delay is multiplied by to give the next. */
  readonly multiplier?: number;
  /** The most that the first delay changes at random. */
  readonly jitter?: number;
  /** The longest delay. */
  readonly maxDelay?: number;
  /** The time from the first attempt after which no retry starts. */
  readonly timeout?: number;
  /** The longest that an attempt may take. */
  readonly attemptTimeout?: number;
}

/**
 * Policies by name, whose numbers can be changed from settings while the program runs. `Targets`
 * is inferred: it has each name, with the type of its `targets`.
 *
 * @example
 * ```ts
 * const retries = new RetryRegistry({ users: onTransientErrors });
 * retries.configure({ users: { maxRetries: 5 } }, process.env);
 * await retries.get('users').invoke(() => loadUser('42'));
 * ```
 */
export class RetryRegistry<Targets = Record<string, unknown>> {
  readonly #templates = new Map<string, NamedTemplate>();

  /** Takes what `new RetryTemplate` takes, for each name. */
  constructor(policies: {
    readonly [Name in keyof Targets]: RetryPolicy | RetryTemplateOptions<Targets[Name]>;
  }) {
    if (!isPlainObject(policies)) throw wrongType('policies', 'an object of names', policies);
    for (const [name, options] of Object.entries(policies)) {
      const twin = this.#names.find((other) => normalizeKey(other) === normalizeKey(name));
      if (twin) throw new TypeError(`Settings could not tell ${twin} from ${name}. Rename one`);
      this.#templates.set(name, new NamedTemplate(name, options));
    }
  }

  get #names(): string[] {
    return [...this.#templates.keys()];
  }

  /** That name's one template, which follows the settings. Throws for an unknown name. */
  get<Name extends keyof Targets & string>(
    name: Name,
  ): RetryTemplate<Targets[Name] extends RetryTarget ? Targets[Name] : RetryTarget | undefined> {
    const template = this.#templates.get(name);
    if (!template) throw unknownPolicy(this.#names, String(name));
    return template as never;
  }

  /**
   * Replaces all earlier settings, for runs that start from now on. `settings` has the
   * {@link RetrySettings} of each name, and `variables` such as `RETRY_PAYMENTS_MAX_RETRIES` win
   * over it. What both leave unset comes from the code. If it throws, nothing has changed.
   */
  configure(settings?: unknown, variables?: Readonly<Record<string, unknown>>): void {
    const changes = [...readSettings(this.#names, settings, variables)].map(([name, own]) =>
      this.#templates.get(name)!.prepare(own),
    );
    for (const apply of changes) apply();
  }

  /** The settings in force, for each name. */
  snapshot(): { [Name in keyof Targets]: RetrySettings } {
    const entries = [...this.#templates].map(([name, template]) => [name, template.snapshot()]);
    return Object.fromEntries(entries);
  }
}
