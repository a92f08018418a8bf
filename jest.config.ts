import type { Config } from 'jest';

function project(compilerOptions: object): Config {
  const tsconfig = {
    target: 'es2022',
    module: 'commonjs',
    moduleResolution: 'bundler',
    isolatedModules: true,
    esModuleInterop: true,
    allowJs: true,
    rootDir: '.',
    ...compilerOptions,
  };
  return {
    transform: { '(\\.ts|/ky/.*\\.js)$': ['ts-jest', { tsconfig }] },
    // ky ships only as ESM, which Jest cannot load.
    transformIgnorePatterns: ['/node_modules/(?!\\.pnpm/ky@|ky/)'],
    modulePathIgnorePatterns: ['<rootDir>/packages/[^/]+/dist/', '<rootDir>/.stryker-tmp/'],
    moduleNameMapper: {
      '^@retrykit/(\\w+)$': '<rootDir>/packages/$1/src/index.ts',
      '^@retrykit/(\\w+)/(\\w+)$': '<rootDir>/packages/$1/src/$2.ts',
      '^(\\.{1,2}/.*)\\.js$': '$1',
    },
    restoreMocks: true,
  };
}

const standard: Config = { ...project({}), testMatch: ['**/packages/*/src/**/*.test.ts'] };
const experimental: Config = {
  ...project({ experimentalDecorators: true, emitDecoratorMetadata: true }),
  testMatch: [
    '**/packages/decorators/{src,test}/**/*.test.ts',
    '**/packages/nestjs/test/*.test.ts',
  ],
};

const config: Config = {
  // Stryker cannot run projects, and uses these settings in their place.
  ...standard,
  projects: [
    { ...standard, displayName: 'standard' },
    { ...experimental, displayName: 'experimental' },
  ],
  testTimeout: 60_000,
};

export default config;
