import { z } from 'zod';
import type { Interaction } from '../interactions/interaction.js';
import type { Actions } from '../people/actions.js';
import { Refusal } from '../people/refusal.js';
import type { Answer, Form } from '../world/model.js';
import type { World } from '../world/world.js';

const ref = z.string().transform((id) => ({ id }));
const upload = z.object({
  filename: z.string().min(1),
  bytes: z.base64().transform((text) => Buffer.from(text, 'base64')),
});
const values = z.record(
  z.string(),
  z.union([z.string(), z.number(), z.boolean(), z.object({ id: z.string() }), upload]),
);
const text = z.string().trim().min(1);

export const deedBody = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('say'), place: ref, text }),
  z.object({ kind: z.literal('edit'), message: ref, text }),
  z.object({ kind: z.literal('command'), place: ref, name: z.string(), values }),
  z.object({
    kind: z.literal('autocomplete'),
    place: ref,
    name: z.string(),
    option: z.string(),
    text: z.string(),
    values,
  }),
  z.object({
    kind: z.literal('use'),
    message: ref,
    customId: z.string(),
    values: z.array(z.string()).optional(),
  }),
  z.object({ kind: z.literal('submit'), form: ref, values: z.record(z.string(), z.string()) }),
]);

type Deed = z.infer<typeof deedBody>;

/** Carries out what people do on the page. */
export class Deeds {
  readonly #lastFormByPerson = new Map<string, Form>();

  constructor(private readonly world: World) {}

  /** Resolves at the bot's acknowledgement, with its answer if that came at once. */
  async carryOut(actions: Actions, deed: Deed): Promise<Answer | undefined> {
    const interaction = this.#begin(actions, deed);
    if (!interaction) return undefined;
    if (!(await interaction.acknowledged)) throw new Refusal('sandbox-no-answer');
    const answer = await Promise.race([interaction.answer, Promise.resolve(undefined)]);
    if (answer?.kind === 'form') this.#lastFormByPerson.set(actions.user.id, answer);
    return answer;
  }

  #begin(actions: Actions, deed: Deed): Interaction | undefined {
    switch (deed.kind) {
      case 'say':
        actions.say(deed.place, deed.text);
        return undefined;
      case 'edit':
        actions.edit(deed.message, deed.text);
        return undefined;
      case 'command':
        return actions.command(deed.place, deed.name, deed.values);
      case 'autocomplete':
        return actions.autocomplete(deed.place, deed.name, deed.option, deed.text, deed.values);
      case 'use': {
        const message = this.world.messages.get(deed.message.id);
        if (!message) throw new Refusal('sandbox-no-message');
        return actions.use(message, deed.customId, deed.values);
      }
      case 'submit': {
        const form = this.#lastFormByPerson.get(actions.user.id);
        if (form?.id !== deed.form.id) throw new Refusal('sandbox-no-form');
        return actions.submit(form, new Map(Object.entries(deed.values)));
      }
    }
  }
}
