// The section `rate`: what a RateLimiter costs, and how it and perKey scale.

import { measure } from './measure.js';
import { THROTTLES, type ThrottleName } from './rate-workloads.js';

export async function printRate(
  print: (label: string, figure: number, unit: string) => void,
  printRatio: (label: string, ratio: number, target: number) => void,
): Promise<void> {
  const names = Object.keys(THROTTLES) as ThrottleName[];
  const nanos = await measure(
    'withRoom',
    names.map((name) => [name]),
    3,
  );
  names.forEach((name, index) => print(`with room, ${name}`, nanos[index]!, 'ns'));
  printRatio('retrykit / faster peer', nanos[0]! / Math.min(...nanos.slice(1)), 1);

  for (const [job, count] of [
    ['waiters', 10_000],
    ['keys', 100_000],
  ] as const) {
    const [few, many] = await measure(job, [[count], [count * 10]], 3);
    print(`${count} ${job}`, few!, 'ms');
    print(`${count * 10} ${job}`, many!, 'ms');
    printRatio(`cost of each, ${count * 10} / ${count}`, many! / few! / 10, 1.2);
  }
}
