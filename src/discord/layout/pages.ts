const fence = '```';

/** Splits markdown into pages, between lines where it can. A code block is closed and opened again. */
export function paginate(markdown: string, pageLength: number): string[] {
  const room = pageLength - `\n${fence}`.length;
  const pages: string[] = [];
  let page = '';
  let isFenced = false;
  for (const line of markdown.split('\n').flatMap((whole) => broken(whole, room - `${fence}\n`.length))) {
    const closes: boolean = isFenced && line === fence;
    if (!closes && page.length + 1 + line.length > room) {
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

function broken(line: string, length: number): string[] {
  if (line.length <= length) return [line];
  const space = line.lastIndexOf(' ', length);
  // Half an emoji, or an escape parted from its letter, would change what is shown.
  const unbroken = line.slice(0, length).replace(/[\ud800-\udbff]$|(?<!\\)(\\\\)*\\$/, '').length;
  const end = space > length / 2 ? space : Math.max(unbroken, 2);
  return [line.slice(0, end), ...broken(line.slice(end).replace(/^ /, ''), length)];
}
