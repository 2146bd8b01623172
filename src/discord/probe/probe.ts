// Each kind of request that the bot relies on, made as the bot makes it, with a look at what came of it.
import { randomInt } from 'node:crypto';
import { ButtonStyle, ComponentType, Routes, type APIMessage, type REST } from 'discord.js';
import { range } from 'es-toolkit';
import type { Drawing } from '../../jobs/jobs.js';
import type { Say } from '../../language/phrase.js';
import { clockSkew, Channels } from '../channels.js';
import { noGame } from '../layout/action.js';
import { pictureIn } from '../layout/components.js';
import { buttonRows, type Row } from '../layout/controls.js';
import { markerOf, withMarker } from '../layout/marker.js';
import type { OutgoingMessage } from '../layout/view.js';
import type { BotUser } from './account.js';
import { Finding } from './finding.js';
import type { Site } from './site.js';
import { Traces } from './traces.js';

/** The probe's messages, in the order that their markers count them. */
const parts = ['announcement', 'message', 'picture', 'gif', 'components'] as const;
type Part = (typeof parts)[number];

export class Probe {
  readonly traces: Traces;
  readonly #channels: Channels;
  /** No game has the number 0, and no other run this post's, so the bot never takes a marker for its own. */
  readonly #post = { gameId: noGame.game, number: randomInt(1e8, 1e9) };
  readonly #since = Date.now() - clockSkew;
  readonly #sent = new Map<Part, APIMessage>();

