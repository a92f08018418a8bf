import { nextTask } from '@retrykit/core/internal';

/** The methods of a context whose result a handler awaits. Clients call `genericCall`. */
const STEPS = [
  'run',
  'sleep',
  'genericCall',
  'attach',
  'awakeable',
  'signal',
  'promise',
  'get',
  'stateKeys',
];

/** Whether the handler begins another step before it next gives way to the event loop. */
export async function goesOnWithOtherSteps(ctx: object): Promise<boolean> {
  const methods = ctx as Record<string, unknown>;
  const own = { ...methods };
  const names = STEPS.filter((name) => typeof methods[name] === 'function');
  let hasGoneOn = false;
  for (const name of names) {
    const step = methods[name] as (...args: unknown[]) => unknown;
    methods[name] = (...args: unknown[]) => {
      hasGoneOn = true;
      return step.apply(ctx, args);
    };
  }
  await nextTask();
  for (const name of names) {
    if (name in own) methods[name] = own[name];
    else delete methods[name];
  }
  return hasGoneOn;
}
