import { LRUCache } from 'lru-cache';
import type { Form, Message, Ref } from '../world/model.js';

const most = 10_000;

/** What people's apps keep that a bot would not expect them to. */
export class AppMemory {
  readonly #fields = new LRUCache<string, Form['fields']>({ max: most });
  readonly #choices = new LRUCache<string, string>({ max: most });

  /** A phone shows a form's fields as it first saw them under that id, and ignores new values. */
  asShown(form: Form): Form {
    const key = `${form.userId} ${form.customId}`;
    const fields = this.#fields.get(key) ?? form.fields;
    this.#fields.set(key, fields);
    return { ...form, fields };
  }

  /** Keeps a choice in a select, and says whether it is sent: the same one is not, until the message is edited. */
  choose(person: Ref, message: Message, customId: string, values: readonly string[]): boolean {
    const key = `${person.id} ${message.id} ${customId}`;
    const choice = JSON.stringify([message.editedAt, values.toSorted()]);
    const isNew = this.#choices.get(key) !== choice;
    this.#choices.set(key, choice);
    return isNew;
  }
}
