import type { RetryPolicy } from '../api/policy.js';
import { TEMPLATE_OPTIONS, toOptions } from '../engine/plan/options.js';
import { PLAN } from '../engine/plan/plan-source.js';
import type { Plan } from '../engine/plan/plan.js';
import { readOptions } from '../options/read-options.js';
import { wrongType } from '../options/readers.js';
import { withPreset } from '../policy/policy-options.js';
import { withDefaultDelays } from '../policy/rules.js';
import { RetryTemplate, type RetryTemplateOptions } from '../retry-template.js';
import { SETTING_NAMES, type Settings } from './settings.js';

/** A registry's template. It runs by a plain one, which is replaced when the settings change. */
export class NamedTemplate extends RetryTemplate {
  readonly #name: string;
  readonly #code: RetryTemplateOptions;
  #options: RetryTemplateOptions;
  #current: RetryTemplate;

  constructor(name: string, policyOrOptions: unknown) {
    super();
    if (!policyOrOptions) throw wrongType(name, 'options or a policy', policyOrOptions);
    const given = toOptions(policyOrOptions) as RetryTemplateOptions;
    // A list of targets becomes a pool here, so that what the pool knows outlasts a change.
    const { targets } = naming(name, () => readOptions('it', given, TEMPLATE_OPTIONS));
    this.#name = name;
    this.#options = this.#code = { ...given, name: given.name ?? name, targets };
    this.#current = naming(name, () => new RetryTemplate(this.#code));
  }

  override get [PLAN](): Plan {
    return this.#current[PLAN];
  }

  override getRetryPolicy(): RetryPolicy {
    return this.#current.getRetryPolicy();
  }

  /** Checks the settings beside the code's options. Returns the function that applies them. */
  prepare(settings: Settings): () => void {
    const options = { ...this.#code, ...settings };
    const paths = Object.keys(settings).map((setting) => `${this.#name}.${setting}`);
    const next = naming(paths.join(', '), () => new RetryTemplate(options));
    return () => {
      this.#options = options;
      this.#current = next;
    };
  }

  /** The settings in force, with their defaults. It leaves out those that have no value. */
  snapshot(): Settings {
    const given = readOptions('it', this.#options, TEMPLATE_OPTIONS);
    const filled = withPreset(given);
    const all = { ...given, ...(given.policy || given.backOff ? {} : withDefaultDelays(filled)) };
    const names = SETTING_NAMES.filter((setting) => all[setting] !== undefined);
    return Object.fromEntries(names.map((setting) => [setting, all[setting]]));
  }
}

/** Starts the message of any error with the place that it comes from. */
function naming<T>(place: string, read: () => T): T {
  try {
    return read();
  } catch (cause) {
    const ErrorClass = cause instanceof RangeError ? RangeError : TypeError;
    throw new ErrorClass(`${place}: ${(cause as Error).message}`, { cause });
  }
}
