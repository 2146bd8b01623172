import { isDeepStrictEqual } from 'node:util';
import {
  Composer,
  isAlias,
  isMap,
  isNode,
  isScalar,
  isSeq,
  Lexer,
  LineCounter,
  Parser,
  visit,
  type Alias,
  type CST,
  type Document as YamlDocument,
  type ErrorCode,
  type Node,
  type Pair,
  type YAMLMap,
} from 'yaml';
import { accept, refuse, type Outcome } from '../engine/outcome.js';
import { foldCase } from '../language/clean.js';
import { decodeText } from '../language/decode.js';
import { phrase, type FactsFor, type MessageKey, type PlainKey } from '../language/phrase.js';
import { halt, placed, untilFault, type Checked, type Path } from './fault.js';

/** A YAML or JSON file that a person wrote. Paths find their keys in any case. */
export interface Document {
  readonly value: unknown;
  /**
   * The line of the value, or of the nearest one that should hold it. A last index into a text of several
   * lines picks one of them.
   */
  lineOf(path: Path): number | undefined;
  /** A single value as it was typed, for YAML would read the name `007` as the number 7. */
  textOf(path: Path): string | undefined;
}

export function readDocument(bytes: Uint8Array): Outcome<Document> {
  if (bytes.length > fileLimits.bytes)
    return refuse('record-too-large', { megabytes: fileLimits.bytes / 2 ** 20 });
  const text = decodeText(bytes);
  if (/[^\P{Cc}\t\n\u0080-\u009f]/u.test(text)) return refuse('record-not-text');

  const syntax = untilFault(() => parseSyntax(unpasted(text)));
  if (!syntax.ok) return syntax;
  return syntax.value.value === null ? refuse('record-empty') : accept(documentOf(syntax.value));
}

/** Opens a file for `work`, which may halt. The reason of its fault then names the line. */
export function withDocument<Value>(bytes: Uint8Array, work: (document: Document) => Value): Checked<Value> {
  const document = readDocument(bytes);
  if (!document.ok) return document;
  const outcome = untilFault(() => work(document.value));
  return outcome.ok
    ? outcome
    : { ...outcome, reason: placed(outcome, document.value.lineOf(outcome.path ?? [])) };
}

/** Text from a chat comes in a code fence, and from a web page with no-break spaces. Lines keep their numbers. */
function unpasted(text: string): string {
  const unfenced = /^\s*```/.test(text) ? text.replace(/^```\w*[ \t]*$/gm, '') : text;
  return unfenced.replace(/^[ \u00a0-]*(?:[\p{L}\d]+:\u00a0+)?/gmu, (start) =>
    start.replaceAll('\u00a0', ' '),
  );
}

interface Place {
  readonly node: unknown;
  /** Where its key begins, or itself if it has none. */
  readonly offset: number | undefined;
}

function documentOf(syntax: Syntax): Document {
  /** The places along a path, as far as it leads. */
  function follow(path: Path): Place[] {
    const places: Place[] = [];
    let parent: unknown = syntax.root;
    for (const step of path) {
      const place = childOf(parent, step);
      if (!place) break;
      parent = isAlias(place.node) ? syntax.sources.get(place.node) : place.node;
      places.push({ ...place, node: parent });
    }
    return places;
  }

  return {
    value: syntax.value,
    lineOf(path) {
      const places = follow(path);
      const { node, offset } = places.at(-1) ?? {};
      const rest = path[places.length];
      if (isScalar(node) && node.type === 'BLOCK_LITERAL' && node.range && typeof rest === 'number') {
        return syntax.lineAt(node.range[0]) + 1 + rest;
      }
      return offset === undefined ? undefined : syntax.lineAt(offset);
    },
    textOf(path) {
      const node = follow(path)[path.length - 1]?.node;
      return isScalar(node) ? node.source : undefined;
    },
  };
}

function childOf(parent: unknown, step: Path[number]): Place | undefined {
  if (isSeq(parent)) {
    const node = parent.items[Number(step)];
    return isNode(node) ? { node, offset: startOf(node) } : undefined;
  }
  if (!isMap(parent)) return undefined;
  const wanted = String(step);
  const pair =
    pairsOf(parent).get(wanted) ?? parent.items.find(({ key }) => foldCase(String(key)) === foldCase(wanted));
  return pair && { node: pair.value, offset: isNode(pair.key) ? startOf(pair.key) : undefined };
}

// Searching a map anew for each of its keys would take quadratic time.
const indices = new WeakMap<YAMLMap, ReadonlyMap<string, Pair>>();

function pairsOf(map: YAMLMap): ReadonlyMap<string, Pair> {
  const pairs = indices.get(map) ?? new Map(map.items.map((pair) => [String(pair.key), pair]));
  indices.set(map, pairs);
  return pairs;
}

function startOf(node: Node): number | undefined {
  return node.range?.[0];
}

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
function checkNames(document: YamlDocument, stop: Stop): Map<Alias, Node> {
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
