const longestAlt = 1024;

/** Joins sentences into a picture's alt text, leaving out whole those that do not fit Discord's limit. */
export function altText(sentences: readonly string[]): string {
  let text = '';
  for (const sentence of sentences) {
    const longer = text ? `${text} ${sentence}` : sentence;
    if (longer.length >= longestAlt) return `${text}…`;
    text = longer;
  }
  return text;
}
