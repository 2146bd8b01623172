import type { AllowedMentions } from '../schemas/message.js';

export const mentionDefaults = {
  channel: { parse: ['users', 'roles', 'everyone'] },
  interaction: { parse: ['users'] },
} satisfies Record<string, AllowedMentions>;

/** The ids of users and roles, and the word `everyone`, that `content` really reaches. */
export function mentionsIn(content: string, allowed: AllowedMentions): string[] {
  const reached = (kind: 'users' | 'roles', pattern: RegExp): string[] =>
    (content.match(pattern) ?? []).filter(
      (id) => allowed.parse?.includes(kind) === true || allowed[kind]?.includes(id),
    );
  const everyone = allowed.parse?.includes('everyone') && /@(everyone|here)/.test(content);
  return [
    ...new Set([
      ...reached('users', /(?<=<@!?)\d+(?=>)/g),
      ...reached('roles', /(?<=<@&)\d+(?=>)/g),
      ...(everyone ? ['everyone'] : []),
    ]),
  ];
}
