/** Text with a shape but no markup, so that one summary serves Discord, a forum and a terminal. */
export type Passage = readonly Block[];

export type Block =
  | { readonly kind: 'heading'; readonly text: string }
  /** `lead` is set in bold before the text, as a player's name is before their moves. */
  | { readonly kind: 'line'; readonly lead?: string; readonly text: string }
  /** The first row is the header. The first column is aligned left and the others right. */
  | { readonly kind: 'table'; readonly rows: readonly (readonly string[])[] }
  | { readonly kind: 'gap' };

export const gap: Block = { kind: 'gap' };

export function heading(text: string): Block {
  return { kind: 'heading', text };
}

export function line(text: string, lead?: string): Block {
  return lead === undefined ? { kind: 'line', text } : { kind: 'line', lead, text };
}

export function table(rows: readonly (readonly string[])[]): Block {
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
  /** A block of fixed width. Escapes do not work inside one, so what could end it is replaced. */
  verbatim(lines: string): string;
}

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
  text: { escape: asItIs, bold: asItIs, verbatim: asItIs },
  markdown: {
    escape: escapeMarkdown,
    bold: (escaped) => `**${escaped}**`,
    verbatim: (lines) => ['```', lines.replaceAll('`', 'ˋ').replaceAll('@', '＠'), '```'].join('\n'),
  },
  bbcode: {
    escape: defuseBbcode,
    bold: (escaped) => `[b]${escaped}[/b]`,
    verbatim: (lines) => `[code]\n${defuseBbcode(lines)}\n[/code]`,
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
  return markups[format].verbatim(text);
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
      return markup.verbatim(align(block.rows));
  }
}

function align(rows: readonly (readonly string[])[]): string {
  const widthOf = (column: number): number => Math.max(...rows.map((row) => row[column]?.length ?? 0));
  const pad = (cell: string, column: number): string =>
    column === 0 ? cell.padEnd(widthOf(column)) : cell.padStart(widthOf(column));
  return rows.map((row) => row.map(pad).join('  ').trimEnd()).join('\n');
}
