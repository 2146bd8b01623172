import { describe, expect, it } from 'vitest';
import { writeRecord } from '../../src/records/record.js';
import { adjudicate } from '../../src/records/adjudicate.js';
import { droppedFrom, lastChange } from '../../src/table/orders/changes.js';
import { choose, undoChange } from '../../src/table/orders/presses.js';
import { pastTurns } from '../../src/table/turns/history.js';
import { replace, undo } from '../../src/table/votes/powers.js';
import {
  accepted,
  ann,
  bob,
  cat,
  catalogues,
  Club,
  games,
  moderator,
  type TableGame,
} from '../support/table.js';

const savedIn = (match: TableGame) => match.seat('Annabel')?.order?.text;

describe('an intent', () => {
  it('is saved and recorded only as cells', () => {
    const match = new Club().battle();
    match.order(ann, 'all dodge');
    const cells = savedIn(match);
    expect(cells).toMatch(/^CR1 [A-L]\d\nCR2 [A-L]\d$/);
    match.turn();
    const [played] = pastTurns(match.state)[1].orders;
    expect(played).toEqual({ seat: 'Annabel', text: cells, typed: [cells, 'ready'] });
    match.playOut();
    expect(match.record.format).toBe(1);
    expect(writeRecord(match.record)).not.toContain('dodge');
  });

  it('has new chance each time that it is sent, which owes nothing to the seed', () => {
    const [one, other] = [new Club().battle(), new Club().battle()];
    other.table.newSeed = () => 'another';
    for (const match of [one, other]) match.order(ann, 'all dodge');
    expect(one.game.seed).toBe(other.game.seed);
    const first = savedIn(one);
    one.order(ann, 'all dodge');
    expect(new Set([first, savedIn(one), savedIn(other)]).size).toBe(3);
  });

  it('keeps its cells through edits of its message', () => {
    const match = new Club().battle();
    const sentAt = match.club.now;
    match.try(ann, 'CR1 dodge\nCR2 fier G6');
    const cells = savedIn(match);
    for (const [edit, target] of ['G6', 'H6'].entries()) {
      match.order(ann, `CR1 dodge\nCR2 fire ${target}`, { sentAt, editedAt: sentAt + edit + 1 });
      expect(savedIn(match)).toBe(`${cells}\nCR2 fire ${target}`);
    }
  });

  it('repeats the last turn that stands', () => {
    const match = new Club().battle();
    expect(match.try(ann, 'same as last turn')).toEqual([expect.stringContaining('no earlier turn')]);
    match.order(ann, 'CR1 left');
    match.turn();
    match.order(ann, 'CR1 up');
    match.turn();
    match.after(undo(match.table, match.id, moderator));
    match.order(ann, 'same as last turn');
    expect(savedIn(match)).toBe('CR1 D3');
  });

  it('repeats for a substitute what was played in their seat', () => {
    const match = new Club().battle();
    match.order(ann, 'CR1 left');
    match.turn();
    match.after(replace(match.table, match.id, moderator, 'Annabel', cat));
    match.order(cat, 'как в прошлый ход');
    expect(match.seat('Cat')?.order?.text).toBe('CR1 D3');
  });
});

describe('Suggest', () => {
  it("follows from its own secret, whatever the seed that the dice and the computer's seats draw on", () => {
    const suggested = (seed: string, secret: string) => {
      const club = new Club();
      club.table.newSeed = () => seed;
      const match = club.battle();
      match.table.newSeed = () => secret;
      match.order(ann, 'suggest');
      expect(match.game.seed).toBe(seed);
      return savedIn(match);
    };
    expect(suggested('one', 'a')).toBe(suggested('another', 'a'));
    expect(new Set(['a', 'b', 'c', 'd'].map((secret) => suggested('one', secret))).size).toBeGreaterThan(1);
  });

  it('waits for Ready, and what it replaces can be brought back', () => {
    const match = new Club().battle();
    match.order(ann, 'CR1 fire F1');
    match.order(ann, 'suggest');
    expect(match.waitingFor).toContain(ann.id);
    expect(droppedFrom(match.state, match.seat('Annabel'))).toBeDefined();
    match.after(undoChange(match.table, match.press(ann), lastChange(match.state.seats).at));
    expect(savedIn(match)).toBe('CR1 fire F1');
  });

  it('is switched off by a house rule, which the lobby tells of and the export keeps', () => {
    const match = new Club().lobby('star-wars', [ann, bob], { terms: { suggest: false } });
    expect(JSON.stringify(match.state.lobby.describe(match.game.terms, [], catalogues.en))).toContain(
      'Suggest is off',
    );
    expect(match.start().try(ann, 'suggest')).toEqual([expect.stringContaining('house rule')]);
    const tapped = choose(
      match.table,
      match.press(ann),
      { seat: match.seat('Annabel').number, topic: '', key: 'suggest' },
      catalogues.en,
    );
    expect(tapped).toMatchObject({ ok: false, reason: { key: 'table-choice-gone' } });
    expect(match.record).toMatchObject({ format: 2, options: { suggest: false } });
  });
});

describe('in a record', () => {
  const play = (seed: string | undefined, ...orders: string[]) => {
    const fleets = {
      Ann: { budget: 500, ships: { ST1: { at: 'H4' }, FT1: { at: 'A1' } } },
      Bob: { budget: 500, ships: { CR1: { at: 'H8' } } },
    };
    const turns = orders.map((Ann) => ({ orders: { Ann } }));
    return adjudicate(
      Buffer.from(
        JSON.stringify({ game: 'star-wars', players: ['Ann', 'Bob'], seed, position: { fleets }, turns }),
      ),
      games,
    );
  };
  const eventsBy = (seed: string) =>
    accepted(play(seed, 'ST1 fire at CR1', 'ST1 fire at CR1')).turns.map(({ events }) => events);

  it('an intent takes its chance from the seed and the turn, and rolls no dice', () => {
    expect(eventsBy('one')).toEqual(eventsBy('one'));
    expect(eventsBy('one')).not.toEqual(eventsBy('two'));
    const [first, second] = accepted(play('one', 'ST1 fire at CR1', 'ST1 fire at CR1')).turns;
    expect(first.orders.get('Ann').order).not.toEqual(second.orders.get('Ann').order);
    expect(first.rolls).toEqual([]);
  });

  it('one that needs chance needs a seed, and one that does not can do without', () => {
    const refused = play(undefined, 'FT1 dodge');
    expect(!refused.ok && catalogues.en(refused.reason)).toMatch(/Ann.*Add a “seed”/s);
    const { position } = accepted(play(undefined, 'FT1 B3', 'same as last turn'));
    expect(JSON.stringify(position)).toContain('"at":"C5"');
  });

  it('a turn that is added changes none before it', () => {
    const turns = ['ST1 fire at CR1 x2; FT1 dodge', 'same as last turn', 'suggest'];
    const played = (count: number) => accepted(play('one', ...turns.slice(0, count))).turns;
    expect(played(3).slice(0, 2)).toEqual(played(2));
  });

  it('a cell that may have been meant as a ship is named in a note', () => {
    const { notes } = accepted(play(undefined, 'кс по к1'));
    expect(notes.map((note) => catalogues.en(note))).toEqual([
      expect.stringContaining('read as the cell K1'),
    ]);
  });

  it('ships that cannot comply are named in a note', () => {
    const { notes } = accepted(play('one', 'all fire at CR1'));
    expect(notes.map((note) => catalogues.en(note))).toEqual([
      expect.stringContaining('FT1 cannot fire there'),
    ]);
  });
});
