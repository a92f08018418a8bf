import { setTimeout } from 'node:timers/promises';

export async function until(condition) {
  const deadline = Date.now() + 20_000;
  while (!(await condition())) {
    if (Date.now() > deadline) throw new Error(`Never came true: ${condition}`);
    await setTimeout(5);
  }
}
