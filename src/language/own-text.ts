// A pasted post may hold words that are not its sender's order: a rival's, struck-out ones, the forum's own.
import { phrase, type Phrase } from './phrase.js';

export interface OwnText {
  /** Every line keeps its number. */
  readonly text: string;
  /** For the sender: one for each kind of text that was left out. */
  readonly passedOver: readonly Phrase[];
}

/** A stretch of a text. */
type Span = readonly [start: number, end: number];

const longestExcerpt = 60;
const deepestQuotation = 5;

const lineEnd = /\r\n|[\r\v\f\u0085\u2028\u2029]/g;

const date =
  '\\d{1,4}[./:-]\\d|\\d+ \\p{L}+,? (?:ago|назад|\\d{4})|\\p{L}+ \\d\\d?, \\d{4}|just now|today|yesterday|вчера|сегодня';

/** What forums write under an edited post. "Edited: CR1 D4" is the player's own correction. */
const footerOpenings = [
  'last (?:edit|modified|updated)',
  '(?:this )?(?:post|message) (?:has been |was )?(?:last )?(?:edited|modified)',
  `(?:edited|modified)(?: [^\\n]{0,40})? by |(?:edited|modified):? (?:on |at )?(?:${date}|\\d+ time)`,
  'последн(?:ий раз (?:редактир|изменен)|ее (?:редактирование|изменение)|яя правка)',
  '(?:это )?сообщение (?:было )?(?:отредактир|измен)|редактировалось|добавлено (?:через|спустя) \\d',
  `(?:отредактирован|измен[её]н|исправлен)о?:? (?:[^\\n]{0,40}пользователем|автор|модератор|${date})`,
  `отредактирова(?:но?|ла?) [^\\n]{1,40}[ (](?:${date})`,
  'sent from my |отправлено с мо',
];
/** In "Last edit: CR2 G6" the colon leads to an order. */
const noOrder = '(?![^\\n:]{0,40}: ?\\p{L}{1,2}\\d)';
const footer = new RegExp(
  `^(?:[ \\t*_«(—–[-]|\\[\\w+(?:=[^\\]\\n]*)?\\]){0,20}${noOrder}(?:${footerOpenings.join('|')}).*` +
    '(?:\\n[ \\t]*(?:reason|причина)[^\\n:]{0,30}:.*)?|\\((?:edited|изменено|отредактировано|ред\\.)\\)',
  'gimu',
);

