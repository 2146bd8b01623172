const fence = '```';

/**
 * Splits markdown into pages, between lines where it can. A code block is kept whole, unless it is longer than a
 * page: then it is closed and opened again.
 */
export function paginate(markdown: string, pageLength: number): string[] {
  const room = pageLength - `\n${fence}`.length;
  const pages: string[] = [];
  let page = '';
  let isFenced = false;
  const lines = linesOf(markdown, room - `${fence}\n`.length);
  for (const [index, line] of lines.entries()) {
    const closes: boolean = isFenced && line === fence;
    const needed = isFenced ? line.length : lengthKeptWith(lines, index, room);
    if (!closes && page.length + 1 + needed > room) {
      pages.push(isFenced ? `${page}\n${fence}` : page);
      page = isFenced ? fence : '';
    }
    page = page === '' ? line : `${page}\n${line}`;
    if (line === fence) isFenced = !isFenced;
  }
  return [...pages, page]
    .map((text) => text.replace(/(^|\n)```\n```$/, '').trimEnd())
    .filter((text) => text !== '');
}

/** The room that a line needs: with the code block that it opens or leads into, if one page can hold them. */
function lengthKeptWith(lines: readonly string[], index: number, room: number): number {
  const alone = lines[index]?.length ?? 0;
  const opening = [index, index + 1].find((at) => lines[at] === fence);
  if (opening === undefined) return alone;
  const whole = lines.slice(index, lines.indexOf(fence, opening + 1)).join('\n').length;
  return whole <= room ? whole : alone;
}

function linesOf(markdown: string, length: number): string[] {
  let isFenced = false;
  return markdown.split('\n').flatMap((line) => {
    if (line === fence) isFenced = !isFenced;
    return splitLine(line, length, isFenced);
  });
}

function splitLine(line: string, length: number, isFenced: boolean): string[] {
  if (line.length <= length) return [line];
  const space = line.lastIndexOf(' ', length);
  // Half an emoji, or an escape parted from its letter, would change what is shown.
  const unbroken = line.slice(0, length).replace(/[\ud800-\udbff]$|(?<!\\)(\\\\)*\\$/, '').length;
  const end = space > length / 2 ? space : Math.max(unbroken, 2);
  const rest = line.slice(end).replace(/^ /, '');
  // At the start of a line, these characters would begin a heading, a quote or a list.
  const escaped = isFenced ? rest : rest.replace(/^ *([#>+-])/, '\\$1');
  return [line.slice(0, end), ...splitLine(escaped, length, isFenced)];
}
