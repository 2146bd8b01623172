// Answers to interactions. Every new message is private, so that no answer can leak an order.
import {
  ComponentType,
  InteractionResponseType as Response,
  MessageFlags,
  RESTJSONErrorCodes,
  Routes,
  type APIMessage,
  type Interaction,
  type Message,
  type ModalSubmitInteraction,
  type REST,
} from 'discord.js';
import type { Refusal } from '../../engine/outcome.js';
import { describeError, letOthersRun } from '../../jobs/tasks.js';
import type { Match } from '../../table/match.js';
import { valuesOf } from '../commands/command.js';
import type { Answer, InteractionContext, Reply } from '../commands/context.js';
import { textOption } from '../commands/orders.js';
import { ignoring, refusesContent, troubleOf } from '../failures.js';
import { pictureIn, type PostedPicture } from '../layout/components.js';
import { markerIn } from '../layout/marker.js';
import type { Text } from '../layout/text.js';
import {
  bodyOf,
  editOf,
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
import type { Screen, Screens, Ticket } from './screens.js';

const privately = { flags: MessageFlags.Ephemeral };

export class Responder {
  /** The message whose button, menu or form this answers. */
  readonly #source: Message | null;
  #isAcknowledged = false;

  constructor(
    private readonly context: InteractionContext,
    private readonly rest: REST,
    private readonly screens: Screens,
    private readonly interaction: Interaction,
    /** Called once the acknowledgement has been sent, or has failed. */
    private readonly acknowledged: () => void,
  ) {
    this.#source = 'message' in interaction ? interaction.message : null;
  }

  /** It is called as soon as the answer is known, so that a message's answers are shown in the order they were made. */
  respond(answer: Answer): Promise<void> {
    const source = this.#source;
    if (!source || !this.#isPrivate(source) || !mayReplace(answer)) return this.#respond(answer);
    const seen = {
      isLaidOut: source.flags.has(MessageFlags.IsComponentsV2),
      pictureId: pictureOf(source)?.id,
    };
    return this.screens.inTurn(source.id, seen, (ticket) => this.#respond(answer, ticket));
  }

  /** With a `ticket`, a view takes the place of the message that was pressed. */
  async #respond(answer: Answer, ticket?: Ticket): Promise<void> {
    const apologise = (error: unknown): Refusal => apologyFor(error, this.context.log);
    if ('reason' in answer) {
      await this.#respond(this.interaction.isAutocomplete() ? { choices: [] } : this.#refusalView(answer));
    } else if ('echo' in answer) {
      await this.#respond(await letOthersRun().then(answer.echo).catch(apologise), ticket);
    } else if ('form' in answer) {
      await this.#acknowledge(Response.Modal, answer.form);
    } else if ('choices' in answer) {
      await this.#acknowledge(Response.ApplicationCommandAutocompleteResult, answer);
    } else if ('lobby' in answer) {
      await this.#showLobby(answer.lobby);
    } else if ('later' in answer) {
      await this.#defer({ inPlace: ticket !== undefined });
      const result = await answer.later().catch(apologise);
      const view = 'reason' in result ? this.#refusalView(result) : result;
      await this.#show(view, ticket);
    } else {
      await this.#show(answer, answer.apart ? undefined : ticket);
    }
  }

  /** Words that must not be lost are sent by themselves, if a later view covers them or Discord refuses their layout. */
  async #show(view: Reply, ticket: Ticket | undefined): Promise<void> {
    try {
      await (ticket ? this.#replace(view, ticket) : this.#reply(view));
    } catch (error) {
      if (!view.foot || !refusesContent(error)) throw error;
      this.context.log.error({ error: describeError(error) }, 'Discord refused a private view');
      await this.#tell([...view.text, ...view.foot]);
      return;
    }
    if (ticket?.isOutdated() && view.toldOnce?.length) await this.#tell(view.toldOnce);
  }

  #tell(text: Text): Promise<void> {
    return this.#isAcknowledged ? this.#followUp(pagesOf({ text }, this.context.say)) : this.#reply({ text });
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

  async #reply(view: View): Promise<void> {
    const pages = pagesOf(view, this.context.say);
    const [first, ...others] = pages;
    if (!first) return;
    if (!this.#isAcknowledged && (await this.#resetMenu())) {
      await this.#followUp(pages);
      return;
    }
    if (!this.#isAcknowledged && first.attachments.length === 0) {
      await this.#acknowledge(Response.ChannelMessageWithSource, bodyOf(first, privately));
    } else {
      await this.#defer({ inPlace: false });
      await this.#fillIn(await withUploads(first, this.context));
    }
    await this.#followUp(others);
  }

  /** A view that a later one has outdated is neither drawn nor sent. */
  async #replace(view: Reply, ticket: Ticket): Promise<void> {
    const [first, ...others] = pagesOf(view, this.context.say);
    if (!first) return;
    if (!ticket.isFirst) await this.#defer({ inPlace: true });
    await ticket.claim();
    if (ticket.isOutdated()) {
      await this.#defer({ inPlace: true });
      return;
    }

    const { screen } = ticket;
    screen.isLaidOut ||= first.foot !== undefined;
    const page = screen.isLaidOut ? { foot: '', ...first } : first;
    const showsOnlyPicture = page.attachments.length === 1 && page.attachments[0] === view.picture;
    const kept = view.samePicture && showsOnlyPicture ? this.#pictureStillOn(screen) : undefined;
    if (page.attachments.length === 0) {
      await this.#update({ ...page, uploads: [] }, screen);
    } else if (!kept || !(await isTaken(this.#update({ ...page, kept }, screen)))) {
      await this.#defer({ inPlace: true });
      const outgoing = await withUploads(page, this.context);
      if (ticket.isOutdated()) return;
      screen.pictureId = undefined;
      screen.pictureId = pictureIn((await this.#fillIn(outgoing)).components)?.id;
    }
    await this.#followUp(others);
  }

  /** The picture that stood with the pressed control, unless either has been replaced since. */
  #pictureStillOn({ pictureId }: Screen): PostedPicture | undefined {
    if (!this.interaction.isMessageComponent()) return undefined;
    const { message, customId } = this.interaction;
    const picture = pictureOf(message);
    return message.resolveComponent(customId) && picture?.id === pictureId ? picture : undefined;
  }

  /** Replaces the pressed message with one that needs no upload. */
  async #update(outgoing: OutgoingMessage, screen: Screen): Promise<void> {
    screen.pictureId = outgoing.kept?.id;
    if (this.#isAcknowledged) await this.#edit(outgoing);
    else await this.#acknowledge(Response.UpdateMessage, editOf(outgoing).body);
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
    const send = (outgoing: OutgoingMessage): Promise<unknown> =>
      this.rest.post(Routes.webhook(applicationId, token), {
        ...payloadOf(outgoing, privately),
        auth: false,
      });
    for (const page of pages) {
      const outgoing = await withUploads(page, this.context);
      if (page.attachments.length === 0) await send(outgoing);
      else if (!(await isTaken(send(outgoing)))) await send({ ...outgoing, uploads: [] });
    }
  }

  /** A private answer takes the place of the one before it. A post, which is never in Components V2, stays. */
  #isPrivate({ flags, content }: Message): boolean {
    return flags.has(MessageFlags.Ephemeral) || (!this.interaction.inGuild() && !markerIn(content));
  }

  /** Comes before any drawing or waiting, which must never delay the acknowledgement. */
  async #defer({ inPlace }: { inPlace: boolean }): Promise<void> {
    if (this.#isAcknowledged) return;
    if (inPlace) await this.#acknowledge(Response.DeferredMessageUpdate);
    else await this.#acknowledge(Response.DeferredChannelMessageWithSource, privately);
  }

  /** The words matter more than the files, so they are tried again alone. */
  #fillIn(outgoing: OutgoingMessage): Promise<APIMessage> {
    return this.#edit(outgoing).catch(() => this.#edit({ ...outgoing, uploads: [] }));
  }

  async #edit(outgoing: OutgoingMessage): Promise<APIMessage> {
    const { applicationId, token } = this.interaction;
    const payload = { ...editOf(outgoing), auth: false };
    return (await this.rest.patch(Routes.webhookMessage(applicationId, token), payload)) as APIMessage;
  }

  async #acknowledge(type: Response, data?: unknown): Promise<void> {
    const { id, token } = this.interaction;
    await this.rest
      .post(Routes.interactionCallback(id, token), { body: { type, data }, auth: false })
      // discord.js repeats a request whose answer was lost, and the first one had got through.
      .catch(ignoring(RESTJSONErrorCodes.InteractionHasAlreadyBeenAcknowledged))
      .finally(this.acknowledged);
    this.#isAcknowledged = true;
  }
}

function mayReplace(answer: Answer): boolean {
  if ('later' in answer) return answer.replaces === true;
  return 'echo' in answer || ('text' in answer && !answer.apart);
}

function pictureOf({ components }: Message): PostedPicture | undefined {
  return pictureIn(components.map((component) => component.toJSON()));
}

/** False if Discord refuses what the request holds. */
async function isTaken(request: Promise<unknown>): Promise<boolean> {
  try {
    await request;
    return true;
  } catch (error) {
    if (!refusesContent(error)) throw error;
    return false;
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
