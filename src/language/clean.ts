type Rewrite = readonly [pattern: RegExp, replacement: string];

// Unicode's own folding would turn "F1²" into "F12" and "№" into "No".
const beforeFolding: readonly Rewrite[] = [
  [/[⁰¹²³⁴-⁹]+/g, '×$&'],
  [/№/g, '#'],
  [/\u20e3/g, ') '],
  [/[´ʼ’]/g, "'"],
];

const typography: readonly Rewrite[] = [
  [/[\p{Default_Ignorable_Code_Point}\p{Cf}\p{M}]/gu, ''],
  [/[\s\u2800]+/g, ' '],
  [/[\p{Pd}−]/gu, '-'],
  [/[→⇒⇨⟶⟹➔➙➛➜➝➞➡➤⮕▶►]/g, '>'],
  [/- >/g, '>'],
  [/[✕✖⨯]/g, '×'],
  [/[!。]/g, '.'],
  [/、/g, ','],
  [/(?<=\d)'s(?!\p{L})/giu, ''],
  [/(?<=(?<!\p{L})(?:ед|шт))\./giu, ' '],
];

const markup: readonly Rewrite[] = [
  [/^ ?```(?:text|txt|ya?ml|md|markdown|diff|fix|ini|css|js|json|bash|sh) ?$/i, ''],
  [/\[\/?(?:[biu*]|code|list|spoiler|quote|color|size)(?:=[^\]]{0,60})?\]/gi, ' '],
  [/\\(?=[^\p{L}\d])/gu, ''],
  [/\*{2,}|\|\||[`_]/g, ' '],
  // A lone star also multiplies, so only one that opens a word and its partner are emphasis.
  [/(?<=^|[ (])\*(\p{L}|\d+ ?\p{L})((?:[^*]|\*(?=\d)){0,200}?)(?<! )\*(?!\d)/gu, ' $1$2 '],
  [/^(?:[ >#*+•◦‣⁃·∙●○▪■-]|\[[ x]\])+(?<=[ >#*•◦‣⁃·∙●○▪■]|-(?=\p{L}))/u, ''],
  [/^ ?\/order(?: text:|(?= ))/i, ''],
  [/[|•·∙]/g, '.'],
];

const numbering = /^ ?\(?(\d{1,3})(\.?\)|\.(?!\d))(?= *[\p{L}\d"«“])/u;

const numberingWithinLine = /(?<= )(\d{1,3})(\.?\)|\.)(?= *\p{L})/gu;
const quotesAndBrackets = /["«»“”„‟‘‚‹›()[\]{}]|(?<!\p{L})'|'(?!\p{L})/gu;

/** One line without what phones, lists and pasted markup add to it. Letters keep their case and script. */
export function clean(typed: string): string {
  const normalized = rewrite(typed, beforeFolding).normalize('NFKC');
  const bare = rewrite(normalized, [...typography, ...markup]);
  return unnumbered(bare).replace(quotesAndBrackets, ' ').replace(/ +/g, ' ').trim();
}

/** A list pasted into a slash command arrives as one line: "1. CR1 E5 2. FT1 D4". */
function unnumbered(line: string): string {
  const [opening = '', first, style] = numbering.exec(line) ?? [];
  let last = Number(first);
  return line.slice(opening.length).replace(numberingWithinLine, (whole, number: string, mark: string) => {
    if (mark !== style || Number(number) !== last + 1) return whole;
    last++;
    return ',';
  });
}

function rewrite(text: string, rewrites: readonly Rewrite[]): string {
  return rewrites.reduce((soFar, [pattern, replacement]) => soFar.replace(pattern, replacement), text);
}

/** A key or a name in the form in which it is compared, so that case and stray spaces do not matter. */
export function foldCase(name: string): string {
  return name.normalize('NFC').trim().toLowerCase();
}
