// What a probe has put on Discord, and the taking of it away.
import {
  channelLink,
  DiscordAPIError,
  messageLink,
  RateLimitError,
  RESTJSONErrorCodes as Code,
  Routes,
  type APIMessage,
  type REST,
} from 'discord.js';
import { hasCode } from '../failures.js';
import { Finding } from './finding.js';
import type { Site } from './site.js';

export class Traces {
  /** Each message's channel, by the message's id. */
  readonly #messages = new Map<string, string>();
  /** The channels where a message was sent and no answer came. */
  readonly #inDoubt = new Set<string>();
  #threadId: string | undefined;

  constructor(
    private readonly rest: REST,
    private readonly site: Site,
    /** The probe's messages in a channel. Absent if its history shows nothing at all, as a hidden one does. */
    private readonly search: (channelId: string) => Promise<APIMessage[] | undefined>,
  ) {}

  async noteMessage(channelId: string, sending: Promise<APIMessage>): Promise<APIMessage> {
    try {
      const message = await sending;
      this.#messages.set(message.id, channelId);
      return message;
    } catch (error) {
      const isRefusal = error instanceof DiscordAPIError || error instanceof RateLimitError;
      if (!isRefusal) this.#inDoubt.add(channelId);
      throw error;
    }
  }

  /** Called before the thread is asked for, since the answer may be lost. */
  noteThread(id: string): void {
    this.#threadId = id;
  }

  /** Says what is left. Throws if that is more than the invite link's permissions must leave. */
  async remove(): Promise<string> {
    const { site, rest } = this;
    const ownId = this.#threadId;
    const isKept = ownId !== undefined && !(await isDone(rest.delete(Routes.channel(ownId))));
    const kept = isKept ? { id: ownId, link: channelLink(ownId, site.guildId) } : undefined;
    const left = [...(await this.#findLost()), ...(await this.#deleteMessages())];
    if (kept && !(await this.#archive(kept.id))) left.push(`the thread ${kept.link}`);
    const staysOpen = site.isArchived && this.#messages.size > 0 && !(await this.#archive(site.id));

    if (left.length > 0) throw new Finding(`Delete by hand ${left.join(' and ')}`);
    if (staysOpen) return 'no message is left, but posting has reopened the thread';
    return kept
      ? `only an archived thread is left, as deleting one takes Manage Threads: ${kept.link}`
      : 'nothing is left';
  }

  async #findLost(): Promise<string[]> {
    const left = [];
    for (const channelId of this.#inDoubt) {
      const found = await this.search(channelId).catch((error: unknown) => (isGone(error) ? [] : undefined));
      if (!found) left.push(`any test message that may be in ${channelLink(channelId, this.site.guildId)}`);
      for (const { id } of found ?? []) this.#messages.set(id, channelId);
    }
    return left;
  }

  async #deleteMessages(): Promise<string[]> {
    const left = [];
    for (const [id, channelId] of this.#messages) {
      if (!(await isDone(this.rest.delete(Routes.channelMessage(channelId, id)))))
        left.push(`the message ${messageLink(channelId, id, this.site.guildId)}`);
    }
    return left;
  }

  #archive(threadId: string): Promise<boolean> {
    return isDone(this.rest.patch(Routes.channel(threadId), { body: { archived: true } }));
  }
}

function isGone(error: unknown): boolean {
  return hasCode(error, Code.UnknownChannel) || hasCode(error, Code.UnknownMessage);
}

function isDone(removal: Promise<unknown>): Promise<boolean> {
  return removal.then(() => true, isGone);
}
