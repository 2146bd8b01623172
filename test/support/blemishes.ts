// What Discord accepts, and its apps then show badly.
import type { Sandbox } from '../../src/sandbox/server.js';
import { hiddenFiles } from '../../src/sandbox/world/layout.js';
import { unresolvedIn } from '../../src/sandbox/world/messages.js';
import { botId } from '../../src/sandbox/world/world.js';

/** Gives a set that gathers the blemishes of each message that the bot sends or edits from now on. */
export function watchForBlemishes({ world }: Sandbox): Set<string> {
  const blemishes = new Set<string>();
  world.events.on('change', (change) => {
    if (change?.kind !== 'message' || change.message.authorId !== botId) return;
    const { message } = change;
    const channel = world.channel({ id: message.channelId });
    const reader = message.onlyFor ?? (channel.kind === 'dm' ? channel.personId : undefined);
    if (unresolvedIn(message).some((id) => id !== reader)) blemishes.add(`Unknown user: ${message.content}`);
    if (message.attachments.filter(({ contentType }) => contentType.startsWith('image/')).length > 1)
      blemishes.add(`Cropped pictures: ${message.content}`);
    if (hiddenFiles(message).length > 0) blemishes.add(`Hidden file: ${message.content}`);
  });
  return blemishes;
}
