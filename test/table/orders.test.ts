import { describe, expect, it } from 'vitest';
import { writeRecord } from '../../src/records/record.js';
import { stampOf } from '../../src/table/match.js';
import { sendDraft, sendOrder, sendOrderOnce } from '../../src/table/orders/messages.js';
import { menuOf } from '../../src/table/orders/open-menu.js';
import { choose, clear, ready } from '../../src/table/orders/presses.js';
import { pastTurns } from '../../src/table/turns/history.js';
import { force } from '../../src/table/votes/powers.js';
import { breakable } from '../support/breakage.js';
import { accepted, ann, bob, cat, catalogues, Club, day, moderator, refusalOf } from '../support/table.js';

const draftIn = (outcome: ReturnType<typeof sendOrder>, kind: string) => {
  const handling = accepted(outcome);
  if (handling.kind === 'saved' || handling.kind !== kind) throw new Error(`It was ${handling.kind}`);
  return handling.draft;
};

describe('an order', () => {
  it('keeps its good lines, and is not ready while one is bad', () => {
    const match = new Club().battle();
    expect(match.try(ann, 'CR1 fire F6\nCR9 fire F7\nready')).toHaveLength(1);
    expect(match.seat('Annabel')?.order).toMatchObject({ text: expect.stringContaining('F6'), ready: false });
  });

  it('grows message by message, and a change clears Ready', () => {
    const match = new Club().battle();
    match.order(ann, 'CR1 fire F6; ready');
    expect(match.waitingFor).toEqual([bob.id]);
    match.order(ann, 'CR2 fire G6');
    expect(match.waitingFor).toEqual([ann.id, bob.id]);
    match.turn();
    expect(pastTurns(match.state)[1]?.orders).toContainEqual({
      seat: 'Annabel',
      text: expect.stringMatching(/F6[^]*G6/),
      typed: ['CR1 fire F6; ready', 'CR2 fire G6', 'ready'],
    });
  });

  it('is replaced by the form, kept if the form is all wrong, and removed by an empty one or by Clear', () => {
    const match = new Club().battle();
    const saved = () => match.seat('Annabel')?.order?.text;
    match.order(ann, 'CR1 fire F6');
    match.order(ann, 'CR2 fire G6', { whole: true });
    expect(match.try(ann, 'xyzzy', { whole: true })).toHaveLength(1);
    expect(saved()).toMatch(/^CR2.*G6[^\n]*$/);
    match.order(ann, ' ', { whole: true });
    expect(saved()).toBeUndefined();
    match.order(ann, 'CR1 fire F6');
    match.after(clear(match.table, match.press(ann)));
    expect(saved()).toBeUndefined();
  });

  it('can be given from menus, for your own seat only', () => {
    const match = new Club().lobby('star-wars', [ann, bob]).start();
    expect(refusalOf(ready(match.table, match.press(ann)))).toBe('table-nothing-to-ready');
    const [seat] = match.state.seats.filter(({ name }) => name === 'Annabel');
    if (!seat) throw new Error('Annabel has no seat');
    const press = (person: typeof ann, topic: string, key: string) =>
      choose(match.table, match.press(person), { seat: seat.number, topic, key }, catalogues.en);
    for (let topic = '', presses = 0; !match.seat('Annabel')?.order && presses < 5; presses++) {
      const key = menuOf(match.state, seat, topic, catalogues.en).choices[0]?.key ?? '';
      expect(refusalOf(press(bob, topic, key))).toBe('table-not-your-seat');
      ({ topic } = accepted(press(ann, topic, key)));
    }
    expect(refusalOf(press(ann, '', 'no-such-key'))).toBe('table-choice-gone');
    match.after(ready(match.table, match.press(ann)));
    expect(match.waitingFor).toEqual([bob.id]);
  });

  it('is refused from an outsider, or past the limit', () => {
    const match = new Club().battle();
    expect(refusalOf(match.send(cat, 'pass'))).toBe('table-not-playing');
    expect(refusalOf(ready(match.table, match.press(moderator)))).toBe('table-not-playing');
    expect(refusalOf(match.send(ann, 'x'.repeat(4_001)))).toBe('table-order-too-long');
  });

  it('for a game that is gone is told apart from one with no game to go to', () => {
    const { table, id } = new Club().battle();
    const message = { text: 'pass', sentAt: table.now(), whole: false };
    expect(refusalOf(sendOrder(table, ann.id, [id + 1], message))).toBe('table-no-such-game');
    expect(refusalOf(sendOrder(table, cat.id, [], message))).toBe('table-no-games');
  });

  it('changes nothing public until its turn resolves', () => {
    const [one, other] = ['CR1 fire F6', 'pass'].map((text) => {
      const match = new Club().battle();
      match.order(ann, text);
      match.club.wait(day);
      return { posts: match.club.delivered, game: match.game, record: writeRecord(match.record) };
    });
    expect(one).toEqual(other);
    expect(one?.record).not.toContain(one?.game.seed);
  });
});

