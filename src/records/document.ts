import { isAlias, isMap, isNode, isScalar, isSeq, type Node, type Pair, type YAMLMap } from 'yaml';
import { accept, refuse, type Outcome } from '../engine/outcome.js';
import { foldCase } from '../language/clean.js';
import { decodeText } from '../language/decode.js';
import { placed, untilFault, type Checked, type Path } from './fault.js';
import { fileLimits, parseSyntax, type Syntax } from './syntax.js';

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
