import { basename } from 'node:path';
import { TextDocument } from 'vscode-languageserver-textdocument';
import lsp from 'vscode-languageserver/node.js';
import { completionsAt, definitionAt, nameAt, type NameInfo } from '../assistance.js';
import { check } from '../program.js';
import { KEYWORDS } from '../syntax/lexer.js';

const { CompletionItemKind: Kind } = lsp;
const KINDS: Record<NameInfo['kind'], lsp.CompletionItemKind> = {
  variable: Kind.Variable,
  field: Kind.Field,
  method: Kind.Method,
  class: Kind.Class,
  enum: Kind.Enum,
  item: Kind.EnumMember,
};
const MOST_ERRORS = 200;

/** A document as the checker reads it: its offsets count one character for each line's end. */
function plain(document: TextDocument): TextDocument {
  const text = document
    .getText()
    .replace(/^\uFEFF/, '')
    .replace(/\r\n?/g, '\n');
  return TextDocument.create(document.uri, 'spoke', document.version, text);
}

const rangeOf = (document: TextDocument, { from, to }: { from: number; to: number }): lsp.Range => ({
  start: document.positionAt(from),
  end: document.positionAt(to),
});

function completions(text: string, offset: number): lsp.CompletionItem[] {
  const before = text.slice(text.lastIndexOf('\n', offset - 1) + 1, offset);
  if (/["#]/.test(before.replace(/"(\\.|[^"\\])*"/g, ''))) return [];
  const names = completionsAt(text, offset).map(({ name, kind, signature }) => ({
    label: name,
    kind: KINDS[kind],
    detail: signature,
  }));
  const isMember = /\.[\p{L}\p{N}_]*$/u.test(before);
  return isMember ? names : [...names, ...KEYWORDS.map((label) => ({ label, kind: Kind.Keyword }))];
}

/** Speaks the Language Server Protocol on standard input and output, until the editor ends it. */
export function serveLanguage(version: string): void {
  const connection = lsp.createConnection(process.stdin, process.stdout);
  const documents = new lsp.TextDocuments(TextDocument);
  const atCursor =
    <Result>(answer: (text: string, offset: number, document: TextDocument) => Result | undefined) =>
    ({ textDocument, position }: lsp.TextDocumentPositionParams): Result | null => {
      const open = documents.get(textDocument.uri);
      const document = open && plain(open);
      return (document && answer(document.getText(), document.offsetAt(position), document)) ?? null;
    };

  connection.onInitialize(() => ({
    serverInfo: { name: 'spoke', version },
    capabilities: {
      textDocumentSync: lsp.TextDocumentSyncKind.Incremental,
      completionProvider: { triggerCharacters: ['.'] },
      hoverProvider: true,
      definitionProvider: true,
    },
  }));
  documents.onDidChangeContent((change) => {
    const document = plain(change.document);
    const diagnostics = check(document.getText(), { file: basename(document.uri) })
      .slice(0, MOST_ERRORS)
      .map((problem) => ({
        range: rangeOf(document, problem),
        severity: lsp.DiagnosticSeverity.Error,
        source: 'spoke',
        message: `${problem.message}; ${problem.suggestion}`,
      }));
    void connection.sendDiagnostics({ uri: document.uri, version: document.version, diagnostics });
  });
  documents.onDidClose(({ document: { uri } }) => connection.sendDiagnostics({ uri, diagnostics: [] }));
  connection.onCompletion(atCursor(completions));
  connection.onHover(
    atCursor((text, offset, document) => {
      const name = nameAt(text, offset);
      const value = `\`\`\`spoke\n${name?.signature}\n\`\`\``;
      return name && { contents: { kind: lsp.MarkupKind.Markdown, value }, range: rangeOf(document, name) };
    }),
  );
  connection.onDefinition(
    atCursor((text, offset, document) => {
      const home = definitionAt(text, offset);
      return home && { uri: document.uri, range: rangeOf(document, home) };
    }),
  );
  documents.listen(connection);
  connection.listen();
}
