import { describe, expect, it } from 'vitest';
import { accept } from '../../src/engine/outcome.js';
import { matchMeant } from '../../src/table/find-game.js';
import { limits } from '../../src/table/limits.js';
import {
  addComputer,
  changeRules,
  join,
  leave,
  pick,
  remove,
  reserve,
  start,
} from '../../src/table/lobby/lobby.js';
import { openGame, openPractice, openRematch } from '../../src/table/lobby/new-game.js';
import { presetTerms, readTerms, writeTerms } from '../../src/table/lobby/terms.js';
import { gameNamed, type Person } from '../../src/table/match.js';
import { defaultSchedule } from '../../src/table/turns/schedule.js';
import { leftServer, resign } from '../../src/table/turns/substitutes.js';
import { abort, replace } from '../../src/table/votes/powers.js';
import {
  accepted,
  ann,
  bob,
  cat,
  catalogues,
  channel,
  Club,
  dan,
  day,
  games,
  guildId,
  moderator,
  refusalOf,
  TableGame,
} from '../support/table.js';

const namesIn = ({ state }: TableGame) => state.players.map(({ name }) => name);
const thread = { kind: 'thread', guildId, channelId: '901', threadId: '902' } as const;
const race = { kind: 'race', language: 'en', terms: {}, schedule: defaultSchedule, hostPlays: true } as const;

describe('a lobby', () => {
  it('gives the last seat to one of two people, and no seat twice', () => {
    const { table, id } = new Club().lobby('star-wars', [ann, bob]);
    const answers = [cat, dan, cat].map((person) => refusalOf(join(table, id, person)));
    expect(answers).toEqual([undefined, 'table-full', 'table-already-joined']);
  });

  it('is started once, by its host, with enough players', () => {
    const match = new Club().lobby('star-wars', [ann]);
    const { table, id } = match;
    expect(refusalOf(start(table, id, ann))).toBe('table-too-few');
    expect(refusalOf(match.send(ann, 'pass'))).toBe('table-not-started');
    accepted(join(table, id, bob));
    const answers = [bob, ann, ann].map((person) => refusalOf(start(table, id, person)));
    expect(answers).toEqual(['table-host-only', undefined, 'table-already-started']);
  });

  it('keeps reserved seats until they are taken or freed', () => {
    const match = new Club().lobby('star-wars', [ann]);
    const { table, id } = match;
    for (const guest of [bob, cat]) match.after(reserve(table, id, ann, guest));
    expect(refusalOf(reserve(table, id, ann, dan))).toBe('table-full');
    expect(match.notices('table-reserved').map(({ pings }) => pings)).toEqual([[bob.id], [cat.id]]);
    expect(refusalOf(join(table, id, dan))).toBe('table-full');
    accepted(join(table, id, bob));
    expect(refusalOf(start(table, id, ann))).toBe('table-still-reserved');
    expect(refusalOf(remove(table, id, bob, 'Cat'))).toBe('table-host-only');
    expect(refusalOf(remove(table, id, ann, 'Kit'))).toBe('table-no-such-player');
    match.after(remove(table, id, ann, `<@${cat.id}>`));
    expect(namesIn(match.start())).toEqual(['Annabel', 'Bob']);
  });

  it('passes to the next player when its host leaves, and closes when all have', () => {
    const match = new Club().lobby('race', [ann, bob, cat]);
    match.after(leave(match.table, match.id, ann));
    leftServer(match.table, match.id, bob.id);
    expect([match.game.hostId, namesIn(match)]).toEqual([cat.id, ['Cat']]);
    match.after(leave(match.table, match.id, cat));
    expect(refusalOf(join(match.table, match.id, dan))).toBe('table-lobby-gone');
  });

  it('expires a week after the last thing done in it', () => {
    const club = new Club();
    const match = club.lobby('race', [ann]);
    club.wait(6 * day);
    match.after(join(club.table, match.id, bob));
    club.wait(7 * day - 1);
    expect(match.game.status).toBe('lobby');
    club.wait(1);
    expect([match.game.status, match.notices('table-lobby-expired').length]).toEqual(['expired', 1]);
  });

  it('gives players the colours and zones that they agreed', () => {
    const match = new Club().lobby('star-wars', [ann, bob]);
    const { table, id, state } = match;
    const colour = String(state.lobby.picks?.({})[0]?.offers.at(-1)?.value);
    accepted(pick(table, id, bob, 'colour', colour));
    accepted(pick(table, id, bob, 'zone', 'bottom'));
    expect(refusalOf(pick(table, id, ann, 'colour', colour))).toBe('table-pick-taken');
    expect(refusalOf(pick(table, id, ann, 'colour', 'tartan'))).toBe('table-choice-gone');
    expect(match.start().record).toMatchObject({
      players: ['Bob', 'Annabel'],
      options: { colours: [colour, expect.any(String)] },
    });
  });

  it.each([
    [['Ann', 'ann', 'Ann 1']],
    [['__proto__', 'constructor', '1']],
    [['no', '~', '\u200b\n']],
    [['Ж'.repeat(40), 'Ж'.repeat(40), '@everyone: **x**; #']],
  ])('seats %j under names that a record can hold', (names) => {
    const people = names.map((name, index) => ({ id: String(index), name }));
    const club = new Club();
    club.race({ play: 'teams', energy: true }, people).playOut();
    const battle = club.battle(people);
    for (const person of people.slice(1)) battle.after(resign(club.table, battle.id, person));
    expect(battle.verified().result.winners).toEqual(namesIn(battle).slice(0, 1));
  });
});

