import type { Config } from 'jest';

function project(displayName: string, testMatch: string[], compilerOptions: object = {}): Config {
  const tsconfig = {
    target: 'es2022',
    module: 'commonjs',
    moduleResolution: 'bundler',
    isolatedModules: true,
    esModuleInterop: true,
    rootDir: '.',
    ...compilerOptions,
  };
  return {
    displayName,
    testMatch,
    transform: { '\\.ts$': ['ts-jest', { tsconfig }] },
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
