import { expect, test } from 'vitest';
import { ownText } from '../../src/language/own-text.js';
import { en, ru } from '../records/outcomes.js';

const wordsOf = (typed) => ownText(typed).text.replace(/\s+/g, ' ').trim();
const notesOn = (typed) => ownText(typed).passedOver.map((note) => en(note));

test.each([
  '[quote=Rival]theirs[/quote]\nmine',
  'mine [QUOTE="Rival, post: 12, member: 3"]theirs\nand more[/QUOTE]',
  '[quote author=Rival link=topic=1.msg2 date=1700000000]theirs[/quote]mine',
  '[quote:1a2b="Rival"]theirs[/quote:1a2b] mine',
  '[quote=A][quote=B]theirs[/quote]theirs too[/quote]\nmine',
  '[quote=Me][quote=Rival]theirs[/quote]mine[/quote]',
  'mine\n[quote]theirs, never closed',
  'theirs, never opened[/quote]\nmine',
  '\u00a0> theirs\nmine',
  '\u200b&gt; theirs\nmine',
  'Originally Posted by Rival\n> theirs\nmine',
  '[b]> theirs[/b]\nmine',
  'Rival wrote:\ntheirs\nand more\n\nmine',
  'Rival said:\n↑\ntheirs\nClick to expand...\nmine',
  'Цитата: Соперник\ntheirs\n\nmine',
  '[цитата]theirs[/цитата]\nmine',
  '<blockquote>theirs</blockquote>mine',
  '> theirs\nmine',
  'mine\r\n>theirs\r\n> > older',
  '>> theirs\n> mine',
  'mine\n>>> theirs\nto the end',
  'Rival wrote:\n> theirs\nmine',
  'Соперник писал(а):\n[quote]theirs[/quote]\nmine',
])('the quotation in %j is passed over', (typed) => {
  expect(wordsOf(typed)).toBe('mine');
  expect(notesOn(typed)).toEqual([expect.stringMatching(/^Quoted text was passed over: “.*theirs/)]);
});

test.each([
  '~~old~~ mine',
  '~~old\nlines~~\nmine',
  'mine ~~old',
  '[s]old[/s] mine',
  '[STRIKE]\nold\n[/STRIKE]\nmine',
  'mine <del>old</del>',
  'o\u0336l\u0336d mine',
])('what is struck out in %j is passed over', (typed) => {
  expect(wordsOf(typed)).toBe('mine');
  expect(notesOn(typed)).toEqual([expect.stringMatching(/^Struck-out text was passed over: “o ?l ?d/)]);
});

test.each([
  'Last edited by Ann on Mon Dec 21, 2026 3:04 pm, edited 1 time in total.',
  '[i]Last edited by Ann; 12-21-2026 at 03:04 PM.[/i]\nReason: CR1 was wrong',
  'Last edited: Yesterday at 3:04 PM',
  '« Last Edit: December 21, 2026, 03:04:05 pm by Ann »',
  'Edited by Ann, 21 December 2026 - 03:04 PM.',
  'Edited 5 minutes ago by Ann',
  'This post has been edited by Ann: Dec 21 2026',
  '(edited)',
  'Edited Monday at 10:00 AM by Ann',
  '[Edited by Ann, 03.03.2025]',
  'Edited 1 time(s). Last edit at 03/03/2025',
  'Изменено 3 марта пользователем Аня',
  'Редактировалось: 1 раз',
  'Последний раз редактировалось Аня 21 дек 2026, 15:04, всего редактировалось 1 раз.',
  'Последнее редактирование: 21 Дек 2026',
  'Отредактировано Аня (2026-12-21 15:04:05)',
  'Сообщение отредактировал Аня - 21.12.2026, 15:04\nПричина редактирования: опечатка',
  'Изменено 21 декабря, 2026 пользователем Аня',
])('the footer %j is passed over', (footer) => {
  expect(wordsOf(`mine\n\n${footer}`)).toBe('mine');
  expect(wordsOf(`[quote]mine[/quote]\n${footer}`)).toBe('mine');
  expect(notesOn(`mine\n${footer}`)).toEqual([expect.stringContaining('A note about editing')]);
});

test.each([
  ['> one\n> two', 'one two'],
  ['>>> one\ntwo', 'one two'],
  ['[quote=Ann]one[/quote]', 'one'],
  ['[quote][quote]one[/quote][/quote]', 'one'],
  ['Мой ход:\n[quote]one[/quote]', 'Мой ход: one'],
  ['> one\nready', 'one ready'],
  ['My orders\n> one', 'My orders one'],
  ['Last edit: CR2 G6', 'Last edit: CR2 G6'],
  ['one\n~~~~~~\ntwo', 'one two'],
  ['Edited: 2 cruisers', 'Edited: 2 cruisers'],
  ['Изменено: К2 на D6', 'Изменено: К2 на D6'],
  ['CR1 C3>E5 > F6', 'CR1 C3>E5 > F6'],
])('all of %j is its sender’s', (typed, words) => {
  expect([wordsOf(typed), notesOn(typed)]).toEqual([words, []]);
});

test.each([
  '[quote=Rival]theirs\nmine',
  '[quote=Rival]theirs[quote]\nmine',
  '[quote=Rival]theirs[/quote]\n[quote=Ann]mine[/quote]',
  '[quote=Rival]theirs[/quote]\n> mine',
  'Rival wrote:\ntheirs\nmine',
])('none of %j is surely its sender’s', (typed) => {
  expect([wordsOf(typed), notesOn(typed).length]).toEqual(['', 1]);
});

test('lines keep their numbers, and a note is short and in both languages', () => {
  const { text, passedOver } = ownText(`[quote]\n${'theirs '.repeat(100)}\n[/quote]\nmine`);
  expect(text).toBe('\n\n\nmine');
  expect(ru(passedOver[0])).toMatch(/^Цитата пропущена: «theirs .{50,60}…»\.$/);
});
