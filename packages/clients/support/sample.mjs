import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import ts from 'typescript';

let runs = 0;

/**
 * Runs a TypeScript sample under a heading of the manual, afresh. Gives its exports, and the
 * variables named in `expose`. `compilerOptions` are added to the defaults, and `edit` changes the
 * text first.
 */
export function importSample(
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
  const file = new URL(`${page}-${heading.replace(/\W+/g, '-')}-${index}.mjs`, folder);
  mkdirSync(folder, { recursive: true });
  writeFileSync(
    file,
    ts.transpileModule(`${edit(code)}export { ${expose} };`, { compilerOptions }).outputText,
  );
  return import(`${file}?run=${++runs}`);
}
