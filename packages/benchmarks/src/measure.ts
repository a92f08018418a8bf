import { execFile } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { median } from './median.js';
import type { Jobs } from './worker.js';

const WORKER = fileURLToPath(new URL('worker.js', import.meta.url));

/**
 * The median figure of a job for each list of arguments. Every measurement has a process to itself,
 * and the cases take turns, so that a busy spell of the machine falls on all alike.
 */
export async function measure<Job extends keyof Jobs>(
  job: Job,
  cases: Parameters<Jobs[Job]>[],
  rounds: number,
): Promise<number[]> {
  const samples = cases.map((): number[] => []);
  for (let round = 0; round < rounds; round++) {
    for (const [index, args] of cases.entries()) {
      const command = ['--expose-gc', WORKER, JSON.stringify([job, args])];
      const { stdout } = await promisify(execFile)(process.execPath, command);
      samples[index]!.push(Number(stdout));
    }
  }
  return samples.map(median);
}
