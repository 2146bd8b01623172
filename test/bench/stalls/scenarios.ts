// The heaviest things that one member is allowed to do.
import { setTimeout as sleep } from 'node:timers/promises';
import { range, sortBy } from 'es-toolkit';
import { seededRandom } from '../../../src/engine/dice.js';
import type { Message } from '../../../src/sandbox/world/model.js';
import { readMatch } from '../../../src/table/match.js';
import { holderOf, waitingSeats } from '../../../src/table/players.js';
import type { Person } from '../../support/person.js';
import type { Site } from '../rig/bot.js';
import { playTurnIn, startDuels } from '../rig/seeding.js';
import {
  deleteData,
  endAfter,
  hasPicture,
  members,
  openLobby,
  previewOf,
  promptAfter,
  startGame,
  type Game,
  type StartedGame,
} from './members.js';

export interface Meter {
  /** Measures one step. What the step returns is reported beside its figures. */
  step(name: string, act: () => Promise<object | void>): Promise<void>;
  /** Has an exported record read by the `turnpost` command once the bot has stopped. */
  exported(file: { filename: string; bytes: Buffer } | undefined, command: string[]): void;
}

/** It prepares before the bot starts, and gives what to do once the bot is running. */
type Scenario = (site: Site, meter: Meter) => Promise<() => Promise<void>> | (() => Promise<void>);

const everyClass = (figure: string) =>
  ['station', 'cruiser', 'fighter'].map((name) => `classes.${name}.${figure}`).join('; ');
const harmless = `size: 20; budget: 1000000; ${everyClass('range: 0')}`;

export const scenarios: Record<string, Scenario> = {
  duels: deleteDuels,
  race: longestRace,
  'computers-1000': computers(`turnLimit: 1000; ${harmless}`),
  'computers-endless': computers(`turnLimit: 0; ${harmless}; prices.missile: 0; ${everyClass('speed: 0')}`),
  order: largestOrder,
  track: largestTrack,
  // These come last, as their races run on for as long as nobody is asked.
  'safe-lanes': safeRace('mode: lanes; energy: true', branchLines()),
  'safe-simulator': safeRace('mode: simulator', cornerLines()),
};

async function deleteDuels(site: Site, meter: Meter) {
  const { sandbox, table } = site;
  const people = members(site, 'Duellist', 2);
  // A person may be in only 25 games at once.
  for (const count of [25, 25]) {
    const threads = range(count).map(() => sandbox.admin.addThread(sandbox.channel, 'Duel', people[0]));
    let duels = await startDuels(
      table,
      threads.map((thread) => ({ thread, people })),
    );
    while ((duels = duels.filter(({ id }) => !readMatch(table, id).row.ending)).length > 0)
      await playTurnIn(table, duels);
  }
  return () => meter.step('delete', () => deleteData(site, people[0]));
}

/** At this pace, each car's move is a step of its own. */
function longestRace(site: Site, meter: Meter) {
  const drivers = members(site, 'Driver', 12);
  const options = { game: 'race', rules: 'laps: 10; pace: turns', file: trackFile(trackLines('  ')) };
  return async () => {
    let game: StartedGame;
    await meter.step('start', async () => void (game = await startGame(site, drivers, options)));
    await meter.step('play and finale', async () => {
      const screens = await Promise.all(drivers.map((driver) => driver.press(game.prompt, 'My orders')));
      // The driver who is up goes last, so that the race does not move on under the others' buttons.
      const isUp = (index: number) =>
        Number(game.prompt.content.includes(`Waiting for <@${drivers[index].id}>`));
      for (const index of sortBy(range(drivers.length), [isUp]))
        await drivers[index].press(screens[index], 'Let the computer play');
      let { post, end } = await endAfter(game, game.prompt);
      let pauses = 0;
      for (; end === 'paused as endless'; pauses++) {
        await game.host.command(game.thread, 'game resume');
        ({ post, end } = await endAfter(game, post));
      }
      return { end, pauses };
    });
    await lookBack(game, meter);
    await meter.step('delete', () => deleteData(site, drivers[1]));
  };
}

/** Twelve drivers leave their cars to `always safe`, so that each round needs a forecast of all their orders. */
function safeRace(rules: string, features: string[]): Scenario {
  return (site, meter) => async () => {
    const drivers = members(site, 'Careful', 12);
    const file = trackFile([...trackLines('  '), ...features]);
    let game: StartedGame;
    await meter.step('start', async () => {
      game = await startGame(site, drivers, { game: 'race', rules: `laps: 10; ${rules}`, file });
    });
    await meter.step('my orders', async () => {
      for (const driver of drivers) await driver.press(game.prompt, 'My orders');
    });
    await meter.step('always safe', async () => {
      for (const driver of drivers) await driver.press(game.prompt, 'Always safe');
    });
    await meter.step('rounds', async () => {
      const matchNow = () => readMatch(site.table, game.id);
      // Whoever is asked orders what the computer would.
      while (matchNow().row.turn <= 20) {
        const [seat] = waitingSeats(matchNow());
        if (!seat) await sleep(50);
        else {
          const driver = drivers.find(({ id }) => id === holderOf(matchNow(), seat).personId);
          const { rules: race, position } = matchNow();
          const order = race.computer(position, seat.name, 'hard', seededRandom('asked'));
          await driver.command(game.thread, 'order', { text: race.write(order, 'en') });
        }
      }
    });
  };
}

