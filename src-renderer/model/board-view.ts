// The view of a game, which both layouts paint.
import type { Status } from '../../src-shared/engine/board';
import type { Code } from '../../src-shared/engine/code';
import type { Rules } from '../../src-shared/engine/rules';
import type { Marks, Order, Row } from '../../src-shared/engine/score';
import type { Layout } from '../../src-shared/layouts';
import type { ActiveGame } from '../../src-shared/play/active-game';
import type { Mark, Purpose } from '../../src-shared/play/purpose';
import type { HintView, Lights, ReviewView, SuspectsView, TellingView } from './coach-view';
import type { SafeView } from './heist-view';
import type { BoardButton, Intent } from './intent';
import type { NotesView } from './notes-view';
import type { RivalView, TargetView } from './rival-view';

/** What stands in one slot. */
export type Piece =
  | { readonly kind: 'symbol'; readonly symbol: number }
  | { readonly kind: 'mark'; readonly mark: Mark }
  /** A symbol of a secret that is being set. */
  | { readonly kind: 'hidden' }
  | { readonly kind: 'empty' };

/** The row being built. */
export interface EntryView {
  readonly purpose: Purpose;
  /** Whether it is a secret that must not be shown, spoken or sounded. */
  readonly isHidden: boolean;
  readonly slots: readonly Piece[];
  readonly cursor: number;
  /** Where a typed or dialled symbol will go. */
  readonly nextSlot: number;
  /** False while the cursor is away, on the buttons or in the notes. */
  readonly hasCursor: boolean;
  /** The slots whose symbols have just been set, and when. */
  readonly placed: ActiveGame['placed'];
  /** The slots whose symbols the notes have struck. */
  readonly againstNotes: readonly number[];
  readonly held: readonly number[];
  /** The slots that differ from the row before, where a lock limits how many may. */
  readonly changed: readonly number[];
  readonly hasTooManyChanges: boolean;
  /** Whether fire holds the cursor's slot, and does not play the row. */
  readonly isHolding: boolean;
  /** The machine's guess, when the slots are its marks. */
  readonly proposal: Code | null;
}

/** What one digit types. */
export interface PaletteKey {
  readonly piece: Piece;
  /** Whether the player's notes rule it out of the cursor's slot. */
  readonly isRuledOut: boolean;
}

export interface LegendEntry {
  readonly sign: Mark | Order;
  /** Short phrases, to be set side by side or one under another. */
  readonly meaning: readonly string[];
}

/** One line that says what to press. Only a part with an intent can be clicked. */
export type Prompt = readonly {
  /** The key or button, where `text` is what it does. */
  readonly cap?: string;
  readonly text: string;
  readonly intent?: Intent;
}[];

/** A button on the board. */
export interface ButtonView {
  readonly button: BoardButton;
  readonly label: string;
  readonly hasCursor: boolean;
}

/** How much there is to celebrate: a small win, a good one, par beaten unaided, or a whole tape, duel or run. */
export type Triumph = 1 | 2 | 3 | 4;

export interface ResultView {
  /** In a word or two. */
  readonly headline: string;
  /** Null unless the player has won. */
  readonly triumph: Triumph | null;
  /** A robot's board is neither won nor lost by the player, so it ends with no show. */
  readonly isRobots?: boolean;
  readonly facts: readonly (readonly [name: string, value: string])[];
  /** Skill and luck in a few words, for a layout with no room for the facts. */
  readonly rating?: readonly string[];
  readonly records: readonly string[];
  /** What a level has earned, in signs. */
  readonly stars?: string;
  readonly daily?: DailyResultView;
}

export interface DailyResultView {
  /** How many dailies have ended in each way. */
  readonly spread: readonly {
    readonly label: string;
    readonly name: string;
    readonly count: number;
    readonly isThisOne: boolean;
  }[];
  /** When the next one comes. */
  readonly next: string;
}

/** What is set out under the rows of a board that asks something particular. Its words are the board's `goal`. */
export interface TaskView {
  /** What a win would earn now, in signs. */
  readonly reward: string;
  readonly tip: string;
  /** The codes that fit, where they are listed. */
  readonly codes: readonly string[];
}

/** Where one row may be false. */
export interface FibView {
  /** The index of the row that the player doubts. */
  readonly flagged: number | null;
  /** Null until the game is over, and if no row lied. */
  readonly exposed: { readonly rowIndex: number; readonly truth: Marks } | null;
}

