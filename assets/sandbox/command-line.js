/**
 * Reads a typed line, such as `/game new game:race`, into its command and the text of each option.
 * Text before any option's name belongs to the first option. Undefined when no command fits.
 */
export function readCommandLine(line, commands) {
  const typed = line
    .trim()
    .slice(1)
    .replace(/\s*\n\s*/g, ' ');
  const command = commands.find(({ name }) => `${typed.toLowerCase()} `.startsWith(`${name} `));
  if (!command) return undefined;
  const texts = new Map();
  let current = command.options[0];
  for (const word of typed.slice(command.name.length).split(/(?<=\s)/)) {
    const [, head, rest] = /^([^:]+):([^]*)/.exec(word) ?? [];
    const named = command.options.find(({ name, label }) => head === name || head === label);
    current = named ?? current;
    if (current) texts.set(current.name, (texts.get(current.name) ?? '') + (named ? rest : word));
  }
  const given = [...texts].map(([name, text]) => [name, text.trim()]).filter(([, text]) => text);
  return { command, texts: new Map(given) };
}
