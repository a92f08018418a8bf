import { execFileSync } from 'node:child_process';
import { createRequire } from 'node:module';
import { fileURLToPath } from 'node:url';
import { PrismaPg } from '@prisma/adapter-pg';

const require = createRequire(import.meta.url);

// Generating needs no schema engine, but the command downloads one unless it is given a program.
const env = { ...process.env, CHECKPOINT_DISABLE: '1', PRISMA_SCHEMA_ENGINE_BINARY: '/bin/true' };
const args = [
  require.resolve('prisma/build/index.js'),
  'generate',
  '--no-hints',
  '--schema=schema.prisma',
];
execFileSync(process.execPath, args, {
  cwd: fileURLToPath(new URL('.', import.meta.url)),
  env,
  stdio: 'pipe',
});

const { PrismaClient } = require('../dist/prisma/index.js');

export const openPrisma = (connectionString, pool) =>
  new PrismaClient({ adapter: new PrismaPg({ connectionString, ...pool }) });