describe('house rules', () => {
  it('are typed in either language, by the host alone, and checked', () => {
    const match = new Club().lobby('race', [ann, bob]);
    const change = (person: Person, text: string) =>
      changeRules(match.table, match.id, person, (state) =>
        readTerms(state, state.row.terms, text, catalogues),
      );
    expect(refusalOf(change(bob, 'laps: 2'))).toBe('table-host-only');
    expect(refusalOf(change(ann, 'wings: 2'))).toBe('table-no-such-setting');
    expect(refusalOf(change(ann, 'play: manager'))).toBe('table-too-many');
    expect(change(ann, 'laps: 99').ok).toBe(false);
    accepted(change(ann, 'LAPS = 2; energy: да; pace: turns'));
    accepted(change(ann, 'pace:'));
    expect(match.game.terms).toEqual({ laps: 2, energy: true });
    accepted(changeRules(match.table, match.id, ann, ({ row }) => accept(row.terms), { kind: 'none' }));
    expect(match.start().deadline).toBeUndefined();
  });

  it.each([
    ['race', 'режим: полосы, энергия: вкл', { mode: 'lanes', energy: true }],
    ['race', 'очки: 3, 2, 1, круги 2', { points: [3, 2, 1], laps: 2 }],
    ['star-wars', 'Бюджет — 1 500; размер поля 12', { budget: 1500, size: 12 }],
    ['star-wars', 'budget: 1,500, zones A1:P3, A14:P16', { budget: 1500, zones: ['A1:P3', 'A14:P16'] }],
  ])('of %s may be typed as «%s»', (name, text, terms) => {
    expect(accepted(readTerms(gameNamed(new Club().table, name), {}, text, catalogues))).toEqual(terms);
  });

  it.each([
    ['star-wars', { prices: { missile: 'много' } }, 'Цена ракеты: Здесь нужно число.'],
    ['race', { laps: 99 }, 'Для «Круги» нужно целое число от 1 до 10, а не «99».'],
    ['race', { pace: 'быстро' }, '«Темп» — это Раундами или По очереди, а не «быстро».'],
  ])('of %s are refused in the words of the lobby', (name, terms, reason) => {
    const checked = gameNamed(new Club().table, name).lobby.check(terms);
    expect(!checked.ok && catalogues.ru(checked.reason)).toBe(reason);
  });

  it('read back the same as written, for every preset', () => {
    for (const game of games)
      for (const { name } of game.lobby.presets)
        for (const say of Object.values(catalogues)) {
          const terms = accepted(presetTerms(game, name, catalogues));
          expect(accepted(readTerms(game, {}, writeTerms(game, terms, say), catalogues))).toEqual(terms);
        }
  });

  it('name the presets when one is unknown', () => {
    const game = gameNamed(new Club().table, 'race');
    expect(refusalOf(presetTerms(game, 'rally', catalogues))).toBe('table-no-such-preset');
  });
});

