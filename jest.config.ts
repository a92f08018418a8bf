import type { Config } from 'jest';

function project(displayName: string, testMatch: string[], compilerOptions: object = {}): Config {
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
    modulePathIgnorePatterns: ['/dist/cjs/package.json', '/dist/esm/package.json'],
    moduleNameMapper: {
      '^@retrykit/(\\w+)$': '<rootDir>/packages/$1/src/index.ts',
      '^@retrykit/(\\w+)/(\\w+)$': '<rootDir>/packages/$1/src/$2.ts',
      '^(\\.{1,2}/.*)\\.js$': '$1',
    },
    restoreMocks: true,
  };
}

const config: Config = {
  projects: [
    project('standard', ['<rootDir>/packages/*/src/**/*.test.ts']),
    project('experimental', ['<rootDir>/packages/decorators/{src,test}/**/*.test.ts'], {
      experimentalDecorators: true,
      emitDecoratorMetadata: true,
    }),
  ],
  testTimeout: 60_000,
};

export default config;
