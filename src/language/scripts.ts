function transliterator(from: string, to: string): (word: string) => string {
  const letters = new Map(Array.from(from, (letter, index) => [letter, to.charAt(index)]));
  const pattern = new RegExp(`[${from}]`, 'g');
  return (word) => word.replace(pattern, (letter) => letters.get(letter) ?? letter);
}

// Words are compared in lower case, so these include letters that look alike only as capitals.
const cyrillicTwins = 'авсенкмортхуіјѕ';
const latinTwins = 'abcehkmoptxyijs';

const latinKeys = "qwertyuiopasdfghjklzxcvbnm'";
const cyrillicKeys = 'йцукенгшщзфывапролдячсмитьэ';

/** Each Cyrillic letter that looks like a Latin one becomes that letter. */
export const asLatin = transliterator(cyrillicTwins, latinTwins);

export const asCyrillic = transliterator(latinTwins, cyrillicTwins);

/** The Latin letter that a Cyrillic one looks like, or else the one that it sounds like. */
export const asLatinLetter = transliterator(`${cyrillicTwins}бгдилпф`, `${latinTwins}bgdilpf`);

/** What the same keys would have typed with the keyboard switched to the other language. */
export const inOtherLayout = transliterator(latinKeys + cyrillicKeys, cyrillicKeys + latinKeys);

const toLatinSounds = transliterator(
  'абвгдеёжзийклмнопрстуфхцчшщыэюяіїє',
  'abvgdeejziiklmnoprstufhssssieuaiie',
);
const alikeSounds = transliterator('eiouywvgzcq', 'aaaaaafhskk');

/** Roughly how a name sounds, so that «Норрис», «Норрису» and "Norris" come to the same. */
export function soundOf(name: string): string {
  const spelt = name
    .toLowerCase()
    .replace(/[ьъ]/g, '')
    .replace(/дж/g, 'j')
    .replace(/s?[cs]h|c(?=[eiy])|t[sz]/g, 's')
    .replace(/([kt])h/g, '$1')
    .replace(/ph/g, 'f')
    .replace(/x/g, 'ks');
  return alikeSounds(toLatinSounds(spelt).normalize('NFD'))
    .replace(/[^a-z\d ]/g, '')
    .replace(/([a-z])\1+/g, '$1')
    .replace(/(?<=[a-z])a(?![a-z])| /g, '');
}
