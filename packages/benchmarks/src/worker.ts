// Runs the one workload that its arguments name, and prints the figure.

import { RATE_WORKLOADS } from './rate-workloads.js';
import { transfer } from './transfer.js';
import { WORKLOADS } from './workloads.js';

const JOBS = { ...WORKLOADS, ...RATE_WORKLOADS, transfer };

/** What a worker can be asked to do. */
export type Jobs = typeof JOBS;

const [name, args] = JSON.parse(process.argv[2]!) as [keyof Jobs, unknown[]];
console.log(await Reflect.apply(JOBS[name], undefined, args));
process.exit();
