import { z } from 'zod';
import type { Interaction } from '../interactions/interaction.js';
import type { Actions } from '../people/actions.js';
import { NotAllowed } from '../world/errors.js';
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

export const actionBody = z.discriminatedUnion('kind', [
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

type PageAction = z.infer<typeof actionBody>;

/** Carries out what people do on the page. */
export class PageActions {
  readonly #lastFormByPerson = new Map<string, Form>();

  constructor(private readonly world: World) {}

  /** Resolves at the bot's acknowledgement, with its answer if that came at once. */
  async carryOut(actions: Actions, action: PageAction): Promise<Answer | undefined> {
    const interaction = this.#begin(actions, action);
    if (!interaction) return undefined;
    if (!(await interaction.acknowledged)) throw new NotAllowed('sandbox-no-answer');
    const answer = await Promise.race([interaction.answer, Promise.resolve(undefined)]);
    if (answer?.kind === 'form') this.#lastFormByPerson.set(actions.user.id, answer);
    return answer;
  }

  #begin(actions: Actions, action: PageAction): Interaction | undefined {
    switch (action.kind) {
      case 'say':
        actions.say(action.place, action.text);
        return undefined;
      case 'edit':
        actions.edit(action.message, action.text);
        return undefined;
      case 'command':
        return actions.command(action.place, action.name, action.values);
      case 'autocomplete':
        return actions.autocomplete(action.place, action.name, action.option, action.text, action.values);
      case 'use': {
        const message = this.world.messages.get(action.message.id);
        if (!message) throw new NotAllowed('sandbox-no-message');
        return actions.use(message, action.customId, action.values);
      }
      case 'submit': {
        const form = this.#lastFormByPerson.get(actions.user.id);
        if (form?.id !== action.form.id) throw new NotAllowed('sandbox-no-form');
        return actions.submit(form, new Map(Object.entries(action.values)));
      }
    }
  }
}
