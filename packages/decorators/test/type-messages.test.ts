import ts from 'typescript';

const WRONG_USES = [
  ["{ recover: () => 'oops' }", 'recover must return what the method returns'],
  [
    '{ recover: (_error: unknown, id: number) => id }',
    'recover must take the error and then the arguments',
  ],
  [
    '{ policy: RetryPolicy.withDefaults(), maxRetries: 1 }',
    'policy cannot be combined with maxRetries',
  ],
  ['{ maxRetries: 1, maxAttempts: 1 }', 'has no option maxAttempts'],
  ['TypeError', 'includes: [TheError]'],
  ['', 'Declare it async, or set sync: true', 'number'],
];

test.each([false, true])(
  'a wrong use gets a short message that names the fix (experimental: %p)',
  (experimentalDecorators) => {
    const methods = WRONG_USES.map(
      ([options, , result = 'Promise<number>'], index) =>
        `@Retryable(${options}) m${index}(id: string): ${result} { throw id; }`,
    );
    const source = `import { RetryPolicy } from '@retrykit/core';
    import { Retryable } from '@retrykit/decorators';
    export class Client { ${methods.join('\n')} }`;
    const [file, packages] = [`${__dirname}/wrong-uses.ts`, `${__dirname}/../..`];
    const options = {
      strict: true,
      experimentalDecorators,
      target: ts.ScriptTarget.ES2022,
      module: ts.ModuleKind.Node16,
      lib: ['lib.es2022.d.ts'],
      types: [],
      paths: { '@retrykit/*': [`${packages}/*/src/index.ts`] },
    };
    const host = ts.createCompilerHost(options);
    host.readFile = (name) => (name === file ? source : ts.sys.readFile(name));
    const program = ts.createProgram([file], options, host);

    const messages = program
      .getSemanticDiagnostics(program.getSourceFile(file))
      .map(({ messageText }) => ts.flattenDiagnosticMessageText(messageText, '\n'));

    expect(messages).toEqual(WRONG_USES.map(([, fix]) => expect.stringContaining(fix)));
    expect(messages.filter((message) => message.split('\n').length > 2)).toEqual([]);
  },
);
