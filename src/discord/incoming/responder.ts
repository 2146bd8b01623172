// Answers to interactions. Every new message is private, so that no answer can leak an order.
import {
  ComponentType,
  InteractionResponseType as Response,
  MessageFlags,
  RESTJSONErrorCodes,
  Routes,
  type Interaction,
  type Message,
  type ModalSubmitInteraction,
  type REST,
} from 'discord.js';
import type { Refusal } from '../../engine/outcome.js';
import { letOthersRun } from '../../jobs/tasks.js';
import type { Match } from '../../table/match.js';
import { valuesOf } from '../commands/command.js';
import type { Answer, InteractionContext, Reply } from '../commands/context.js';
import { textOption } from '../commands/orders.js';
import { ignoring, troubleOf } from '../failures.js';
import { markerIn } from '../layout/marker.js';
import {
  bodyOf,
  pagesOf,
  payloadOf,
  withUploads,
  type OutgoingMessage,
  type Page,
  type View,
} from '../layout/view.js';
import { liveMessage } from '../outgoing/parts.js';
import { handedBack } from '../views/handling.js';
import { apologyFor } from './rejections.js';

const privately = { flags: MessageFlags.Ephemeral };

export class Responder {
  /** The message whose button, menu or form this answers. */
  readonly #source: Message | null;

  constructor(
    private readonly context: InteractionContext,
    private readonly rest: REST,
    private readonly interaction: Interaction,
    /** Called once the acknowledgement has been sent, or has failed. */
    private readonly acknowledged: () => void,
  ) {
    this.#source = 'message' in interaction ? interaction.message : null;
  }

  async respond(answer: Answer): Promise<void> {
    if ('reason' in answer) {
      await this.respond(this.interaction.isAutocomplete() ? { choices: [] } : this.#refusalView(answer));
    } else if ('echo' in answer) {
      const echo = letOthersRun().then(answer.echo);
      await this.respond(await echo.catch((error: unknown) => apologyFor(error, this.context.log)));
    } else if ('form' in answer) {
      await this.#acknowledge(Response.Modal, answer.form);
    } else if ('choices' in answer) {
      await this.#acknowledge(Response.ApplicationCommandAutocompleteResult, answer);
    } else if ('lobby' in answer) {
      await this.#showLobby(answer.lobby);
    } else if ('later' in answer) {
      await this.#defer(answer.replaces === true && this.#isPrivate());
      const result = await answer.later().catch((error: unknown) => apologyFor(error, this.context.log));
      const view = 'reason' in result ? this.#refusalView(result) : result;
      await this.#show(view, { isDeferred: true, inPlace: false });
    } else {
      const inPlace = !answer.apart && this.#isPrivate();
      await this.#show(answer, { isDeferred: false, inPlace, keepsFiles: inPlace && answer.samePicture });
    }
  }

  #refusalView({ reason }: Refusal): Reply {
    return { ...handedBack(reason, typedIn(this.interaction), this.context.say), apart: true };
  }

  /** Where the post cannot be changed, as in an archived thread or under AutoMod, a private copy is sent. */
  async #showLobby(match: Match): Promise<void> {
    const copy = (marker?: string): OutgoingMessage =>
      liveMessage(match, { call: null, body: '', marker }, marker ? undefined : this.context.say.language);
    try {
      await this.#acknowledge(Response.UpdateMessage, bodyOf(copy(markerIn(this.#source?.content ?? ''))));
    } catch (error) {
      if (!troubleOf(error)) throw error;
      await this.#acknowledge(Response.ChannelMessageWithSource, bodyOf(copy(), privately));
    }
  }

  async #show(
    view: View,
    how: { isDeferred: boolean; inPlace: boolean; keepsFiles?: boolean },
  ): Promise<void> {
    const pages = pagesOf(view, this.context.say);
    const [first, ...others] = pages;
    if (!first) return;
    if (!how.isDeferred && !how.inPlace && (await this.#resetMenu())) {
      await this.#followUp(pages);
      return;
    }
    const keepsFiles =
      how.keepsFiles && others.length === 0 && this.#source?.attachments.size === first.attachments.length;

    if (!how.isDeferred && (keepsFiles || first.attachments.length === 0)) {
      const outgoing = { ...first, uploads: keepsFiles ? undefined : [] };
      if (how.inPlace) await this.#acknowledge(Response.UpdateMessage, bodyOf(outgoing));
      else await this.#acknowledge(Response.ChannelMessageWithSource, bodyOf(outgoing, privately));
    } else {
      // Drawing comes after the acknowledgement, which it must never delay.
      if (!how.isDeferred) await this.#defer(how.inPlace);
      const outgoing = await withUploads(first, this.context);
      await this.#fillIn(outgoing).catch(() => this.#fillIn({ ...outgoing, uploads: [] }));
    }
    await this.#followUp(others);
  }

  /**
   * A menu does not send the same choice again until its message is edited, so one whose answer comes apart is
   * given an edit that changes nothing. False if there is no menu, or its message cannot be edited.
   */
  async #resetMenu(): Promise<boolean> {
    if (!this.interaction.isStringSelectMenu()) return false;
    const users = [...this.interaction.message.mentions.users.keys()];
    try {
      await this.#acknowledge(Response.UpdateMessage, { allowed_mentions: { parse: [], users } });
      return true;
    } catch (error) {
      if (!troubleOf(error)) throw error;
      return false;
    }
  }

  async #followUp(pages: readonly Page[]): Promise<void> {
    const { applicationId, token } = this.interaction;
    for (const page of pages) {
      const payload = payloadOf(await withUploads(page, this.context), privately);
      await this.rest.post(Routes.webhook(applicationId, token), { ...payload, auth: false });
    }
  }

  /** A private answer takes the place of the one before it. A post is never written over. */
  #isPrivate(): boolean {
    const source = this.#source;
    if (!source) return false;
    return (
      source.flags.has(MessageFlags.Ephemeral) || (!this.interaction.inGuild() && !markerIn(source.content))
    );
  }

  #defer(inPlace: boolean): Promise<void> {
    return inPlace
      ? this.#acknowledge(Response.DeferredMessageUpdate)
      : this.#acknowledge(Response.DeferredChannelMessageWithSource, privately);
  }

  async #fillIn(outgoing: OutgoingMessage): Promise<void> {
    const { applicationId, token } = this.interaction;
    const payload = { ...payloadOf(outgoing), auth: false };
    await this.rest.patch(Routes.webhookMessage(applicationId, token), payload);
  }

  async #acknowledge(type: Response, data?: object): Promise<void> {
    const { id, token } = this.interaction;
    await this.rest
      .post(Routes.interactionCallback(id, token), { body: { type, data }, auth: false })
      // discord.js repeats a request whose answer was lost, and the first one had got through.
      .catch(ignoring(RESTJSONErrorCodes.InteractionHasAlreadyBeenAcknowledged))
      .finally(this.acknowledged);
  }
}

export function fieldsOf({ fields }: ModalSubmitInteraction): string[] {
  return fields.fields.map((field) => (field.type === ComponentType.TextInput ? field.value : ''));
}

/** What the person typed. It is handed back with a refusal, as Discord keeps no copy for them. */
function typedIn(interaction: Interaction): string {
  if (interaction.isModalSubmit()) return fieldsOf(interaction).join('\n');
  return interaction.isChatInputCommand() ? (valuesOf([textOption], interaction.options).text ?? '') : '';
}
