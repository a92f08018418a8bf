// Type-checks every sample of the manual and the doc comments against the built packages, and checks its links.

import { copyFileSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import ts from 'typescript';
import { brokenLinksOf } from './links.mjs';

const root = fileURLToPath(new URL('../../..', import.meta.url));
const out = fileURLToPath(new URL('../dist/samples', import.meta.url));
const { workspaces } = JSON.parse(readFileSync(`${root}package.json`, 'utf8'));
const pages = [
  'README.md',
  'CONTRIBUTING.md',
  ...readdirSync(`${root}docs`)
    .filter((name) => name.endsWith('.md'))
    .map((name) => `docs/${name}`),
  ...workspaces.map((folder) => `${folder}/README.md`),
];

rmSync(out, { recursive: true, force: true });
mkdirSync(out, { recursive: true });
copyFileSync(new URL('ambient.d.ts', import.meta.url), `${out}/ambient.d.ts`);

const samples = pages.flatMap((page) => {
  const text = readFileSync(root + page, 'utf8');
  return [...text.matchAll(/^```(?:ts|typescript)\n(.*?)^```/gms)].map(({ 1: code, index }) => {
    const line = text.slice(0, index).split('\n').length;
    const file = `${out}/${page.replaceAll('/', '-')}-${line}.mts`;
    // The padding makes an error's line number that of the page.
    writeFileSync(file, '\n'.repeat(line) + code);
    return { file, code };
  });
});

/** The imports that the `@example`s in doc comments leave out. */
const IMPORTS = Object.entries({
  '@ai-sdk/anthropic': 'anthropic',
  '@ai-sdk/openai': 'openai',
  '@retrykit/ai': 'retryingModel',
  '@retrykit/core': Object.keys(await import('@retrykit/core')).filter((name) =>
    /^[A-Za-z]/.test(name),
  ),
  '@retrykit/core/scope': 'withRetryScope',
  '@retrykit/decorators': 'Retryable',
  '@retrykit/http': 'createRetryingFetch',
  ai: 'generateText',
}).map(([from, names]) => `import { ${names} } from '${from}';\n`);

for (const folder of workspaces) {
  const names = readdirSync(`${root}${folder}/src`, { recursive: true });
  for (const name of names.filter((each) => each.endsWith('.ts'))) {
    const text = readFileSync(`${root}${folder}/src/${name}`, 'utf8');
    for (const { 1: lines, index } of text.matchAll(/@example\n \* ```ts\n(.*?) \* ```/gs)) {
      const file = `${out}/${name.replaceAll('/', '-')}-${index}.mts`;
      const code = IMPORTS.join('') + lines.replace(/^ \*/gm, '');
      writeFileSync(file, code);
      samples.push({ file, code });
    }
  }
}

const diagnostics = [false, true].flatMap((experimentalDecorators) => {
  // NestJS works only under experimental decorators.
  const files = samples.filter(({ code }) => experimentalDecorators || !code.includes('@nestjs/'));
  const program = ts.createProgram([`${out}/ambient.d.ts`, ...files.map(({ file }) => file)], {
    strict: true,
    noEmit: true,
    skipLibCheck: true,
    module: ts.ModuleKind.Node16,
    target: ts.ScriptTarget.ES2022,
    types: ['node', 'jest'],
    experimentalDecorators,
  });
  return ts.getPreEmitDiagnostics(program);
});

const host = {
  getCanonicalFileName: String,
  getCurrentDirectory: () => out,
  getNewLine: () => '\n',
};
console.log(
  `${ts.formatDiagnostics(diagnostics, host)}${samples.length} samples, ${diagnostics.length} errors`,
);
const brokenLinks = pages.flatMap((page) => brokenLinksOf(root + page));
console.log([...brokenLinks, `${brokenLinks.length} broken links`].join('\n'));
if (samples.length === 0 || diagnostics.length + brokenLinks.length > 0) process.exitCode = 1;
