// Discord's ids, as a host gives them. A wrong one is never repeated in an error, for it may be a pasted token.
import { howToCopyChannel } from '../discord/probe/site.js';
import { OperatorError } from './operator-error.js';

const id = /^\d{15,21}$/;
/** A mention, or a link to a channel or a message. A link to a server gives the id of that. */
const wrapped =
  /^<#(\d+)>$|^https?:\/\/(?:\w+\.)?discord(?:app)?\.com\/channels\/(?:(?:\d+|@me)\/)?(\d+)(?:\/\d*)?$/;

export function personIdIn(text: string): string {
  if (id.test(text)) return text;
  throw new OperatorError(
    "A person's id is a long number. In Discord's developer mode, open their menu and press Copy User ID.",
  );
}

export function serverIdIn(text: string): string {
  if (id.test(text)) return text;
  throw new OperatorError(
    `A server's id is a long number. Take it from "turnpost doctor" or, in Discord's developer mode, open the server's menu and press Copy Server ID.`,
  );
}

export function channelIdIn(text: string): string {
  const bare = text.trim().replace(wrapped, '$1$2');
  if (id.test(bare)) return bare;
  throw new OperatorError(`--channel takes a channel's id, a long number, or its link. ${howToCopyChannel}`);
}
