/** A text file as Windows, a Mac or a phone may have saved it, with no byte-order mark and `\n` between lines. */
export function decodeText(bytes: Uint8Array): string {
  return new TextDecoder(encodingOf(bytes)).decode(bytes).replace(/\r+\n|\r/g, '\n');
}

function encodingOf(bytes: Uint8Array): string {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';

  // In UTF-16 every space, digit and line end has a zero for its high byte.
  const zero = bytes.indexOf(0);
  if (zero >= 0) return zero % 2 === 0 ? 'utf-16be' : 'utf-16le';

  // One damaged letter must not turn the rest of a UTF-8 file into another alphabet.
  const asUtf8 = new TextDecoder().decode(bytes);
  if (count(asUtf8, /\ufffd/g) <= count(asUtf8, /[\u0080-\ufffc]/g)) return 'utf-8';

  // Russian letters come in runs, while the é of José stands among Latin ones.
  const asRussian = new TextDecoder('windows-1251').decode(bytes);
  return count(asRussian, /[а-яё]{2}/gi) >= count(asRussian, /[a-z][а-яё]|[а-яё][a-z]/gi)
    ? 'windows-1251'
    : 'windows-1252';
}

function count(text: string, pattern: RegExp): number {
  return text.match(pattern)?.length ?? 0;
}
