import type { SandboxContext } from '../context.js';
import { messageJson } from '../gateway/wire.js';
import type { Interaction, Interactions } from '../interactions/interaction.js';
import { acknowledge, callbackBody, draftOf, editResponse, followUp } from '../interactions/responses.js';
import { parse } from '../schemas/parse.js';
import { DiscordError } from '../world/errors.js';
import { isLoading } from '../world/messages.js';
import type { Message } from '../world/model.js';
import { botId } from '../world/world.js';
import { endpoint, type Endpoint } from './request.js';

export function interactionEndpoints(context: SandboxContext, interactions: Interactions): Endpoint[] {
  const { world } = context;

  function webhookOf(token: string): Interaction {
    const interaction = interactions.find(token);
    if (!interaction) throw new DiscordError('invalidWebhookToken');
    if (interaction.state !== 'acknowledged') throw new DiscordError('unknownWebhook');
    return interaction;
  }

  function responseOf({ id, originalId = '' }: Interaction, messageId: string): Message {
    const message = world.message({ id: messageId === '@original' ? originalId : messageId });
    if (message.id !== originalId && message.prompt?.id !== id) throw new DiscordError('unknownMessage');
    return message;
  }

  return [
    endpoint('POST /interactions/*/*/callback', ({ body, uploads, query }, id, token) => {
      const interaction = interactions.find(token);
      if (interaction?.id !== id) throw new DiscordError('unknownInteraction');
      const callback = parse(callbackBody, body);
      const message = acknowledge(context, interaction, callback, uploads);
      if (query.get('with_response') !== 'true') return undefined;
      return {
        interaction: {
          id,
          type: interaction.prompt.type,
          response_message_id: message?.id,
          response_message_loading: message && isLoading(message),
          response_message_ephemeral: message?.onlyFor !== undefined,
        },
        resource: { type: callback.type, message: message && messageJson(context, message) },
      };
    }),
    endpoint(`POST /webhooks/${botId}/*`, ({ body, uploads }, token) =>
      messageJson(context, followUp(context, webhookOf(token), draftOf(body, uploads))),
    ),
    endpoint(`GET /webhooks/${botId}/*/messages/*`, (_, token, id) =>
      messageJson(context, responseOf(webhookOf(token), id)),
    ),
    endpoint(`PATCH /webhooks/${botId}/*/messages/*`, ({ body, uploads }, token, id) => {
      const interaction = webhookOf(token);
      const message = responseOf(interaction, id);
      return messageJson(context, editResponse(context, interaction, message, draftOf(body, uploads)));
    }),
    endpoint(`DELETE /webhooks/${botId}/*/messages/*`, (_, token, id) => {
      const interaction = webhookOf(token);
      world.apply({ kind: 'message-deleted', message: interaction.answerWith(responseOf(interaction, id)) });
    }),
  ];
}
