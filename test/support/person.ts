import type { Interaction } from '../../src/sandbox/interactions/interaction.js';
import type { Actions } from '../../src/sandbox/people/actions.js';
import type { OptionValues } from '../../src/sandbox/people/slash.js';
import type { Sandbox } from '../../src/sandbox/server.js';
import type { Form, Message, Ref, Suggestions, Thread, Upload } from '../../src/sandbox/world/model.js';
import { patiently, until } from './until.js';

/** A string is the whole label. */
type Label = string | RegExp;

/** The bot's answer is one or the other, and a test knows which it expects. */
type Reply = Message & Omit<Form, 'kind'>;

interface Manner {
  /** Use the given version of the message, as on a screen that has not caught up with an edit. */
  stale?: boolean;
  /** Resolve at the acknowledgement, for a press that the bot never answers. */
  unanswered?: boolean;
}

/** A new member of the sandbox's server, or of `guild`. */
export function person(
  sandbox: Sandbox,
  name: string,
  options: { locale?: string; moderator?: boolean; guild?: Ref } = {},
): Person {
  const user = sandbox.admin.addPerson(name, options.locale);
  sandbox.admin.join(user, options.guild ?? sandbox.guild, options.moderator ? 'moderator' : 'member');
  return new Person(sandbox, sandbox.actionsOf(user));
}

/** Each interaction resolves with the bot's real answer: after a defer, once that has been filled in. */
export class Person {
  readonly id: string;
  readonly name: string;

  constructor(
    private readonly sandbox: Sandbox,
    private readonly actions: Actions,
  ) {
    this.id = actions.user.id;
    this.name = actions.user.name;
  }

  /** The DM channel with the bot. */
  get dms(): Ref {
    return this.sandbox.world.dmOf(this);
  }

  /** An option's value is a string, a number, a boolean, a person, or `{ filename, bytes }`. */
  async command(channel: Ref, name: string, options: OptionValues = {}): Promise<Reply> {
    return this.answerTo(this.actions.command(channel, name, options), `/${name}`);
  }

  async autocomplete(channel: Ref, name: string, option: string, typed = '', others: OptionValues = {}) {
    const interaction = this.actions.autocomplete(channel, name, option, typed, others);
    return (await this.answerTo<Suggestions>(interaction, `autocomplete of ${option}`)).choices;
  }

  async press(message: Message, label: Label, manner: Manner = {}): Promise<Reply> {
    const shown = manner.stale ? message : this.current(message);
    const button = pick(buttonsOf(shown), label);
    return this.use(shown, button.custom_id ?? '', undefined, label, manner);
  }

  /** Picks one option, or several of the same select, by label. */
  async choose(message: Message, labels: Label | Label[], manner: Manner = {}): Promise<Reply> {
    const shown = manner.stale ? message : this.current(message);
    const chosen = [labels].flat().map((label) => pick(optionsOf(shown), label));
    const values = chosen.map(({ value }) => value);
    return this.use(shown, chosen[0].customId, values, labels, manner);
  }

  /** `values` go by a field's label or custom id. A bare string fills the first field. */
  async submit(form: Omit<Form, 'kind'>, values: string | Record<string, string> = {}): Promise<Reply> {
    if (!form.fields) throw new Error(`The bot opened no form. It answered ${JSON.stringify(form)}`);
    const entries = typeof values === 'string' ? [[form.fields[0].customId, values]] : Object.entries(values);
    const idOf = (key: string) =>
      (form.fields.find((f) => f.customId === key) ?? pick(form.fields, key)).customId;
    const filled = new Map(entries.map(([key, value]) => [idOf(key), value]));
    return this.answerTo(this.actions.submit({ ...form, kind: 'form' }, filled), `the form "${form.title}"`);
  }

  /** Types in a channel, and gives the message typed. */
  say(channel: Ref, text: string, files: Upload[] = []): Message {
    return this.actions.say(channel, text, new Map(files.map((file, index) => [String(index), file])));
  }