/** The Large layout shows this many rows, and scrolls for more. */
export const ROWS_IN_SIGHT = 10;

export interface BoardView {
  readonly kind: 'board';
  readonly layout: Layout;
  /** What the game is called. Null in the originals' game, where a machine shows its own title. */
  readonly heading: string | null;
  /** Its game's own `data-` attributes, by the rest of their names. */
  readonly data: Readonly<Record<string, string | number>>;
  readonly task: TaskView | null;
  /** How its game stands, in a few short lines. */
  readonly standing: readonly string[];
  /** For each slot of the secret, its symbol if that is on show before the end. */
  readonly uncovered: readonly (number | null)[];
  /** Shown on the ledge, where the guesses come out of a store that outlasts the board. */
  readonly gauge: { readonly left: number; readonly whole: number } | null;
  readonly safe: SafeView | null;
  /** The robot that the player is up against. */
  readonly rival: RivalView | null;
  readonly target: TargetView | null;
  /** A newcomer's invitation to the first level, and how to take it up. */
  readonly offer: { readonly words: string; readonly how: string } | null;
  /** The rows that the board has room for: given rows and tries. */
  readonly rowCount: number;
  readonly rules: Rules;
  readonly rows: readonly Row[];
  readonly fib: FibView | null;
  /** The index of the first row in sight. */
  readonly firstRow: number;
  /** Whether rows that the game has reached lie out of sight. */
  readonly hasMore: { readonly above: boolean; readonly below: boolean };
  /** When the last row was played, from which its marks and any ending are timed. */
  readonly movedAt: number;
  /** How many marks that row brought, with those of any that waited for it, which land one by one. */
  readonly marksEarned: number;
  /** While they land: the board as it was before the move, with the new row. It is the same whether or not the game has ended. */
  readonly landing: BoardView | null;
  readonly status: Status;
  /** The try that is being made, or was made last, and how many there are. */
  readonly tries: { readonly current: number; readonly most: number };
  /** Two short lines beside the secret, such as "Guess" and "3/10". */
  readonly counter: readonly string[];
  /** Whether the row being built is the last of several. */
  readonly isLastTry: boolean;
  /** Null when there is nothing to enter. */
  readonly entry: EntryView | null;
  /** The empty slot whose symbol will play the row by itself. Null if the row waits for fire. */
  readonly playingSlot: number | null;
  /** For the digits 1, 2, 3... */
  readonly palette: readonly PaletteKey[];
  /** Null until the game is over, and if only the player knows it. */
  readonly secret: Code | null;
  /** False in an example, whose secret is on show from the start. */
  readonly hasCovers: boolean;
  readonly notes: NotesView;
  /** While a hint shows, it takes the panel. */
  readonly hint: HintView | null;
  /** The indices of the rows that a hint or a proof rests on. */
  readonly citedRows: readonly number[];
  /** The sentences of a hint or a proof. The latest of them decides the notes and the lights. */
  readonly telling: TellingView | null;
  readonly lights: Lights;
  readonly suspects: SuspectsView | null;
  /** Whether it is only there to be looked at, as in a review or an example. */
  readonly isOnShow: boolean;
  /** Null unless its rows are being judged. */
  readonly review: ReviewView | null;
  /** Whether the rules stand in the notes' place. */
  readonly showsRules: boolean;
  readonly buttons: readonly ButtonView[];
  /** Whether a pad or a stick is in hand, whose prompts need more room. */
  readonly hasPad: boolean;
  /** Null unless a pad with a dial is in hand. `aimed` is the symbol that it points at. */
  readonly dial: { readonly aimed: number | null } | null;
  /** Null until the game is over. */
  readonly result: ResultView | null;
  readonly goal: string;
  readonly legend: readonly LegendEntry[];
  /** "Guess 3 of 10", or how the game ended. */
  readonly progress: string;
  /** What to press: lines of at most 30 characters, and two at most in the Original layout. */
  readonly prompts: readonly Prompt[];
  /** A refusal or a hint, which takes the place of the prompts. */
  readonly message: string;
  /** Whether the message says to play the row, so that a click on it does. */
  readonly messageSubmits: boolean;
  /** A line of news, shown where there is room. */
  readonly aside: string;
  /** A standing warning, such as that nothing is being saved. */
  readonly warning: string;
  /** What a finished game offers. */
  readonly choices: readonly string[];
  readonly choiceIds: readonly string[];
  readonly selected: number;
}
