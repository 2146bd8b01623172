// A newcomer in a practice game, who knows only what the lesson under each turn's post says.
import { lessonText } from '../../src/discord/views/lesson.js';
import { choicesOf } from '../../src/engine/presenter.js';
import type { Language } from '../../src/language/phrase.js';
import { openPractice } from '../../src/table/lobby/new-game.js';
import { progressOf } from '../../src/table/lessons.js';
import { menuOf } from '../../src/table/orders/open-menu.js';
import { choose, ready } from '../../src/table/orders/presses.js';
import { reportOf } from '../../src/table/posts/reports.js';
import { accepted, ann, catalogues, type Club, TableGame } from './table.js';

export const ways = ['typed', 'tapped'] as const;
export type Way = (typeof ways)[number];

export class Learner {
  /** The title of each lesson that was followed. */
  readonly followed: string[] = [];

  constructor(readonly game: TableGame) {}

  static begin(club: Club, language: Language): Learner {
    const id = accepted(openPractice(club.table, ann, { kind: 'direct' }, 'star-wars', language));
    club.settle();
    return new Learner(new TableGame(club, id));
  }

  get isPlaying(): boolean {
    return this.game.game.status === 'running';
  }

  get hasWon(): boolean {
    return this.game.verified().result.winners.join() === ann.name;
  }

  /** The lines of the last post's lesson. */
  get lesson() {
    const say = catalogues[this.game.game.language];
    const post = this.game.posts.findLast((one) => one.kind === 'turn');
    const { lesson } = reportOf(this.game.state, post, say);
    if (!lesson) throw new Error(`Turn ${this.game.game.turn} has no lesson`);
    const [title, , taps, typed] = lessonText(lesson, false, say).flatMap((block) => block.text ?? []);
    return { title, taps, typed };
  }

  /** Throws unless every word or tap is taken, and the turn is then played. */
  follow(way: Way): void {
    const { title, taps, typed } = this.lesson;
    const { turn } = this.game.game;
    if (way === 'typed') this.game.order(ann, typed);
    else this.tap(taps.split(' → ').slice(1, -1));
    if (this.isPlaying && this.game.game.turn === turn) throw new Error(`"${title}" did not end the turn`);
    this.followed.push(title);
  }

  followToTheEnd(way: Way): this {
    while (this.isPlaying) this.follow(way);
    return this;
  }

  /** From My orders to Ready, by labels that are on the screen, each of which the private view must name in its turn. */
  private tap(labels: readonly string[]): void {
    const { game } = this;
    const say = catalogues[this.game.game.language];
    let topic = game.state.presenter.firstTopic;
    for (const label of labels) {
      const seat = game.seat(ann.name);
      const menu = menuOf(game.state, seat, topic, say);
      const choice = choicesOf({ ...menu, unlisted: [] }).find((shown) => shown.label === label);
      if (!choice) throw new Error(`"${label}" is not on the screen "${menu.prompt}"`);
      const named = progressOf(game.state, seat, menu, say)?.next?.label;
      if (named !== label) throw new Error(`The private view names "${named}" instead of "${label}"`);
      const chosen = { seat: seat.number, topic: menu.topic, key: choice.key };
      const answer = game.after(choose(game.table, game.press(ann), chosen, say));
      if (answer.problems.length > 0) throw new Error(`"${label}" was refused`);
      topic = answer.topic;
    }
    const seat = game.seat(ann.name);
    const { next } = progressOf(game.state, seat, menuOf(game.state, seat, topic, say), say);
    if (next) throw new Error(`The private view names "${next.label}" instead of Ready`);
    game.after(ready(game.table, game.press(ann)));
  }
}
