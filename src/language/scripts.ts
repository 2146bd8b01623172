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
