import type { Config } from 'jest';

function project(displayName: string, compilerOptions: object, testMatch: string[]): Config {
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
    displayName,
    testMatch,
    transform: { '(\\.ts|/ky/.*\\.js)$': ['ts-jest', { tsconfig }] },
    // ky ships only as ESM, which Jest cannot load.
    transformIgnorePatterns: ['/node_modules/(?!\\.pnpm/ky@|ky/)'],
    modulePathIgnorePatterns: ['<rootDir>/packages/[^/]+/dist/', '<rootDir>/.stryker-tmp/'],
    moduleNameMapper: {
      '^@retrykit/test-support(.*)$': '<rootDir>/packages/test-support$1',
      '^@retrykit/(\\w+)$': '<rootDir>/packages/$1/src/index.ts',
      '^@retrykit/(\\w+)/(\\w+)$': '<rootDir>/packages/$1/src/$2.ts',
      '^(\\.{1,2}/.*)\\.js$': '$1',
    },
    restoreMocks: true,
  };
}

const config: Config = {
  projects: [
    project('standard', {}, ['**/packages/*/src/**/*.test.ts']),
    project('experimental', { experimentalDecorators: true, emitDecoratorMetadata: true }, [
      '**/packages/decorators/{src,test}/**/*.test.ts',
      '**/packages/nestjs/test/*.test.ts',
    ]),
  ],
  testTimeout: 60_000,
  // By default Jest leaves one core idle, which doubles the time on two.
  maxWorkers: '100%',
};

export default config;