/** Discord's ">" and ">>>". In a slash command, a semicolon stands for a line end. */
const quoteMark = /(?<=^|;)(?:[^\S\n]|[\p{Cf}|*_`\\]|\[[biu]\]){0,20}(?:>>> |[>＞]|&gt;)/gmu;
const markdownQuote = new RegExp(`^[ \\t]*>>> [^]*|${quoteMark.source}.*`, 'gmu');
const quoteTag = /[[<](\/?)(?:quote|blockquote|цитата|q)(?:[=: ][^\]>\n]{0,200})?[\]>]/giu;
const attribution =
  /^(?:.{0,80}(?:wrote|said|писала?|сказала?|писал\(а\)|сказал\(а\)|цитата|quote):[ \t]*|(?:originally posted by|сообщение от|цитата:) .{1,40})$/gimu;
/** Copied as plain text, a quotation keeps only its heading, so it is taken to run to the next empty line. */
const unmarkedQuote = new RegExp(
  `${attribution.source}(?:\\n+.*)?(?:(?<!to expand\\.{0,3}|раскрыть\\.{0,3})\\n.+)*`,
  'gimu',
);
/** "Turn 4" or «Мой ход:» above a quotation does not make it someone else's. */
const title =
  /^[ \t#*]*(?:my |мо[йи] )?(?:(?:turn|move|ход)(?: \d+[:.]?|:)|(?:orders?|приказы?):?)[ \t*]*$/gimu;
/** A "ready" below a quotation does not make it someone else's either, unless the quotation names its author. */
const readyLine = /^[ \t]*(?:ready|done|готов[оаы]?)[.! \t]*$/gimu;

const struck = /~~[^]*?(?:~~|$)|[[<](s|strike|del|-)[\]>][^]*?(?:[[<]\/\1[\]>]|$)/gi;
const divider = /^[ \t]*~{3,}[ \t]*$/gm;
const struckByUnicode = /[\u0335\u0336]/;

/** The text without its quotations, strike-throughs and edit footers. One that is all quotation is kept. */
export function ownText(typed: string): OwnText {
  const passedOver: Phrase[] = [];
  let text = typed.replace(lineEnd, '\n').replace(divider, '');
  function passOver(kind: 'footer' | 'quotation' | 'struck-out', spans: readonly Span[]): void {
    const words = spans.map((span) => text.slice(...span)).join(' ');
    if (spans.length > 0) passedOver.push(phrase(`reading-${kind}`, { text: excerptOf(words) }));
    text = without(text, spans);
  }

  passOver('footer', spansOf(text, footer));
  for (let depth = 0; depth < deepestQuotation && isAllQuotation(text); depth++) text = unwrapped(text);
  passOver('quotation', quotationsIn(text));
  passOver('struck-out', strikesIn(text));
  return { text, passedOver };
}

function quotationsIn(text: string): Span[] {
  const quotations = [...spansOf(text, markdownQuote), ...taggedQuotations(text)];
  return quotations.length > 0
    ? inOrder([...quotations, ...spansOf(text, attribution)])
    : spansOf(text, unmarkedQuote);
}

/** The outermost quotations in tags. A quotation that has lost one of its tags runs to that end of the text. */
function taggedQuotations(text: string): Span[] {
  const spans: Span[] = [];
  const open: number[] = [];
  for (const { 0: tag, 1: closes, index } of text.matchAll(quoteTag)) {
    if (!closes) open.push(index);
    const start = closes ? (open.pop() ?? spans.at(-1)?.[1] ?? 0) : undefined;
    if (start !== undefined && open.length === 0) spans.push([start, index + tag.length]);
  }
  return open[0] === undefined ? spans : [...spans, [open[0], text.length]];
}

/**
 * The whole text is one person's quotation, as when a player quotes their own post.
 * With two authors, or a quotation that has no clear end, a part may be the sender's own words.
 */
function isAllQuotation(text: string): boolean {
  const spans = taggedQuotations(text);
  const tagged = spans.map((span) => text.slice(...span));
  const isMarked = without(text, spans).search(quoteMark) >= 0;
  const voices = new Set([
    ...tagged.map((one) => one.match(quoteTag)?.[0].toLowerCase()),
    ...(isMarked ? ['>'] : []),
  ]);
  if (voices.size !== 1) return false;

  const hasAuthor = text.search(attribution) >= 0 || /\[quote[=: ]/i.test(text);
  const isUnclosed = hasAuthor && tagged.some((one) => !/[[<]\/[^[<]*$/.test(one.slice(-40)));
  const rest = without(text, quotationsIn(text))
    .replace(/\[\/?[a-z]+(?:=[^\]\n]{0,60})?\]|```\w*/gi, '')
    .replace(title, '')
    .replace(readyLine, hasAuthor ? '$&' : '');
  return !isUnclosed && !/[\p{L}\d\p{Emoji_Presentation}]/u.test(rest);
}

/** Takes off one level of quotation, so that a quotation within it is still passed over. */
function unwrapped(text: string): string {
  const outer = taggedQuotations(text);
  const [starts, ends] = [new Set(outer.map(([start]) => start)), new Set(outer.map(([, end]) => end))];
  const tags = spansOf(text, quoteTag).filter(([from, to]) => starts.has(from) || ends.has(to));
  const marks = spansOf(text, quoteMark).filter(
    ([from]) => !outer.some(([start, end]) => start < from && from < end),
  );
  return without(text, inOrder([...tags, ...marks, ...spansOf(text, attribution)]));
}

function strikesIn(text: string): Span[] {
  const words = spansOf(text, /\S+/g).filter((word) => struckByUnicode.test(text.slice(...word)));
  return inOrder([...spansOf(text, struck), ...words]);
}

function spansOf(text: string, pattern: RegExp): Span[] {
  return Array.from(text.matchAll(pattern), ({ 0: found, index }) => [index, index + found.length]);
}

/** Spans that overlap become one. */
function inOrder(spans: readonly Span[]): Span[] {
  const joined: [number, number][] = [];
  for (const [start, end] of spans.toSorted(([one], [other]) => one - other)) {
    const last = joined.at(-1);
    if (last && start <= last[1]) last[1] = Math.max(last[1], end);
    else joined.push([start, end]);
  }
  return joined;
}

/** The text with the spans cut out, except for their line ends, so that every line keeps its number. */
function without(text: string, spans: readonly Span[]): string {
  const kept = spans.map(
    ([start, end], index) =>
      text.slice(spans[index - 1]?.[1] ?? 0, start) + text.slice(start, end).replace(/[^\n]+/g, ''),
  );
  return kept.join('') + text.slice(spans.at(-1)?.[1] ?? 0);
}

function excerptOf(words: string): string {
  const bare = words.replace(/\[[^\]\n]{1,200}\]|<\/?\w+>|~~|[\u0335\u0336]|(?<=^|\s)>+/g, ' ');
  const letters = Array.from(bare.replace(/\s+/g, ' ').trim());
  return letters.length > longestExcerpt
    ? `${letters.slice(0, longestExcerpt - 1).join('')}…`
    : letters.join('');
}
