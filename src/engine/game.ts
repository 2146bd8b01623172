import type { Passage } from '../language/passage.js';
import type { Phrase, Say } from '../language/phrase.js';
import type { Picture } from '../picture/picture.js';
import type { LobbyRules } from './lobby.js';
import type { Outcome } from './outcome.js';
import type { Presenter } from './presenter.js';
import type { Rules } from './rules.js';

/** With its parameters left out, any game: the rest of the bot hands its values back to it unopened. */
export interface GameDefinition<Options = unknown, Position = unknown, Order = unknown, Event = unknown> {
  /** As in a record's `game`. */
  readonly name: string;
  readonly title: Phrase;
  readonly rules: Rules<Options, Position, Order, Event>;
  readonly presenter: Presenter<Position, Order, Event>;
  readonly lobby: LobbyRules<Position>;
  readonly checker?: Checker;
}

/** Checks and draws a kind of file that a game takes. It becomes the command `turnpost NAME FILE`. */
export interface Checker {
  readonly name: string;
  readonly description: Phrase;
  check(written: unknown, say: Say): Outcome<{ readonly report: Passage; readonly picture: Picture }>;
}

/** The data files in one folder of the assets, parsed, by name without the extension. */
export type AssetLoader = (folder: string) => ReadonlyMap<string, unknown>;
