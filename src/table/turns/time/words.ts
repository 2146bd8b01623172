/** A time as it was typed, without the case, spacing and punctuation that mean nothing in it. */
export function tidy(typed: string): string {
  return typed
    .normalize('NFKC')
    .toLowerCase()
    .replaceAll('ё', 'е')
    .replace(/[\p{Dash_Punctuation}−]/gu, '-')
    .replace(/[();]|,(?!\d)|(?<!\d),|\.\s*$/g, ' ')
    .replace(/\s+/g, ' ')
    .trim();
}

/** Without Russian endings, so that «среды» is «среда» and «Омскому» is «Омск». */
export function stemOf(words: string): string {
  return words.replace(/(?<=[а-я]{2})(?:ому|[аеийоуыьюя]{1,2})(?![а-я])/g, '');
}