describe('late and repeated input', () => {
  it('holds back text sent before the turn was posted, until its sender confirms it', () => {
    const club = new Club();
    const match = club.battle();
    const draft = draftIn(match.send(ann, 'CR1 fire F6', { sentAt: club.now - 1 }), 'late');
    expect(match.seat('Annabel')?.order).toBeNull();
    const confirm = ({ id }: typeof ann) =>
      sendDraft(club.table, id, draft.id, match.id, { stamp: stampOf(match.state), sentAt: club.now });
    expect([bob, ann, ann].map(confirm).map(refusalOf)).toEqual([
      'table-draft-gone',
      undefined,
      'table-draft-gone',
    ]);
    expect(match.seat('Annabel')?.order?.text).toContain('F6');
  });

  it('refuses a button from an earlier turn, and hands back the text of its form', () => {
    const match = new Club().battle();
    const old = match.press(ann);
    match.turn();
    expect(refusalOf(ready(match.table, old))).toBe('table-old-button');
    expect(draftIn(match.send(ann, 'CR1 fire F6', { stamp: old.stamp }), 'late').text).toBe('CR1 fire F6');
  });

  it('does not let a missed message overwrite a newer order', () => {
    const club = new Club();
    const match = club.battle();
    club.wait(2);
    match.order(ann, 'CR1 fire F6');
    draftIn(match.send(ann, 'CR1 fire G6', { sentAt: club.now - 1 }), 'late');
    match.order(ann, 'CR2 fire G6', { sentAt: club.now - 1, editedAt: club.now });
    expect(match.seat('Annabel')?.order?.typed).toEqual(['CR1 fire F6', 'CR2 fire G6']);
  });

  it('acts once on each version of a direct message', () => {
    const club = new Club();
    const match = club.battle();
    const message = { text: 'CR1 fire F6', sentAt: club.now, whole: false };
    const read = (writtenAt: number) =>
      sendOrderOnce(club.table, { personId: ann.id, id: '7', writtenAt }, [match.id], message)?.ok;
    expect([read(1), read(1), read(2)]).toEqual([true, undefined, true]);
  });

  it('keeps a text whose reading failed, as long as the process lived', () => {
    const breakage = breakable('rules', 'read');
    const club = new Club({ rules: breakage.games });
    const match = club.battle();
    const draft = draftIn(match.send(ann, 'CR1 fire F6', { sentAt: club.now - 1 }), 'late');
    const confirm = () =>
      sendDraft(club.table, ann.id, draft.id, match.id, { stamp: stampOf(match.state), sentAt: club.now });
    breakage.isBroken = true;
    expect(confirm).toThrow('Broken');
    breakage.isBroken = false;
    expect(accepted(confirm()).kind).toBe('saved');
  });

  it('asks a player in two games which is meant, and keeps the text through a refusal', () => {
    const club = new Club();
    const [first, second, others] = [club.battle(), club.battle([ann, cat]), club.battle([bob, cat])];
    const message = { text: 'CR1 fire F6', sentAt: club.now, whole: false };
    const draft = draftIn(sendOrder(club.table, ann.id, [first.id, second.id], message), 'which-game');
    expect(refusalOf(sendDraft(club.table, ann.id, draft.id, others.id))).toBe('table-not-playing');
    accepted(sendDraft(club.table, ann.id, draft.id, second.id));
    expect([first, second].map((match) => match.seat('Annabel')?.order?.typed)).toEqual([
      undefined,
      ['CR1 fire F6'],
    ]);
  });
});

describe('events at one instant', () => {
  const orders = [
    ['ready', 'force', 'timers'],
    ['ready', 'timers', 'force'],
    ['force', 'ready', 'timers'],
    ['force', 'timers', 'ready'],
    ['timers', 'ready', 'force'],
    ['timers', 'force', 'ready'],
  ] as const;

  it.each(orders)('give one turn: %s, %s, %s', (...events) => {
    const club = new Club();
    const match = club.battle();
    match.order(ann, 'ready');
    match.order(bob, 'CR1 fire F8');
    club.wait(day - 1);
    const [press, posted] = [match.press(bob), match.posts.length];
    club.now += 1;
    const happen = {
      ready: () => [ready(club.table, press), ready(club.table, press)],
      force: () => force(club.table, match.id, moderator, press.sentAt),
      timers: () => club.settle(),
    };
    for (const event of events) happen[event]();
    club.settle();
    expect([match.game.turn, match.waitingFor]).toEqual([2, [ann.id, bob.id]]);
    expect(match.posts.slice(posted).filter(({ kind }) => kind === 'turn')).toHaveLength(1);
    expect(match.record.turns[1]?.orders?.Bob).toContain('F8');
  });
});
