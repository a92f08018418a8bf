import { propertyOf } from '../../options/objects.js';
import type { Plan } from './plan.js';

/** The key of a template's plan. That of a registry's template changes with its settings. */
export const PLAN = Symbol('plan');

/** Gives the plan for a run that starts now. */
export type PlanSource = () => Plan;

/** The source of this value's plans, if it is a template. */
export function planSourceOf(value: unknown): PlanSource | undefined {
  return propertyOf(value, PLAN) ? () => (value as { [PLAN]: Plan })[PLAN] : undefined;
}

/** Gives what `derive` makes of the source's plan. It is called now, and again after each change. */
export function derivedFrom<T>(source: PlanSource, derive: (plan: Plan) => T): () => T {
  let plan = source();
  let derived = derive(plan);
  return () => {
    const latest = source();
    if (latest !== plan) [derived, plan] = [derive(latest), latest];
    return derived;
  };
}

/** In place of a source, for what is made of options and so never changes. */
export function always<T>(value: T): () => T {
  return () => value;
}
