// Which unfinished games a restore takes, and what it has to leave out.
import { costOf, guessCount, isPlaying, secretOf, type Board } from '../engine/board';
import { sameCode } from '../engine/code';
import type { Game, SaveSlot } from '../games/game';
import { earlierBoards, isOver, kindOf, ownSlotsOf } from '../games/kinds';
import { haveOneCode, withGameAsPractice } from '../games/practice';
import { beginsWith } from '../lists';
import { isBlankGrid } from '../play/note-grid';
import { bySaveSlot, type SavedGame, type SavedGames } from '../play/saved-game';
import { holdsWork, isTouched } from '../play/stakes';

export type OmissionReason =
  /** A finished game has the id of one that ended in another way here. */
  | 'ended-differently'
  /** An unfinished game, or another attempt at the same challenge, is already over here. */
  | 'over-here'
  /** An unfinished game has been played on in another way here. */
  | 'played-differently'
  /** Another game with work in it is in an unfinished game's save slot. */
  | 'slot-taken'
  /** The one thing lost on this side: a game under way here is over in the backup. */
  | 'over-there'
  /** A game is kept, but no longer counts: the other side had shown its code. */
  | 'now-practice';

/** The games, of either side, that were left out of the merged data, or of its statistics, for one reason. */
export interface Omission {
  readonly reason: OmissionReason;
  readonly count: number;
  readonly first: Game;
}

export function withOmission(
  omissions: readonly Omission[],
  reason: OmissionReason,
  game: Game,
): Omission[] {
  const { count = 0, first = game } =
    omissions.find((omission) => omission.reason === reason) ?? {};
  const others = omissions.filter((omission) => omission.reason !== reason);
  return [...others, { reason, count: count + 1, first }];
}

/** Tools are compared apart from the guesses, since an older release did not store when they were used. */
const movesOn = ({ moves }: Board, areTools: boolean): string[] =>
  moves.filter(({ kind }) => (kind === 'tool') === areTools).map((move) => JSON.stringify(move));

/** Whether playing on from one state of a board could give the other. */
function boardLeadsTo(earlier: Board, later: Board): boolean {
  const secret = secretOf(earlier);
  if (secret && !sameCode(secret, secretOf(later) ?? [])) return false;
  return [true, false].every((part) => beginsWith(movesOn(later, part), movesOn(earlier, part)));
}

/** The same for a whole game. */
export function leadsTo(earlier: Game, later: Game): boolean {
  const costsIn = (game: Game): number[] => earlierBoards(game).map(({ cost }) => cost);
  if (earlier.kind !== later.kind || !kindOf(earlier).couldBecome(earlier, later)) return false;
  if (!beginsWith(costsIn(later), costsIn(earlier))) return false;
  const { board } = earlier;
  const ended = earlierBoards(later)[earlierBoards(earlier).length];
  if (!ended) return boardLeadsTo(board, later.board);
  return isPlaying(board) ? guessCount(board) < ended.cost : costOf(board) === ended.cost;
}

/** Help and a wrong answer can each take rows back, so a game with more of either is never behind. */
function isBehind(ours: SavedGame, theirs: SavedGame): boolean {
  const mayHaveGoneBack =
    (ours.game.assisted === true && !theirs.game.assisted) ||
    ours.game.wrongAnswers > theirs.game.wrongAnswers;
  if (!leadsTo(ours.game, theirs.game) || mayHaveGoneBack) return false;
  return !leadsTo(theirs.game, ours.game) || !isTouched(ours);
}

/** Two states of one game. Help once taken, wrong answers once given and time once spent stay with it. */
function combine(ours: SavedGame, theirs: SavedGame): SavedGame {
  const later = isBehind(ours, theirs) ? theirs : ours;
  const [assisted, practice] = (['assisted', 'practice'] as const).map(
    (flag) => [ours, theirs].some(({ game }) => game[flag]) || undefined,
  );
  const wrongAnswers = Math.max(ours.game.wrongAnswers, theirs.game.wrongAnswers);
  // The coach's counts are those of `later`, since they may rest on any of its rows.
  const isOneBoard = earlierBoards(ours.game).length === earlierBoards(theirs.game).length;
  const { notes, certain } = !isOneBoard ? later : isBlankGrid(ours) ? theirs : ours;
  return {
    ...later,
    game: { ...later.game, wrongAnswers, assisted, practice },
    saveSlot: ours.saveSlot,
    notes,
    certain,
    elapsedMs: Math.max(ours.elapsedMs, theirs.elapsedMs),
  };
}

function isSameGame(one: Game, other: Game): boolean {
  const attempt = kindOf(one).attemptAt(one);
  return one.id === other.id || (attempt !== null && attempt === kindOf(other).attemptAt(other));
}

/** A game that is in one of its own save slots can as well be in another. */
const slotsThatWillDo = ({ game, saveSlot }: SavedGame): readonly SaveSlot[] =>
  ownSlotsOf(game).includes(saveSlot) ? ownSlotsOf(game) : [saveSlot];

export interface Merge {
  readonly savedGames: SavedGames;
  readonly omissions: readonly Omission[];
}

/** What the two histories together hold. */
export interface FinishedGames {
  /** This game, or another attempt at the same challenge. */
  readonly isFinished: (game: Game) => boolean;
  /** Some game on the same code. */
  readonly hasShown: (game: Game) => boolean;
}

export function mergeSavedGames(
  here: SavedGames,
  backedUp: SavedGames,
  { isFinished, hasShown }: FinishedGames,
): Merge {
  const kept = new Map<SaveSlot, SavedGame>();
  let omissions: Omission[] = [];
  const omit = (reason: OmissionReason, saved: SavedGame): void => {
    if (holdsWork(saved)) omissions = withOmission(omissions, reason, saved.game);
  };

  for (const ours of Object.values(here).filter(({ game }) => !isOver(game))) {
    if (isFinished(ours.game)) omit('over-there', ours);
    else kept.set(ours.saveSlot, ours);
  }
  for (const theirs of Object.values(backedUp)) {
    const ours = [...kept.values()].find(({ game }) => isSameGame(game, theirs.game));
    if (isFinished(theirs.game)) {
      omit('over-here', theirs);
    } else if (ours) {
      const combined = combine(ours, theirs);
      kept.set(ours.saveSlot, combined);
      if (!leadsTo(theirs.game, combined.game)) omit('played-differently', theirs);
    } else {
      const saveSlot = slotsThatWillDo(theirs).find((each) => !holdsWork(kept.get(each)));
      // To finish either of two games on one code would give the other away.
      const isTwin = (each: SavedGame): boolean =>
        each.saveSlot !== saveSlot && haveOneCode(each.game, theirs.game);
      if (!saveSlot) omit('slot-taken', theirs);
      else if (!theirs.game.practice && [...kept.values()].some(isTwin))
        omit('played-differently', theirs);
      else kept.set(saveSlot, { ...theirs, saveSlot });
    }
  }
  for (const saved of kept.values()) {
    if (saved.game.practice || !hasShown(saved.game)) continue;
    kept.set(saved.saveSlot, withGameAsPractice(saved));
    omissions = withOmission(omissions, 'now-practice', saved.game);
  }
  return { savedGames: bySaveSlot(kept.values()), omissions };
}
