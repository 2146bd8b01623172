// What the JSON columns hold. Once released, these shapes may only gain optional fields and new kinds.
import type { Language, Phrase } from '../language/phrase.js';

export type Schedule =
  | { readonly kind: 'none' }
  | { readonly kind: 'length'; readonly ms: number }
  | { readonly kind: 'daily'; readonly hour: number; readonly minute: number; readonly zone: string };

export interface Pause {
  readonly since: number;
  readonly cause: 'host' | 'absence' | 'fault';
}

export interface StoredResult {
  readonly by: 'rules' | 'draw' | 'abort';
  readonly winners: readonly string[];
}

export interface Championship {
  /** The ids of its earlier games. */
  readonly played: readonly number[];
  /** The options of its later games. */
  readonly toCome: readonly unknown[];
}

/** The posted message that is edited as players join or become ready. */
export interface LiveMessage {
  readonly id: string;
  /** The call that it makes. A lobby makes none. */
  readonly call: number | null;
  readonly body: string;
  readonly marker: string;
  /** A digest of the part that changes, as it was last sent. */
  readonly shown: string;
}

export interface SavedOrder {
  /** As the game's rules write it, in English. */
  readonly text: string;
  /** Each message that went into it. */
  readonly typed: readonly string[];
  readonly ready: boolean;
  /** Absent unless the player gave it in this turn: it was given ahead, or is the default. */
  readonly givenAt?: number;
  /** It is this turn's use of the standing order. */
  readonly isStanding?: boolean;
  /** The player has been asked whether they mean it. */
  readonly isDoubted?: boolean;
}

/** All that has been ordered for a seat and not yet played. */
export interface SeatOrders {
  readonly order: SavedOrder | null;
  readonly ahead: readonly string[];
  readonly standing: string | null;
  readonly autopilot: 'this-turn' | 'always' | null;
}

/** What changed a player's orders. */
export type Cause =
  | {
      readonly kind: 'message';
      readonly sentAt: number;
      /** What the message's first version was applied to, where it has been edited since. */
      readonly base?: SeatOrders;
      /** It dropped orders straight after a refusal, or after another message that did. */
      readonly isMend?: boolean;
      /** After such another message: the order with what that one dropped put back. */
      readonly unbroken?: SavedOrder | null;
    }
  /** `press` tells a menu's choice from any other, and from the same one on a later screen. */
  | { readonly kind: 'choice'; readonly press: string }
  | { readonly kind: 'other' };

/** A seat's orders as they were before its player's last change in this turn. */
export interface Replaced extends SeatOrders {
  /** When, which also names the change in its Undo button. */
  readonly at: number;
  readonly by: Cause;
}

/** What could not be used of a player's last message. A form's text is kept `whole`. */
export interface RefusedText {
  readonly text: string;
  readonly whole: boolean;
}

export interface PlayedOrder {
  readonly seat: string;
  readonly text: string;
  readonly typed: readonly string[];
}

export type Proposal =
  | { readonly kind: 'draw' | 'abort' | 'force' }
  | { readonly kind: 'undo'; readonly turn: number }
  | { readonly kind: 'replace'; readonly player: string; readonly substitute: string | null };

export interface Vote {
  readonly proposal: Proposal;
  readonly raisedAt: number;
  /** The people who have agreed, the mover first. */
  readonly agreed: readonly string[];
}

export type TimerKind = 'advance' | 'closing' | 'deadline' | 'reminder' | 'expiry' | Proposal['kind'];

/** What a notice invites its readers to do. */
export type Invitation =
  | { readonly to: 'vote'; readonly on: Proposal['kind']; readonly raisedAt: number }
  | { readonly to: 'take-seat'; readonly player: number }
  | { readonly to: 'resume' };

export interface Notice {
  readonly kind: 'notice';
  readonly text: Phrase;
  readonly pings?: readonly string[];
  readonly invites?: Invitation;
  /** For a private notice. Others are in the game's language. */
  readonly language?: Language;
}

/** Reports the steps after `after` up to `upTo`, and calls for the next orders. */
export interface TurnPost {
  readonly kind: 'turn';
  readonly news: readonly Phrase[];
  readonly after: number;
  readonly upTo: number;
  readonly call: number;
}

/** An `opening` goes to the channel, and the game's thread is started from it. */
export type Post = Notice | TurnPost | { readonly kind: 'opening' | 'lobby' | 'finale' };

/** Why nothing can be posted at a venue. */
export type Trouble = 'gone' | 'locked' | 'forbidden' | 'no-access' | 'refused';
