import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';
import { build } from 'esbuild';

const PACKAGES = ['core', 'decorators', 'http', 'otel', 'restate'];
const PEER_PACKAGES = ['@opentelemetry/api', '@restatedev/restate-sdk'];

/** Prints the size of all of each package's exports, with what they need of its siblings. */
export async function printSizes(): Promise<void> {
  for (const name of PACKAGES) {
    const [whole, own] = [await sizeOf(name, []), await sizeOf(name, ['luxon'])];
    console.log(`  ${name.padEnd(12)}with luxon ${whole}, without ${own}`);
  }
}

async function sizeOf(name: string, leftOut: string[]): Promise<string> {
  const { outputFiles } = await build({
    stdin: {
      contents: `export * from '@retrykit/${name}'`,
      resolveDir: fileURLToPath(new URL('.', import.meta.url)),
    },
    bundle: true,
    minify: true,
    format: 'esm',
    external: [...PEER_PACKAGES, ...leftOut],
    write: false,
  });
  const { contents } = outputFiles[0]!;
  const [minified, gzipped] = [contents, gzipSync(contents)].map(({ length }) =>
    (length / 1000).toFixed(1),
  );
  return `${minified} kB (${gzipped} gzipped)`;
}