  constructor(
    private readonly rest: REST,
    private readonly user: BotUser,
    private readonly site: Site,
    private readonly say: Say,
  ) {
    this.#channels = new Channels({ rest, user });
    this.traces = new Traces(rest, site, (channelId) => this.#search(channelId));
  }

  async announce(): Promise<string> {
    await this.#send('announcement', "Turnpost's host is testing it here. These messages will be deleted.");
    return 'posted in the channel';
  }

  async startThread(): Promise<string> {
    this.traces.noteThread(this.#threadId);
    await this.#channels.startThread(this.site.id, this.#threadId, 'Turnpost doctor');
    await this.rest.get(Routes.channel(this.#threadId));
    return 'started from the announcement';
  }

  async postMessage(): Promise<string> {
    await this.#sendPlain();
    return 'posted in the thread';
  }

  async postPicture(png: Drawing): Promise<string> {
    const uploads = [{ name: 'board.png', ...png }];
    const post = await this.#send('picture', 'A picture with buttons.', {
      uploads,
      controls: idleButtons(2),
    });
    if (!holds(post, 'image/png')) throw mismatch('The post came back without its picture.');
    if (buttonsIn(post) !== 2) throw mismatch('The post came back without its buttons.');
    return 'posted with its buttons';
  }

  async editPicture(): Promise<string> {
    const { id } = this.#sentAs('picture');
    const content = withMarker(['A picture with buttons, edited.'], this.#markerOf('picture'));
    await this.#channels.edit(this.#threadId, id, { content, controls: idleButtons(3) });
    const post = (await this.rest.get(Routes.channelMessage(this.#threadId, id))) as APIMessage;
    if (post.content !== content || buttonsIn(post) !== 3)
      throw mismatch('The edit did not change the post.');
    if (!holds(post, 'image/png')) throw mismatch('The edited post has lost its picture.');
    return 'the text and buttons changed, and the picture stayed';
  }

  async repeatNonce(): Promise<string> {
    const { id } = await this.#sendPlain();
    if (id !== this.#sentAs('message').id)
      throw mismatch('A repeated request made a second message, so a turn could be posted twice.');
    return 'a repeated request gave the same message';
  }

  async findMarker(): Promise<string> {
    const found = await this.#channels.findPost(this.#threadId, this.#markerOf('message'), this.#since);
    if (found?.id !== this.#sentAs('message').id)
      throw mismatch(
        'The message was not found in the history, so a turn could be posted twice after a crash.',
        "this machine's clock",
      );
    return "the message was found in the thread's history";
  }

  async postGif(gif: Drawing): Promise<string> {
    const post = await this.#send('gif', 'A GIF.', { uploads: [{ name: 'replay.gif', ...gif }] });
    if (!holds(post, 'image/gif')) throw mismatch('The post came back without its GIF.');
    return 'posted';
  }

  /** As the private view is shown, and then changed by a tap: with the picture that it has, and with a new one. */
  async postComponents(png: Drawing): Promise<string> {
    const uploads = [{ name: 'board.png', ...png }];
    const layout = { foot: 'Text below a picture, and a pad.', controls: idleButtons(25) };
    const post = await this.#send('components', 'Components V2.', { ...layout, uploads });
    const kept = pictureIn(post.components);
    if (!kept || buttonsIn(post) !== 25 || !JSON.stringify(post.components).includes(layout.foot))
      throw mismatch('The Components V2 message is not as it was sent.');

    const content = withMarker(['Components V2, edited.'], this.#markerOf('components'));
    const pictureAfter = async (files: Partial<OutgoingMessage>): Promise<string | undefined> => {
      const edited = await this.#channels.edit(this.#threadId, post.id, { content, ...layout, ...files });
      return pictureIn(edited.components)?.id;
    };
    if (!(await pictureAfter({ kept })))
      throw mismatch('The edited Components V2 message has lost its picture.');
    if ([undefined, kept.id].includes(await pictureAfter({ uploads })))
      throw mismatch('The edited Components V2 message does not have its new picture.');
    return 'Components V2 held a picture, text and 5 × 5 buttons, and edits kept and changed the picture';
  }

  /** A thread that is started from a message takes its id. */
  get #threadId(): string {
    return this.site.isThread ? this.site.id : this.#sentAs('announcement').id;
  }

  #sendPlain(): Promise<APIMessage> {
    return this.#send('message', "A plain message. It is a test by Turnpost's host, and will be deleted.");
  }

  async #send(part: Part, text: string, more: Partial<OutgoingMessage> = {}): Promise<APIMessage> {
    const channelId = part === 'announcement' ? this.site.id : this.#threadId;
    const outgoing = { content: withMarker([text], this.#markerOf(part)), controls: [], ...more };
    const sending = this.#channels.send(channelId, outgoing, ['doctor', this.#post.number, part]);
    const message = await this.traces.noteMessage(channelId, sending);
    if (!this.#sent.has(part)) this.#sent.set(part, message);
    return message;
  }

  #sentAs(part: Part): APIMessage {
    const message = this.#sent.get(part);
    if (!message) throw new Error(`The ${part} has not been sent`);
    return message;
  }

  #markerOf(part: Part): string {
    return markerOf(this.#post, parts.indexOf(part), this.say);
  }

  async #search(channelId: string): Promise<APIMessage[] | undefined> {
    const history = await this.#channels.messagesSince(channelId, this.#since);
    // The first marker is the beginning of the others.
    const marker = this.#markerOf(parts[0]);
    const isOwn = ({ author, content, components }: APIMessage): boolean =>
      author.id === this.user.id && JSON.stringify([content, components]).includes(marker);
    return history.length === 0 ? undefined : history.filter(isOwn);
  }
}

/** Their ids are no action's, so a running bot answers a press in private, and does nothing. */
function idleButtons(count: number): Row[] {
  return buttonRows(
    range(1, count + 1).map((number) => ({
      type: ComponentType.Button,
      style: ButtonStyle.Secondary,
      label: String(number),
      custom_id: `doctor:${number}`,
    })),
  );
}

function buttonsIn({ components = [] }: APIMessage): number {
  return components.flatMap((row) => (row.type === ComponentType.ActionRow ? row.components : [])).length;
}

function holds({ attachments }: APIMessage, type: string): boolean {
  return attachments.some((file) => file.content_type === type);
}

function mismatch(what: string, suspect = 'any proxy in DISCORD_API_URL'): Finding {
  return new Finding(`${what} Check ${suspect}, and otherwise please report this line.`);
}