describe('opening a game', () => {
  it('takes one at a time in a thread, and leaves nothing behind when refused', () => {
    const club = new Club();
    const { table } = club;
    expect(openGame(table, ann, thread, { ...race, terms: { laps: 0 } }).ok).toBe(false);
    const first = club.lobby('race', [ann], {}, thread);
    expect([first.id, club.delivered.map(({ post }) => post.kind)]).toEqual([1, ['lobby']]);
    expect(refusalOf(openGame(table, bob, thread, race))).toBe('table-venue-busy');
    first.after(abort(table, first.id, moderator));
    expect(openGame(table, bob, thread, race).ok).toBe(true);
  });

  it('stops at a limit for each person, however they come in', () => {
    const club = new Club();
    for (let count = 0; count < limits.openGamesPerPerson; count++) club.lobby('race', [ann]);
    const { table, id } = club.lobby('race', [bob]);
    const answers = [
      openGame(table, ann, channel, race),
      join(table, id, ann),
      replace(table, club.race({}, [bob, cat]).id, bob, 'Cat', ann),
    ];
    expect(answers.map(refusalOf)).toEqual(Array(3).fill('table-too-many-games'));
  });

  it('stops at a limit for each server', () => {
    const { table } = new Club();
    for (let count = 0; count < limits.openGamesPerServer; count++)
      accepted(openGame(table, { id: String(count), name: 'Host' }, channel, race));
    expect(refusalOf(openGame(table, ann, channel, race))).toBe('table-server-full');
    expect(openGame(table, ann, { ...channel, guildId: '1' }, race).ok).toBe(true);
  });

  it('starts a practice game at once', () => {
    const club = new Club();
    const match = new TableGame(club, accepted(openPractice(club.table, ann, channel, 'star-wars', 'ru')));
    club.settle();
    expect([namesIn(match), match.waitingFor]).toEqual([['Annabel', 'Бот-тренер'], [ann.id]]);
    match.order(ann, '2 крейсера; готово');
    match.playOut();
  });

  it('keeps a place in a rematch for everyone who played, under their own names', () => {
    const club = new Club();
    const last = club.lobby('race', [ann, bob], { terms: { laps: 1 } });
    last.after(addComputer(club.table, last.id, ann, 'easy'));
    last.start().after(replace(club.table, last.id, moderator, 'Bob', cat));
    last.playOut();
    expect(refusalOf(openRematch(club.table, last.id, dan))).toBe('table-not-playing');
    const next = new TableGame(club, last.after(openRematch(club.table, last.id, ann)));
    expect(refusalOf(openRematch(club.table, last.id, cat))).toBe('table-venue-busy');
    for (const person of [bob, cat]) next.after(join(club.table, next.id, person));
    expect([namesIn(next), next.game.destinationId]).toEqual([
      ['Annabel', 'Bob', 'Easy bot', 'Cat'],
      last.game.destinationId,
    ]);
    next.start().playOut();
    expect(next.game.seed).not.toBe(last.game.seed);
  });

  it('keeps a seat in a rematch for a friend whom the computer replaced', () => {
    const last = new Club().race();
    last.after(replace(last.table, last.id, moderator, 'Bob', null));
    last.playOut();
    const next = new TableGame(last.club, last.after(openRematch(last.table, last.id, ann)));
    expect(next.state.players).toMatchObject([{ personId: ann.id }, { personId: bob.id, reserved: true }]);
  });
});

it("finds the game that a command means, and never another server's", () => {
  const club = new Club();
  const [first, second] = [club.race({}, [ann, bob]), club.race({}, [ann, cat])];
  const meant = (person: Person, place = channel, named: string | null = null) => {
    const found = matchMeant({ table: club.table, person, place }, named);
    return found.ok ? found.value.row.id : refusalOf(found);
  };
  const direct = { kind: 'direct' } as const;
  expect([meant(bob), meant(cat, direct), meant(ann)]).toEqual([first.id, second.id, 'table-which-game']);
  expect([meant(dan, channel, '#2'), meant(dan, direct, '2')]).toEqual([second.id, 'table-no-such-game']);
  expect([meant(dan, direct), meant(ann, thread)]).toEqual(['table-no-games', 'table-no-game-here']);
});
