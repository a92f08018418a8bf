import { mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { skipDelays } from '@retrykit/core/testing';
import ts from 'typescript';

let runs = 0;

/**
 * Compiles a TypeScript sample under a heading of `page`, a path from `docs`, and gives the file's
 * URL. It also exports the variables named in `expose`. `compilerOptions` are added to the
 * defaults, and `edit` changes the text first.
 */
export function compileSample(
  page,
  heading,
  { index = 0, expose = [], compilerOptions: added, edit = String } = {},
) {
  const text = readFileSync(new URL(`../../../docs/${page}`, import.meta.url), 'utf8');
  const section = text.split(/^#+ /m).find((part) => part.startsWith(`${heading}\n`)) ?? '';
  const code = [...section.matchAll(/^```ts\n(.*?)^```/gms)][index]?.[1];
  if (!code) throw new Error(`${page} has no sample ${index} under "${heading}"`);

  const compilerOptions = {
    module: ts.ModuleKind.ES2022,
    target: ts.ScriptTarget.ES2022,
    ...added,
  };
  // Inside this package, so that the sample's imports resolve.
  const folder = new URL('../dist/', import.meta.url);
  const name = `${page} ${heading} ${index}`.match(/\w+/g).join('-');
  const extension = compilerOptions.module === ts.ModuleKind.CommonJS ? 'cjs' : 'mjs';
  const file = new URL(`${name}.${extension}`, folder);
  mkdirSync(folder, { recursive: true });
  // Another test file may be importing the same sample, and must not see half of it.
  const draft = new URL(`${file}.${process.pid}`);
  writeFileSync(
    draft,
    ts.transpileModule(`${edit(code)}export { ${expose} };`, { compilerOptions }).outputText,
  );
  renameSync(draft, file);
  return file;
}

/** Runs a sample afresh, and gives its exports. Takes what `compileSample` takes. */
export function importSample(page, heading, options) {
  return import(`${compileSample(page, heading, options)}?run=${++runs}`);
}

/** An `edit` that sends a sample's requests to `server`. */
export const pointAt = (server) => (code) => {
  const edited = code.replaceAll(/https:\/\/\w+\.example/g, server.url);
  if (edited === code || edited.includes('https://')) throw new Error(`Cannot redirect:\n${code}`);
  return edited;
};

/** An `edit` that sends the requests for `https://a.example` to `servers.a`, and so on. */
export const pointAtEach = (servers) => (code) => {
  const edited = code.replaceAll(/https:\/\/(\w+)\.example/g, (_, name) => servers[name].url);
  if (edited === code || edited.includes('https://')) throw new Error(`Cannot redirect:\n${code}`);
  return edited;
};

/** Defines the application's functions that a sample calls, until the test ends. */
export function provide(t, functions) {
  Object.assign(globalThis, functions);
  t.after(() => Object.keys(functions).forEach((name) => delete globalThis[name]));
}

/** Skips back-offs until the test ends. Gives the list that their lengths are added to. */
export function skippedDelays(t) {
  const waits = skipDelays();
  t.after(() => waits.restore());
  return waits.delays;
}
