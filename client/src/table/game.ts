import type { ComponentType } from "preact";
import type { GameView, Options, StartFront, TableView } from "../api/types";
import type { Part } from "../device/parts";

export interface TableProps<View> {
  table: TableView;
  game: View;
}

/** An option at set-up. Its wording is under `<game>.option.<key>` in the catalogue. */
export interface OptionField {
  key: string;
  /** The values on offer, given the other options. Without it, the option is on or off. */
  values?: (options: Options) => (string | number | null)[];
  stepper?: boolean;
  /** For values that need no wording, such as signs. */
  show?: (value: string) => string;
  /** For a number that is typed, and is null when left empty. */
  typed?: boolean;
  /** Whether the other options leave it anything to decide. */
  applies?: (options: Options) => boolean;
}

/** A sheet to print. Its name and tip are `paper.sheet.<name>` in the catalogue. */
export interface SheetUi {
  name: string;
  /** The game's options that it follows. */
  follows?: string[];
  /** Settings of its own, and the fields that change them. */
  defaults?: Options;
  Fields?: ComponentType<{ settings: Options; change: (changes: Options) => void }>;
  /** Whether it has room for players' names and scores. */
  scored?: boolean;
}

/** What a shared link asks for: options that fix the first deal, and the rules to play by. */
export type SharedLink = { deal: Options; rules: Options } | { mistake: string };

export interface SetupProps {
  options: Options;
  setup: Options;
  change: (setup: Options) => void;
}

/** A starter, a game and a discussion. Their wording is under `<game>.lesson` in the catalogue. */
export interface Lesson {
  options: Options;
  /** Without it, the whole class plays together. */
  tableSize?: number;
  topics: Topic[];
  starter: Omit<StartFront, "type">;
  discussion: Omit<StartFront, "type"> | "methods";
}

export type Topic =
  | "place_value"
  | "decimal_places"
  | "ordering"
  | "ordering_decimals"
  | "columns"
  | "like_fractions"
  | "unlike_fractions"
  | "order_of_operations";

/** For a game that can be taught from the front. */
export interface TeachingUi<View> {
  /** The table with no controls, to be read from the back of a room. */
  Large: ComponentType<TableProps<View>>;
  /** Setting up a position: what the form starts with, and its fields. */
  blankSetup(options: Options): Options;
  SetupFields: ComponentType<SetupProps>;
  /** Choosing the next roll or card. */
  outcomes?: { label(): string; Outcome: ComponentType<{ outcome: string; game: View }> };
  /** Whether children's own methods are gathered. */
  methods?: boolean;
  lessons: Lesson[];
}

/** Earned by a feat of that name, in `Applied.feats`. */
export interface Badge {
  id: string;
  symbol: string;
  name: string;
  how: string;
}

/** The fields that the shared screens read from any game's view. */
interface CommonView {
  options: Options;
  round: number;
  rounds: number;
  /** "results" between rounds. */
  phase: string;
  totals: string[];
}

/** What every device knows of a game, and where to get the rest. */
export interface GameCover<View extends CommonView = GameView> {
  name: string;
  /** Where its wording starts in the catalogue. */
  prefix: string;
  Art: ComponentType;
  /** In place of its tagline, with options that make that untrue. */
  tagline?(options: Options): string | undefined;
  /** Whether its option `daily` takes a date, and gives that day's puzzle. */
  daily?: boolean;
  parts: {
    play: Part<{ play: PlayUi<View> }>;
    setup: Part<{ setup: SetupUi }>;
    teaching?: Part<{ teaching: TeachingUi<View> }>;
  };
}

/** A game whose play has been fetched. It has its set-up and `teaching` once they have been too. */
export interface GameUi extends GameCover, PlayUi, SetupUi {
  teaching?: TeachingUi<GameView> | undefined;
}

/** Choosing a game's options, and what follows from them at home. A pupil in a class does without. */
export interface SetupUi {
  fields: OptionField[];
  /** Options that need a form of their own and hold for one game only, with their usual values. */
  once?: { usual: Options; Fields: ComponentType<{ options: Options; change: (options: Options) => void }> };
  sheets?: SheetUi[];
  /** For a game that one person can play with no rival: the options that suit that. */
  practice?: Options;
  /** For a game whose stars come only from sums: the values of its option `sums`, for a child at home. */
  sums?: { off: string | boolean; on: string | boolean };
  badges?(): Badge[];
  /** What a shared link carries, if the address is one, and a picture of its deal. */
  fromLink?(link: URLSearchParams): SharedLink | null;
  LinkPreview?: ComponentType<{ options: Options }>;
}

/** The game at a table. */
export interface PlayUi<View extends CommonView = GameView> {
  Table: ComponentType<TableProps<View>>;
  /** For a game with a "results" phase between rounds. */
  Results?: ComponentType<TableProps<View>>;
  /** The table in small, for the teacher and the projector. */
  Picture: ComponentType<TableProps<View>>;
  /** Display settings of its own. */
  Settings?: ComponentType;
  /** Sounds, announcements and motion for what has just happened. */
  Commentary?: ComponentType<TableProps<View>>;
  /** The short reminder that stays beside the game. */
  reminder(options: Options): string[];
  /** Whether a round will end with sums, so that they can be fetched in good time. */
  hasSums?(options: Options): boolean;
  /** Why the round ended, for a child who goes straight into the sums. */
  ending?(props: TableProps<View>): string;
  /** How a game with no rival went, and whether that calls for a celebration. */
  soloResult?(props: TableProps<View>): { headline: string; triumph: boolean };
}
