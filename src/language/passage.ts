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
