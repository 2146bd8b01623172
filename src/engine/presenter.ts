import type { Passage } from '../language/passage.js';
import type { Say } from '../language/phrase.js';
import type { Picture } from '../picture/picture.js';
import type { GameResult, Side } from './result.js';
import type { Seat } from './rules.js';

/** A stretch of play: a step, a resignation or a whole turn. At the start it has no events. */
export interface Scene<Position, Event> {
  readonly before: Position;
  readonly events: readonly Event[];
  readonly after: Position;
  /** Where the game ends with it. Its winners are not the position's, if a player has left. */
  readonly result?: GameResult | null;
}

export interface Choice {
  /** Names the choice within its menu whatever the saved order is: up to 20 characters. */
  readonly key: string;
  /** Up to 60 characters. */
  readonly label: string;
  /** The label without this seat's own prospects, for a public button that several seats share. */
  readonly plainLabel?: string;
  /** Among whole orders, it is seldom wanted, and is put in a list instead of on a button. */
  readonly isRare?: boolean;
  /** Order text, which goes through `read` as if it had been typed. */
  readonly text?: string;
  /** The topic of the menu to show next, in up to 20 characters. By default the top menu's. */
  readonly opens?: string;
  /** It only fills in what the saved order left open, so nothing that it replaces is dropped. */
  readonly refines?: boolean;
  /** `main` is what is chosen now, or is to be chosen next. `danger` is legal, but seldom meant. */
  readonly tone?: 'main' | 'danger';
  /** It leads to the screen before. */
  readonly isBack?: boolean;
  /** The menu that it opens has the same pad, of which the same part is to stay in view. */
  readonly samePad?: boolean;
}

/** Choices that are laid out as on the board. */
export interface Pad {
  /** Top row first, up to 20 × 20, with labels of up to 3 characters. A bare label cannot be chosen. */
  readonly rows: readonly (readonly (Choice | string)[])[];
  /** Offered as well where the pad is too large to be shown whole, to save a tap. */
  readonly shortcuts?: readonly Choice[];
}

export interface Menu {
  /** Its own topic, where that may not be the one asked for: "the next ship" gives the menu of one ship. */
  readonly topic?: string;
  readonly prompt: string;
  /** A list of up to 75. A menu with a pad has none. */
  readonly choices: readonly Choice[];
  /** What the list is called where it is shown closed. */
  readonly listName?: string;
  readonly pad?: Pad;
  /** What else can be done, such as going back: up to two rows of five, or with a pad one row of four. */
  readonly actions?: readonly (readonly Choice[])[];
  /** Taken but not shown: the keys that an earlier release offered under this topic. */
  readonly unlisted?: readonly Choice[];
  /** What the private picture is to close in on while this menu is open, in the game's own words. */
  readonly focus?: string;
}

export const topMenu = '';

export function shownChoices({ choices, pad, actions = [] }: Menu): Choice[] {
  const cells = pad?.rows.flat().filter((cell) => typeof cell !== 'string') ?? [];
  return [...choices, ...cells, ...(pad?.shortcuts ?? []), ...actions.flat()];
}

/** Everything that a menu takes. */
export function choicesOf(menu: Menu): Choice[] {
  return [...shownChoices(menu), ...(menu.unlisted ?? [])];
}

/** A choice, and where it is made. */
export interface Tap {
  /** The seat's order before it, as the rules write it in the lesson's language. */
  readonly saved: string | undefined;
  readonly menu: Menu;
  readonly choice: Choice;
}

/** One thing to learn, with an example that is legal now. */
export interface Lesson {
  readonly title: string;
  /** Up to three lines of a phone. */
  readonly text: string;
  /** The example, for a seat with no order yet: every tap between My orders and Ready. */
  readonly taps: readonly Tap[];
  /** The same as one line of order text, which also says that the seat is ready. */
  readonly typed: string;
}

/** How a game is shown. All of it is made from positions and events, never by running the rules again. */
export interface Presenter<Position, Order, Event> {
  /** "Turn 4", "Round 12", "Set-up". */
  turnName(turn: number, say: Say): string;
  /** A seat's or a team's name, with the mark that it has in the pictures: "[A] Ann". By default the name alone. */
  label?(position: Position, side: Pick<Side, 'name' | 'seats'>, say: Say): string;
  /** What happened and why, with no heading. */
  summary(scene: Scene<Position, Event>, say: Say): Passage;
  /** What is worth a line when many turns share a post, if anything. Without it they are told by a few tallies. */
  highlight?(scene: Scene<Position, Event>, say: Say): string | undefined;
  /** The figures that close a post, such as the ledger. */
  tally(scene: Scene<Position, Event>, say: Say): Passage;
  /** `after`, with the scene's moves and shots marked. It is square or wider, and leaves the figures to the text. */
  board(scene: Scene<Position, Event>, say: Say): Picture;
  /** The board of the command line and the replay, which has no text beside it to give the figures. By default `board`. */
  boardWithTable?(scene: Scene<Position, Event>, say: Say): Picture;

  /** How to order in this position, in a sentence or two, with an example that is legal for the seat. */
  hint(position: Position, seat: Seat, say: Say): string;
  /** What was understood, what it costs, and any warnings. */
  echo(position: Position, seat: Seat, order: Order, say: Say): Passage;
  /** Part of an order, on one line. By default it is shown as `write` gives it. */
  outline?(order: Order, say: Say): string;
  /** Orders for later turns, on one line, as in "roll ×5". By default they are shown as `plans.write` gives them. */
  outlinePlan?(ahead: readonly string[], standing: string | null, say: Say): string;
  /** The private picture. `focus` is that of the menu which it is shown with. */
  preview?(position: Position, seat: Seat, order: Order, say: Say, focus?: string): Picture;
  /** Legal choices only. A topic that is unknown, or no longer applies, gives the top menu. */
  menu(position: Position, seat: Seat, saved: Order | undefined, topic: string, say: Say): Menu;
  /** The topic that My orders opens for a seat with no order yet. By default the top menu's. */
  readonly firstTopic?: string;
  /** Each choice of the top menu is a whole order, so the menu can stand under the public post. */
  readonly onePress: boolean;

  /** The rules in brief, with rulings marked. Each page has a heading first and up to 1,800 characters. */
  rulebook(say: Say): readonly Passage[];
  /** What a practice game teaches in this turn, to a seat that has a choice. Absent if there is nothing to try. */
  lesson?(position: Position, seat: Seat, say: Say): Lesson | undefined;

  /** The result's places, with those who left marked. A game that was called off has only its figures. */
  standings(position: Position, result: GameResult, say: Say): Passage;
  /** `turns` is the whole game, a scene for each turn. */
  statistics(turns: readonly Scene<Position, Event>[], say: Say): Passage;
  chart(turns: readonly Scene<Position, Event>[], say: Say): Picture;
}
