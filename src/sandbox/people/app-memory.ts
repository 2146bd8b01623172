import { isEqual } from 'es-toolkit';
import { LRUCache } from 'lru-cache';
import type { Form, Message, Ref } from '../world/model.js';

const most = 10_000;

/** What one person has chosen in one version of a message, by each select's custom id. */
type Choices = Readonly<Record<string, readonly string[]>>;

/** What people's apps keep that a bot would not expect them to. */
export class AppMemory {
  readonly #fields = new LRUCache<string, Form['fields']>({ max: most });
  readonly #choices = new LRUCache<string, Choices>({ max: most });

  /** A phone shows a form's fields as it first saw them under that id, and ignores new values. */
  asShown(form: Form): Form {
    const key = `${form.userId} ${form.customId}`;
    const fields = this.#fields.get(key) ?? form.fields;
    this.#fields.set(key, fields);
    return { ...form, fields };
  }

  /** Keeps a choice in a select, and says whether it is sent: the same one is not, until the message is edited. */
  choose(person: Ref, message: Message, customId: string, values: readonly string[]): boolean {
    const choices = this.choicesIn(person, message);
    const choice = values.toSorted();
    this.#choices.set(keyOf(person, message), { ...choices, [customId]: choice });
    return !isEqual(choices[customId], choice);
  }

  choicesIn(person: Ref, message: Message): Choices {
    return this.#choices.get(keyOf(person, message)) ?? {};
  }
}

function keyOf(person: Ref, { id, editedAt = 0 }: Message): string {
  return `${person.id} ${id} ${editedAt}`;
}
