import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, resolve } from 'node:path';
import Database from 'better-sqlite3';

// Installs run no scripts, so the first test run compiles the addon: unoptimised, which is faster.
const cwd = dirname(createRequire(import.meta.url).resolve('better-sqlite3/package.json'));
if (!existsSync(`${cwd}/build/Release/better_sqlite3.node`)) {
  const nodedir = `--nodedir=${resolve(process.execPath, '../..')}`;
  const env = { ...process.env, CFLAGS: '-O0', CXXFLAGS: '-O0' };
  execFileSync('npm', ['run', 'build-release', '--', nodedir], { cwd, env, stdio: 'pipe' });
}

export { Database };
