/** Parts a line at each semicolon, and at a comma only if `opening` finds that a clause begins after it. */
export function clausesOf(line: string, opening: (words: string) => object | undefined): string[] {
  return line.split(';').flatMap((part) => {
    const clauses: string[] = [];
    for (const words of part.split(',')) {
      const before = opening(words) ? undefined : clauses.pop();
      clauses.push(before === undefined ? words : `${before},${words}`);
    }
    return clauses;
  });
}
