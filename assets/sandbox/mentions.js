/** Code and escapes, in which nothing is a mention. */
const verbatim = /\\[^]|```[^]+?```|`[^`]+`/.source;

const replaceOutsideCode = (text, pattern, replace) =>
  text.replace(
    new RegExp(`${verbatim}|${pattern}`, 'giu'),
    (whole, part) => (part && replace(part)) ?? whole,
  );

/** Turns each `@Name` of one of `users` into a mention, as Discord's app does with what is typed. */
export function withMentions(text, users) {
  const ids = new Map(users.map(({ id, name }) => [name.toLowerCase(), id]));
  const names = [...ids.keys()]
    .sort((one, other) => other.length - one.length)
    .map((name) => name.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&'));
  const pattern = String.raw`(?<![\p{L}\p{N}<])@(${names.join('|')})(?![\p{L}\p{N}])`;
  return replaceOutsideCode(text, pattern, (name) => `<@${ids.get(name.toLowerCase())}>`);
}

/** Turns each mention into `@Name`, unless `nameOf` has no name for it. */
export function withNames(text, nameOf) {
  return replaceOutsideCode(text, String.raw`<@!?(\d+)>`, (id) => nameOf(id) && `@${nameOf(id)}`);
}
