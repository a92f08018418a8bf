// Prints the tables of docs/performance.md. Arguments name the sections to run; none runs all.

import { CONFIGURED, type ConfiguredName } from './configured.js';
import { measure } from './measure.js';
import { printRate } from './rate.js';
import { startServer } from './server.js';
import { printSizes } from './sizes.js';
import { PEERS, SUBJECTS, type SubjectName } from './subjects.js';
import type { Jobs } from './worker.js';

const peers = Object.keys(PEERS) as SubjectName[];

function tabulate(
  subjects: SubjectName[],
  figures: number[],
  unit: string,
): (subject: SubjectName) => number {
  subjects.forEach((subject, index) => print(subject, figures[index]!, unit));
  return (subject) => figures[subjects.indexOf(subject)]!;
}

function print(label: string, figure: number, unit: string): void {
  console.log(`  ${label.padEnd(46)}${figure.toFixed(0).padStart(7)} ${unit}`);
}

function printRatio(label: string, ratio: number, target?: number): void {
  const verdict = target ? `, ${ratio <= target ? 'meets' : 'MISSES'} the target of ${target}` : '';
  console.log(`  ${label.padEnd(46)}${ratio.toFixed(3).padStart(7)} ×${verdict}`);
}

const SECTIONS: Record<string, () => Promise<void>> = {
  async success() {
    const subjects = Object.keys(SUBJECTS) as SubjectName[];
    const of = tabulate(
      subjects,
      await measure(
        'success',
        subjects.map((name) => [name]),
        3,
      ),
      'ns',
    );
    printRatio('execute / fastest peer', of('retrykit') / Math.min(...peers.map(of)), 1.05);
    printRatio('@Retryable / cockatiel', of('retrykit @Retryable') / of('cockatiel'));
    const watched = of('retrykit, timeout and listener') / of('cockatiel, listener');
    printRatio('with a listener / cockatiel with one', watched);
    for (const name of ['retrykit, retry', 'retrykit, retry with onTransientErrors'] as const) {
      printRatio(`${name} / p-retry`, of(name) / of('p-retry'));
    }
  },

  async object() {
    const [fresh, later] = await measure(
      'objectResult',
      [['in a fresh process'], ['after a timeout']],
      3,
    );
    print('an object, in a fresh process', fresh!, 'ns');
    print('an object, after another attempt timed out', later!, 'ns');
    printRatio('after a timeout / fresh', later! / fresh!, 1.05);
  },

  async targets() {
    const cases: Parameters<Jobs['targets']>[] = [
      [0, 'listed'],
      [3, 'listed'],
      [1000, 'listed'],
      [1000, 'balanced'],
      [1000, 'balanced and busy'],
    ];
    const nanos = await measure('targets', cases, 3);
    cases.forEach(([count, kind], index) =>
      print(`${count} targets, ${kind}`, nanos[index]!, 'ns'),
    );
  },

  async first() {
    const subjects: SubjectName[] = [
      'retrykit, retry',
      'retrykit, retry with onTransientErrors',
      'p-retry',
    ];
    console.log(' by how much the first call of a process outlasts the second');
    const cases = subjects.map((name): [SubjectName] => [name]);
    tabulate(subjects, await measure('firstCall', cases, 9), 'µs');
  },

  async configured() {
    for (const name of Object.keys(CONFIGURED) as ConfiguredName[]) {
      const [ours, theirs] = await measure(
        'configured',
        [
          [name, 'retrykit'],
          [name, 'cockatiel'],
        ],
        3,
      );
      print(`${name}, retrykit`, ours!, 'ns');
      print(`${name}, cockatiel`, theirs!, 'ns');
      printRatio('retrykit / cockatiel', ours! / theirs!, CONFIGURED[name].target);
    }
  },

  async scope() {
    const subjects: SubjectName[] = ['bare await', 'retrykit'];
    tabulate(
      subjects,
      await measure(
        'successInScope',
        subjects.map((name) => [name]),
        3,
      ),
      'ns',
    );
  },

  async waiting() {
    const subjects: SubjectName[] = ['retrykit', ...peers];
    for (const errors of ['own', 'shared'] as const) {
      console.log(` with ${errors} errors`);
      const of = tabulate(
        subjects,
        await measure(
          'waiting',
          subjects.map((name) => [name, errors]),
          1,
        ),
        'B',
      );
      printRatio(
        'retrykit / es-toolkit',
        of('retrykit') / of('es-toolkit'),
        errors === 'own' ? 1.4 : undefined,
      );
    }
  },

  async signal() {
    const cases: [SubjectName, number][] = [
      ['es-toolkit', 20_000],
      ['retrykit', 20_000],
      ['retrykit', 200_000],
    ];
    const millis = await measure('sharedSignal', cases, 3);
    cases.forEach(([subject, runs], index) =>
      print(`${subject}, ${runs} runs`, millis[index]!, 'ms'),
    );
    printRatio('retrykit / es-toolkit', millis[1]! / millis[0]!);
    printRatio('cost per run, 200000 / 20000', millis[2]! / millis[1]! / 10);
  },

  async limiter() {
    for (const queue of ['limiter', 'bare await'] as const) {
      const counts = [10_000, 30_000, 100_000, 300_000];
      const nanos = await measure(
        'limiter',
        counts.map((count) => [queue, count]),
        1,
      );
      counts.forEach((count, index) => print(`${queue}, ${count} waiting`, nanos[index]!, 'ns'));
    }
  },

  rate: () => printRate(print, printRatio),

  async fetch() {
    const [ratio] = await measure('getRatio', [[await startServer()]], 3);
    printRatio('GET, retrying / plain', ratio!);
  },

  async transfer() {
    const url = await startServer();
    for (const [size, kind] of [
      ['1 GiB', 'upload'],
      ['1 GiB', 'upload, no redirects'],
      ['1 GiB', 'error body'],
      ['200 MB', 'unkeyed POST'],
    ] as const) {
      const [plain, retrying] = await measure(
        'transfer',
        [
          ['plain', kind, url],
          ['retrying', kind, url],
        ],
        3,
      );
      print(`${size} ${kind}, plain fetch`, plain!, 'MiB');
      print(`${size} ${kind}, retrying fetch`, retrying!, 'MiB');
    }
  },

  size: printSizes,
};

const chosen = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(SECTIONS);
for (const name of chosen) {
  const section = SECTIONS[name];
  if (!section) throw new Error(`No section "${name}". Choose from ${Object.keys(SECTIONS)}`);
  console.log(`\n${name}`);
  await section();
}
