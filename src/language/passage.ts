import { align, type Cell } from './columns.js';

/** Text with a shape but no markup, so that one summary serves Discord, a forum and a terminal. */
export type Passage = readonly Block[];

export type Block =
  | { readonly kind: 'heading'; readonly text: string }
  /**
   * `lead` is set in bold before the text, as a player's name is before their moves. A line of an echo that `warns`
   * is kept in sight of Ready.
   */
  | { readonly kind: 'line'; readonly lead?: string; readonly text: string; readonly warns?: boolean }
  /** The first row is the header. The first column is aligned left and the others right. */
  | { readonly kind: 'table'; readonly rows: readonly (readonly Cell[])[] }
  | { readonly kind: 'gap' };

export const gap: Block = { kind: 'gap' };

export function heading(text: string): Block {
  return { kind: 'heading', text };
}

export function line(text: string, lead?: string): Block {
  return lead === undefined ? { kind: 'line', text } : { kind: 'line', lead, text };
}

export function warning(text: string, lead?: string): Block {
  return { kind: 'line', lead, text, warns: true };
}

export function warns(block: Block): boolean {
  return block.kind === 'line' && block.warns === true;
}

export function table(rows: readonly (readonly Cell[])[]): Block {
  return { kind: 'table', rows };
}

/** A text of several lines, in which an empty one is a gap. */
export function paragraphs(text: string): Block[] {
  return text.split('\n').map((paragraph) => (paragraph ? line(paragraph) : gap));
}

export const formats = ['text', 'markdown', 'bbcode'] as const;
export type Format = (typeof formats)[number];

interface Markup {
  escape(text: string): string;
  bold(escaped: string): string;
  /** Escapes do not work inside a block of fixed width, so what could end it is replaced. */
  defuse(text: string): string;
  fence(defused: string): string;
  /** The columns that a table may take. */
  readonly tableWidth: number;
}

/** A phone wraps a wider code block, and cannot scroll it. */
const phoneWidth = 30;

const zeroWidthSpace = '\u200b';

/** Discord's markdown, with mentions, timestamps and links broken so that they stay text. */
export function escapeMarkdown(text: string): string {
  return text
    .replace(/[\\*_~`|<[\]]|&(?=#?\w+;)/g, '\\$&')
    .replace(/^(\s*)([#>-]|\+(?=\s))/gm, '$1\\$2')
    .replace(/^(\s*\d+)\.(?=\s)/gm, '$1\\.')
    .replace(/@|:(?=\/\/)/g, `$&${zeroWidthSpace}`);
}

// BBCode has no escape that every forum knows, but none takes a full-width bracket for a tag.
const defuseBbcode = (text: string): string => text.replaceAll('[', '［').replaceAll(']', '］');
const asItIs = (text: string): string => text;

const markups: Readonly<Record<Format, Markup>> = {
  text: { escape: asItIs, bold: asItIs, defuse: asItIs, fence: asItIs, tableWidth: Infinity },
  markdown: {
    escape: escapeMarkdown,
    bold: (escaped) => `**${escaped}**`,
    defuse: (text) => text.replaceAll('`', 'ˋ').replaceAll('@', '＠'),
    fence: (defused) => ['```', defused, '```'].join('\n'),
    tableWidth: phoneWidth,
  },
  bbcode: {
    escape: defuseBbcode,
    bold: (escaped) => `[b]${escaped}[/b]`,
    defuse: defuseBbcode,
    fence: (defused) => `[code]\n${defused}\n[/code]`,
    tableWidth: Infinity,
  },
};

export function markUp(passage: Passage, format: Format): string {
  return passage
    .map((block) => markUpBlock(block, markups[format]))
    .join('\n')
    .replace(/\n{3,}/g, '\n\n')
    .replace(/^\n+|\n+$/g, '');
}

/** Text to be copied exactly, such as an order that is handed back. */
export function verbatim(text: string, format: Format): string {
  const markup = markups[format];
  return markup.fence(markup.defuse(text));
}

function markUpBlock(block: Block, markup: Markup): string {
  switch (block.kind) {
    case 'gap':
      return '';
    case 'heading':
      return markup.bold(markup.escape(block.text));
    case 'line':
      return block.lead === undefined
        ? markup.escape(block.text)
        : `${markup.bold(markup.escape(block.lead))} ${markup.escape(block.text)}`;
    case 'table':
      return markUpTable(block.rows, markup);
  }
}

/** Cells are defused before they are measured, since a stand-in may be wider than what it replaces. */
function markUpTable(rows: readonly (readonly Cell[])[], markup: Markup): string {
  const defused = (cell: Cell): Cell =>
    typeof cell === 'string' ? markup.defuse(cell) : { ...cell, name: markup.defuse(cell.name) };
  return markup.fence(
    align(
      rows.map((row) => row.map(defused)),
      markup.tableWidth,
    ),
  );
}
