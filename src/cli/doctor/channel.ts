// `doctor --channel`: the steps, what each depends on, and the permission that each needs.
import type { REST } from 'discord.js';
import type { BotUser } from '../../discord/probe/account.js';
import { Probe } from '../../discord/probe/probe.js';
import { findSite } from '../../discord/probe/site.js';
import type { Say } from '../../language/phrase.js';
import type { Renderer } from '../../picture/renderer.js';
import { OperatorError } from '../operator-error.js';
import { explained, isBadToken } from './advice.js';
import type { Report } from './report.js';
import { movingCard, stillCard } from './test-card.js';

interface Equipment {
  readonly rest: REST;
  readonly user: BotUser;
  readonly say: Say;
  /** Absent if it has failed its own check. */
  readonly renderer: Renderer | undefined;
  /** Once it is aborted, only the tidying is done. */
  readonly interrupted: AbortSignal;
}

interface Step {
  readonly name: string;
  readonly after?: string;
  readonly permission: string;
  /** Or the reason for skipping it. */
  readonly run: (() => Promise<string>) | string;
}

const ifUnseen =
  "Invite the bot to that server, and in the channel's permissions allow it View Channel. In a private thread, mention the bot.";

export async function checkChannel(report: Report, channelId: string, equipment: Equipment): Promise<void> {
  const { rest, user, say, renderer, interrupted } = equipment;
  let halted: string | undefined;
  const explaining =
    <Value>(work: () => Promise<Value>, ifForbidden?: string) =>
    (): Promise<Value> =>
      work().catch((error: unknown) => {
        if (isBadToken(error)) halted = 'the token was refused';
        throw explained(error, rest.options.api, ifForbidden);
      });

  const site = await report.find(
    'channel',
    explaining(() => findSite(rest, channelId), ifUnseen),
    ({ name, isThread }) => (isThread ? `"${name}" is a thread` : `#${name} is a text channel`),
  );
  if (!site) {
    report.line('skipped', 'requests', 'the channel failed, so nothing was posted');
    return;
  }

  const probe = new Probe(rest, user, site, say);
  /** For each step that did not pass: why those that depend on it are skipped. */
  const obstacles = new Map<string | undefined, string>();
  for (const { name, after, permission, run } of stepsOf(probe, site.isThread, renderer)) {
    const obstacle = interrupted.aborted ? 'the check was interrupted' : (halted ?? obstacles.get(after));
    const remedy = `In the channel's permissions, allow the bot ${permission}.`;
    if (obstacle !== undefined) {
      obstacles.set(name, obstacle);
      report.line('skipped', name, obstacle);
    } else if (typeof run === 'string') report.line('skipped', name, run);
    else if (!(await report.check(name, explaining(run, remedy)))) obstacles.set(name, `the ${name} failed`);
  }
  await report.check(
    'tidying',
    explaining(() => probe.traces.remove()),
  );
  if (interrupted.aborted) throw new OperatorError('The check was interrupted.');
}

function stepsOf(probe: Probe, isThread: boolean, renderer: Renderer | undefined): Step[] {
  const inChannel = (run: Step['run']): Step['run'] => (isThread ? 'a game in a thread needs none' : run);
  const drawn = (run: (renderer: Renderer) => Promise<string>): Step['run'] =>
    renderer ? () => run(renderer) : 'the renderer failed';
  const [inThreads, files, history] = ['Send Messages in Threads', 'Attach Files', 'Read Message History'];
  return [
    { name: 'announcement', permission: 'Send Messages', run: inChannel(() => probe.announce()) },
    {
      name: 'thread',
      after: 'announcement',
      permission: 'Create Public Threads',
      run: inChannel(() => probe.startThread()),
    },
    { name: 'message', after: 'thread', permission: inThreads, run: () => probe.postMessage() },
    {
      name: 'picture',
      after: 'message',
      permission: files,
      run: drawn(async (renderer) => probe.postPicture(await stillCard(renderer))),
    },
    { name: 'edit', after: 'picture', permission: history, run: drawn(() => probe.editPicture()) },
    { name: 'nonce', after: 'message', permission: inThreads, run: () => probe.repeatNonce() },
    { name: 'marker', after: 'message', permission: history, run: () => probe.findMarker() },
    {
      name: 'GIF',
      after: 'message',
      permission: files,
      run: drawn(async (renderer) => probe.postGif(await movingCard(renderer))),
    },
    {
      name: 'components',
      after: 'message',
      permission: files,
      run: drawn(async (renderer) => probe.postComponents(await stillCard(renderer))),
    },
  ];
}