function computers(rules: string): Scenario {
  return (site, meter) => async () => {
    const [referee] = members(site, 'Referee', 1);
    let game: Game;
    await meter.step('play', async () => {
      const { lobby } = (game = await openLobby(site, referee, { game: 'star-wars', rules, referee: true }));
      for (const label of ['Add computer', 'Add computer', 'Start']) await referee.press(lobby, label);
      return { end: (await endAfter(game, lobby)).end };
    });
    await lookBack(game, meter);
  };
}

async function lookBack({ host, thread }: Game, meter: Meter): Promise<void> {
  const text = host
    .sees(thread)
    .map(({ content }) => content)
    .join('\n');
  for (const name of ['board', 'history']) {
    await meter.step(name, async () => {
      const answer = await host.command(thread, name);
      if (/^Not done|^No turn/.test(answer.content)) throw new Error(`/${name}: ${answer.content}`);
      if (name === 'board' && !hasPicture(answer)) throw new Error(`No board: ${answer.content}`);
    });
  }
  await meter.step('export', async () => {
    const { content, attachments } = await host.command(thread, 'game export');
    // Only the record of a finished game has the seed that `verify` needs.
    const [hash] = /\b[\da-f]{64}\b/.exec(text);
    meter.exported(attachments[0], content.includes('so far') ? ['adjudicate'] : ['verify', '--hash', hash]);
  });
}

/** Three fleets of 200 stations, each of which fires its 50 missiles at 50 different cells. */
function largestOrder(site: Site, meter: Meter) {
  const admirals = members(site, 'Admiral', 3);
  const [byCommand, byForm, byMessage] = admirals;
  const station = ['speed: 20', 'range: 20', 'salvo: 50', 'shields: 100', 'fuel: 0'];
  const rules = ['size: 20; budget: 1000000', ...station.map((rule) => `classes.station.${rule}`)].join('; ');
  const clauses = fullOrder(4_000);
  const text = clauses.join(';');

  return async () => {
    let game: StartedGame;
    let prompt: Message;
    const order = (admiral: Person, text: string) => admiral.command(game.thread, 'order', { text });
    await meter.step('fleets', async () => {
      game = await startGame(site, admirals, { game: 'star-wars', rules });
      for (const admiral of admirals) await order(admiral, '200 stations; ready');
      prompt = await promptAfter(game, game.prompt);
    });
    await meter.step('command', () => previewOf(byCommand, game.thread, () => order(byCommand, text)));
    await meter.step('form', () =>
      previewOf(byForm, game.thread, async () =>
        byForm.submit(await byForm.command(game.thread, 'order'), text),
      ),
    );
    await meter.step('direct messages', async () => {
      // A message holds only 2,000 characters.
      for (const part of text.match(/.{1,1999}(;|$)/g))
        await previewOf(byMessage, byMessage.dms, () => byMessage.dm(part));
    });
    await meter.step('my orders', () =>
      previewOf(byCommand, game.thread, () => byCommand.press(prompt, 'My orders')),
    );
    await meter.step('turn', async () => {
      // Whoever fires at their own ships has to say so twice.
      for (const admiral of [...admirals, ...admirals]) await order(admiral, 'ready');
      await promptAfter(game, prompt);
    });
  };
}

/** All 200 stations fire, and as many also move as the length allows. */
function fullOrder(length: number): string[] {
  const blocks = ['A1:J5', 'K1:T5', 'A6:J10', 'K6:T10', 'A11:J15', 'K11:T15', 'A16:J20', 'K16:T20'];
  const clauses = range(200).map((index) => `ST${index + 1} fire ${blocks[index % blocks.length]}`);
  const moves = Math.floor((length - clauses.join(';').length) / ' A1'.length);
  const cellOf = (index: number) => `${'ABCDEFGHIJKLMNOPQRST'[index % 20]}${1 + (index % 9)}`;
  return clauses.map((clause, index) => (index < moves ? clause.replace(' ', ` ${cellOf(index)} `) : clause));
}

/** Reading takes longest when the file has nearly all the 300,000 tokens allowed, and is indented with tabs. */
function largestTrack(site: Site, meter: Meter) {
  const [host] = members(site, 'Designer', 1);
  const lines = [...trackLines('\t'), ...range(149_000).map(() => '# a remark...')];
  const file = trackFile([...lines, '#'.repeat(2 * 2 ** 20 - lines.join('\n').length - 1)]);
  return () => meter.step('attach', async () => void (await openLobby(site, host, { game: 'race', file })));
}

/** 200 cells, with sectors as close together as on the built-in tracks. */
function trackLines(indent: string): string[] {
  const kinds = ['boost', 'crash', 'shortcut', 'pit', 'crash'];
  const sectors = range(4, 200, 5).map((cell, index) => `${indent}${cell}: ${kinds[index % kinds.length]}`);
  return ['name: Marathon', 'length: 200', 'sectors:', ...sectors];
}

/** As many as fit, which gives a move the most routes. */
function branchLines(): string[] {
  return ['branches:', ...range(0, 198, 2).map((from) => `  - { from: ${from}, to: ${from + 2} }`)];
}

/** The widest corners, end to end, which gives the computer's table of gears the most spots. */
function cornerLines(): string[] {
  return ['corners:', ...range(0, 198, 6).map((at) => `  - { at: ${at}, arrows: 6 }`)];
}

function trackFile(lines: string[]) {
  return { filename: 'track.yaml', bytes: Buffer.from(lines.join('\n')) };
}
