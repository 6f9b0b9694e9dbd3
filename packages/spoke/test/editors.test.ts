import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { fileURLToPath } from 'node:url';
import { KEYWORDS } from '@cards/spoke';
import { expect, onTestFinished, test } from 'vitest';
import protocol from 'vscode-languageserver-protocol/node.js';
import oniguruma from 'vscode-oniguruma';
import textmate from 'vscode-textmate';

const inPackage = (path: string) => fileURLToPath(new URL(`../${path}`, import.meta.url));

const LINES = [
  'enum Trump',
  '\tNone',
  'class Tally',
  '\tTotal=0',
  '\tdef add(points)',
  '\t\tTotal+=points',
  'class Main',
  '\tdef ()',
  '\t\ttally=create Tally() # 🂡',
  '\t\ttally.add(2)',
  '\t\tprint("🂡"+tally.Totel+Trump.None)',
  '\t\tprint(Math.pi)',
];
const at = (line: number, word: string) => ({ line, character: LINES[line]!.indexOf(word) });
const over = (line: number, word: string) => ({
  start: at(line, word),
  end: { line, character: at(line, word).character + word.length },
});

test('spoke lsp gives a client errors, completions, types and definitions, in a file with CRLF', async () => {
  const server = spawn(process.execPath, [inPackage('bin/spoke.js'), 'lsp', '--stdio']);
  onTestFinished(() => void server.kill());
  const client = protocol.createProtocolConnection(server.stdout, server.stdin);
  const errors = () =>
    new Promise((resolve) =>
      client.onNotification(protocol.PublishDiagnosticsNotification.type, ({ diagnostics }) =>
        resolve(diagnostics),
      ),
    );
  client.listen();
  const { capabilities } = await client.sendRequest(protocol.InitializeRequest.type, {
    processId: null,
    rootUri: null,
    capabilities: {},
  });
  expect(capabilities).toMatchObject({ hoverProvider: true, definitionProvider: true });
  await client.sendNotification(protocol.InitializedNotification.type, {});

  const uri = 'file:///games/tally.spoke';
  const opened = errors();
  await client.sendNotification(protocol.DidOpenTextDocumentNotification.type, {
    textDocument: { uri, languageId: 'spoke', version: 1, text: LINES.join('\r\n') },
  });
  expect(await opened).toMatchObject([
    { range: over(10, 'Totel'), message: "'Tally' has no field 'Totel'; did you mean 'Total'?" },
  ]);

  const ask = (method: string, line: number, word: string) =>
    client.sendRequest(`textDocument/${method}`, { textDocument: { uri }, position: at(line, word) });
  expect(await ask('completion', 9, 'add')).toMatchObject([
    { label: 'Total' },
    { label: 'add', detail: 'add(int points)' },
  ]);
  expect(await ask('completion', 8, '🂡')).toEqual([]);
  expect(await ask('hover', 5, 'points')).toMatchObject({
    contents: { value: expect.stringContaining('int points') },
  });

  const changed = errors();
  await client.sendNotification(protocol.DidChangeTextDocumentNotification.type, {
    textDocument: { uri, version: 2 },
    contentChanges: [{ range: over(10, 'Totel'), text: 'Total' }],
  });
  expect(await changed).toEqual([]);

  for (const [line, word, home, name] of [
    [9, 'add', 4, 'add'],
    [9, 'tally', 8, 'tally'],
    [8, 'Tally', 2, 'Tally'],
    [5, 'Total', 3, 'Total'],
    [5, 'points', 4, 'points'],
    [10, 'Totel', 3, 'Total'],
    [10, 'Trump', 0, 'Trump'],
    [10, 'None', 1, 'None'],
  ] as const)
    expect(await ask('definition', line, word), word).toEqual({ uri, range: over(home, name) });
  expect(await ask('definition', 11, 'Math')).toBeNull();

  await client.sendRequest(protocol.ShutdownRequest.type);
  const ended = once(server, 'exit');
  await client.sendNotification(protocol.ExitNotification.type);
  expect((await ended)[0]).toBe(0);
});

test("the TextMate grammar colours Spoke in VS Code's own engine", async () => {
  await oniguruma.loadWASM(
    readFileSync(createRequire(import.meta.url).resolve('vscode-oniguruma/release/onig.wasm')),
  );
  const grammar = await new textmate.Registry({
    onigLib: Promise.resolve(oniguruma),
    loadGrammar: async () => JSON.parse(readFileSync(inPackage('spoke.tmLanguage.json'), 'utf8')),
  }).loadGrammar('source.spoke');
  const scopesOf = (line: string) =>
    Object.fromEntries(
      grammar!
        .tokenizeLine(line, textmate.INITIAL)
        .tokens.map(({ startIndex, endIndex, scopes }) => [
          line.slice(startIndex, endIndex),
          scopes.at(-1)!.split('.')[0],
        ]),
    );

  for (const word of KEYWORDS) {
    const line = word === 'static' ? 'def static Name' : `${word} Name`;
    expect(scopesOf(line)[word], word).toMatch(word === 'this' ? 'variable' : /keyword|storage|constant/);
  }
  expect(scopesOf('if card.type==żółw2 && say("a # \\n",1.5) # if')).toMatchObject({
    if: 'keyword',
    type: 'variable',
    żółw2: 'variable',
    say: 'entity',
    'a # ': 'string',
    '\\n': 'constant',
    '1.5': 'constant',
    '# if': 'comment',
  });
});
