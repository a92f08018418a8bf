import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

const proseOf = (page) => readFileSync(page, 'utf8').replace(/^```.*?^```/gms, '');
const anchorsOf = (page) =>
  [...proseOf(page).matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );

/** The relative links of this page that lead to no file or heading. */
export function brokenLinksOf(page) {
  return [...proseOf(page).matchAll(/\]\((?!https?:)([^)#]*)#?([^)]*)\)/g)]
    .filter(([, path, anchor]) => {
      const target = path ? join(dirname(page), path) : page;
      return !existsSync(target) || (anchor && !anchorsOf(target).includes(anchor));
    })
    .map(([link]) => `${page}: ${link.slice(1)}`);
}

/** The same for all the pages in a folder. */
export function brokenLinksIn(folder) {
  return readdirSync(folder, { recursive: true })
    .filter((name) => name.endsWith('.md'))
    .flatMap((name) => brokenLinksOf(join(folder, name)));
}
