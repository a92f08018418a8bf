import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';
import { build } from 'esbuild';

const IMPORTS = [
  ['retry', '@retrykit/core'],
  ['retry, onTransientErrors', '@retrykit/core'],
  ['RetryTemplate', '@retrykit/core'],
  ['RetryTemplate, RetryPolicy', '@retrykit/core'],
  ['createRetryingFetch', '@retrykit/http'],
  ['Retryable', '@retrykit/decorators'],
  ['default', 'p-retry'],
  ['retry, handleAll, ExponentialBackoff', 'cockatiel'],
] as const;

/** Prints what each import adds to a bundle. */
export async function printSizes(): Promise<void> {
  for (const [names, from] of IMPORTS) {
    const { outputFiles } = await build({
      stdin: {
        contents: `export { ${names} } from '${from}'`,
        resolveDir: fileURLToPath(new URL('.', import.meta.url)),
      },
      bundle: true,
      minify: true,
      format: 'esm',
      write: false,
    });
    const { contents } = outputFiles[0]!;
    const [minified, gzipped] = [contents, gzipSync(contents)].map(({ length }) =>
      (length / 1000).toFixed(1),
    );
    console.log(`  ${`${names} from ${from}`.padEnd(54)}${minified} kB (${gzipped} gzipped)`);
  }
}