  /** Sends a DM without waiting, and gives the message sent. */
  dm(text: string, files: Upload[] = []): Message {
    return this.say(this.dms, text, files);
  }

  edit(message: Ref, text: string): Message {
    return this.actions.edit(message, text);
  }

  /** Sends a DM, and resolves with the bot's next one. */
  ask(text: string): Promise<Message> {
    this.dm(text);
    return this.next(this.dms);
  }

  /** The messages now on this person's screen, oldest first. */
  sees(channel: Ref): Message[] {
    return this.actions.sees(channel);
  }

  /** Every version of every message, form, suggestion and channel that this person could ever see. */
  everSaw() {
    return this.sandbox.journal.seenBy(this);
  }

  /** The latest version of a message. */
  current(message: Ref): Message {
    return this.sandbox.world.message(message);
  }

  /** The newest message in a channel that matches, as soon as there is one. A string is a part of its text. */
  waitFor(channel: Ref, match: string | RegExp | ((message: Message) => unknown)): Promise<Message> {
    const matches = (message: Message) => {
      if (typeof match === 'function') return match(message);
      return typeof match === 'string' ? message.content.includes(match) : match.test(message.content);
    };
    const look = () => this.sees(channel).findLast(matches);
    return until(
      this.sandbox,
      Object.assign(look, { toString: () => `${this.name} to see ${match}` }),
      channel,
    );
  }

  /** The bot's next new message in a channel. */
  next(channel: Ref): Promise<Message> {
    const { world } = this.sandbox;
    const now = BigInt(world.nextId());
    return this.waitFor(channel, ({ id, authorId }) => authorId === world.bot.id && BigInt(id) > now);
  }

  /** A channel's threads, oldest first. */
  threads(channel: Ref & { guildId: string }): Thread[] {
    const all = this.sandbox.world.channelsOf({ id: channel.guildId });
    return all.filter((one): one is Thread => one.kind === 'thread' && one.parentId === channel.id);
  }

  /** The thread that was started from a message, or that the message links to, as soon as there is one. */
  threadOf(message: Ref): Promise<Thread> {
    const { channels } = this.sandbox.world;
    const linked = () => /<#(\d+)>/.exec(this.current(message).content)?.[1] ?? '';
    return until(this.sandbox, () => (channels.get(message.id) ?? channels.get(linked())) as Thread);
  }

  private async use(
    shown: Message,
    id: string,
    values: string[] | undefined,
    label: unknown,
    manner: Manner,
  ) {
    const interaction = this.actions.use(shown, id, values);
    if (!manner.unanswered) return this.answerTo(interaction, `"${label}"`);
    await this.acknowledgementOf(interaction, `"${label}"`);
    return this.current(shown) as Reply;
  }

  private async answerTo<Expected = Reply>(interaction: Interaction, what: string): Promise<Expected> {
    await this.acknowledgementOf(interaction, what);
    return (await patiently(
      this.sandbox,
      interaction.answer,
      `an answer to ${this.name}'s ${what}`,
    )) as Expected;
  }

  private async acknowledgementOf(interaction: Interaction, what: string) {
    if (await interaction.acknowledged) return;
    const { breaches } = this.sandbox.journal;
    throw new Error([`The bot did not acknowledge ${this.name}'s ${what} in time`, ...breaches].join('\n'));
  }
}

export function buttonsOf(message: Message) {
  return message.components.flatMap((row) => row.components.filter((one) => one.type === 2));
}

/** The options of all a message's selects. */
export function optionsOf(message: Message) {
  const selects = message.components.flatMap((row) => row.components.filter((one) => one.type === 3));
  return selects.flatMap((select) =>
    select.options.map((option) => ({ ...option, customId: select.custom_id })),
  );
}

function pick<Item extends { label?: string | null }>(items: readonly Item[], label: Label): Item {
  const item = items.find((one) =>
    typeof label === 'string' ? one.label === label : label.test(one.label ?? ''),
  );
  if (!item) throw new Error(`There is no "${label}" among: ${items.map((one) => one.label).join(' | ')}`);
  return item;
}
