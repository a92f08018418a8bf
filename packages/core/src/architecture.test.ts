import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

const packages = join(__dirname, '../..');
const { workspaces } = JSON.parse(readFileSync(join(packages, '../package.json'), 'utf8'));

const importsOf = (file) =>
  [...readFileSync(file, 'utf8').matchAll(/from '(\.[^']*)\.js'/g)].map(([, path]) =>
    join(dirname(file), `${path}.ts`),
  );

test.each(workspaces)('no files of %s import each other in a circle', (folder) => {
  const source = join(packages, '..', folder, 'src');
  const files = readdirSync(source, { recursive: true }).filter((name) =>
    /(?<!test)\.ts$/.test(name),
  );
  // Files are set aside once all their imports are. Those in a circle never can be.
  const left = new Map(files.map((name) => [join(source, name), importsOf(join(source, name))]));
  for (let size = Infinity; left.size < size;) {
    size = left.size;
    for (const [file, imports] of left) {
      if (!imports.some((each) => left.has(each))) left.delete(file);
    }
  }
  expect([files.length > 0, [...left.keys()]]).toEqual([true, []]);
});
