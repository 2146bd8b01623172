import { isDeepStrictEqual } from 'node:util';
import {
  Composer,
  isMap,
  isScalar,
  Lexer,
  LineCounter,
  Parser,
  visit,
  type Alias,
  type CST,
  type Document,
  type ErrorCode,
  type Node,
} from 'yaml';
import { phrase, type FactsFor, type MessageKey, type PlainKey } from '../language/phrase.js';
import { halt, placed, untilFault } from './fault.js';

export const fileLimits = {
  bytes: 2 * 1024 * 1024,
  /** Words, signs, gaps and line ends: the time that parsing takes goes by these, not by bytes. */
  tokens: 300_000,
  nesting: 32,
  aliases: 1000,
  /** With every alias written out. */
  values: 200_000,
} as const;

export interface Syntax {
  readonly root: Node | null;
  readonly value: unknown;
  /** The node that each alias stands for. */
  readonly sources: ReadonlyMap<Alias, Node>;
  lineAt(offset: number): number;
}

const causes: Partial<Record<ErrorCode, PlainKey>> = {
  BAD_INDENT: 'record-bad-indent',
  BAD_SCALAR_START: 'record-needs-quotes',
  BLOCK_AS_IMPLICIT_KEY: 'record-stray-colon',
  MULTILINE_IMPLICIT_KEY: 'record-stray-line',
  TAB_AS_INDENT: 'record-tab',
  TAG_RESOLVE_FAILED: 'record-needs-quotes',
};

const tabWidths = [2, 4, 8];

/** Parses YAML or JSON. YAML forbids indenting with tabs; here they pass if their width makes no difference. */
export function parseSyntax(text: string): Syntax {
  const asWritten = untilFault(() => parse(text));
  if (asWritten.ok) return asWritten.value;
  if (!/^ *\t/m.test(text)) return halt(asWritten);

  const [first, ...others] = tabWidths
    .map((width) => untilFault(() => parse(expandTabs(text, width))))
    .flatMap((reading) => (reading.ok ? [reading.value] : []));
  return first && others.every((other) => isDeepStrictEqual(other.value, first.value))
    ? first
    : halt(asWritten);
}

function expandTabs(text: string, width: number): string {
  const toNextStop = (column: number, spaces: string): number =>
    (Math.floor((column + spaces.length) / width) + 1) * width;
  return text.replace(/^[ \t]*\t/gm, (indent) =>
    ' '.repeat(indent.split('\t').slice(0, -1).reduce(toNextStop, 0)),
  );
}

type Stop = <Key extends MessageKey>(offset: number | undefined, key: Key, ...facts: FactsFor<Key>) => never;

function parse(text: string): Syntax {
  const lines = new LineCounter();
  const lineAt = (offset: number): number => lines.linePos(offset).line;
  const stop: Stop = (offset, key, ...facts) =>
    halt({
      ok: false,
      reason: placed({ reason: phrase(key, ...facts) }, offset === undefined ? offset : lineAt(offset)),
    });

  // The library's own search for repeated keys takes quadratic time.
  const composer = new Composer({ stringKeys: true, uniqueKeys: false });
  const [document, another] = composer.compose(tokensOf(text, lines, stop));
  if (!document) return stop(undefined, 'record-empty');
  const [error] = [...document.errors, ...document.warnings];
  if (error) {
    const [offset] = error.pos;
    const isTabbed = /^ *\t/.test(text.slice(lines.lineStarts[lineAt(offset) - 1]));
    return stop(offset, isTabbed ? 'record-tab' : (causes[error.code] ?? 'record-bad-syntax'));
  }
  if (another) return stop(another.range[0], 'record-two-documents');

  const sources = checkNames(document, stop);
  const value: unknown = document.toJS({ maxAliasCount: -1 });
  if (sources.size > 0) checkExpansion(value, stop);
  return { root: document.contents, value, sources, lineAt };
}

function* tokensOf(text: string, lines: LineCounter, stop: Stop): Generator<CST.Token> {
  const parser = new Parser(lines.addNewLine);
  lines.addNewLine(0);
  let tokens = 0;
  for (const lexeme of new Lexer().lex(text)) {
    if (++tokens > fileLimits.tokens) stop(undefined, 'record-many-tokens', { limit: fileLimits.tokens });
    yield* parser.next(lexeme);
    // The stack also holds the document and the scalar being read.
    if (parser.stack.length > fileLimits.nesting + 2) {
      stop(parser.offset, 'record-too-deep', { limit: fileLimits.nesting });
    }
  }
  yield* parser.end();
}

/** Checks that no key is repeated and that every alias has an anchor, and pairs them. */
function checkNames(document: Document, stop: Stop): Map<Alias, Node> {
  const anchors = new Map<string, Node>();
  const sources = new Map<Alias, Node>();
  visit(document, {
    Alias(_, alias) {
      const offset = alias.range?.[0];
      sources.set(alias, anchors.get(alias.source) ?? stop(offset, 'record-needs-quotes'));
      if (sources.size > fileLimits.aliases)
        stop(offset, 'record-many-aliases', { limit: fileLimits.aliases });
    },
    Node(_, node) {
      if (node.anchor) anchors.set(node.anchor, node);
      if (!isMap(node)) return;
      const seen = new Set<unknown>();
      for (const { key } of node.items) {
        if (!isScalar(key)) continue;
        if (seen.has(key.value)) stop(key.range?.[0], 'record-repeated-key', { key: String(key.value) });
        seen.add(key.value);
      }
    },
  });
  return sources;
}

/** A few aliases can stand for millions of values, or for a value that holds itself. */
function checkExpansion(root: unknown, stop: Stop): void {
  let values = 0;
  function walk(value: unknown, depth: number): void {
    if (++values > fileLimits.values) stop(undefined, 'record-many-values', { limit: fileLimits.values });
    if (depth > fileLimits.nesting) stop(undefined, 'record-too-deep', { limit: fileLimits.nesting });
    if (typeof value === 'object' && value) for (const inner of Object.values(value)) walk(inner, depth + 1);
  }
  walk(root, 0);
}
