// Writes the type that lists every message of the catalogues with the facts that it takes.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { parse, Visitor } from '@fluent/syntax';

/** What a message refers to: its facts, and other messages. */
class References extends Visitor {
  facts = [];
  messages = [];

  visitVariableReference({ id }) {
    this.facts.push(id.name);
  }

  visitMessageReference({ id }) {
    this.messages.push(id.name);
  }
}

function catalogueOf(language) {
  const folder = `assets/locales/${language}`;
  const entries = readdirSync(folder).flatMap(
    (file) => parse(readFileSync(`${folder}/${file}`, 'utf8')).body,
  );
  const catalogue = new Map();
  for (const message of entries.filter(({ type }) => type === 'Message')) {
    const references = new References();
    references.visit(message);
    catalogue.set(message.id.name, references);
  }
  return catalogue;
}

function factsOf(catalogue, key) {
  const { facts = [], messages = [] } = catalogue.get(key) ?? {};
  return [...facts, ...messages.flatMap((other) => factsOf(catalogue, other))];
}

const [en, ru] = ['en', 'ru'].map(catalogueOf);
const members = [...en.keys()]
  .filter((key) => ru.has(key))
  .map((key) => {
    const facts = new Set([...factsOf(en, key), ...factsOf(ru, key)]);
    return `  '${key}': ${[...facts].map((fact) => `'${fact}'`).join(' | ') || 'never'};\n`;
  });
writeFileSync(
  'src/language/messages.generated.d.ts',
  `// Written by tools/message-types.js from assets/locales.\nexport interface FactNames {\n${members.join('')}}\n`,
);
