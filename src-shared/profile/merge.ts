// Which unfinished games a restore takes, and what it has to leave out.
import { boardsBefore, couldEndAsIn, isDone } from '../contests/contest';
import type { Game } from '../engine/game';
import { gameTitle, type SaveSlot } from '../modes';
import { ownSlotOf, sideSlotOf } from '../modes/tables';
import { isBlankGrid } from '../play/note-grid';
import { bySaveSlot, type SavedGame, type SavedGames } from '../play/saved-game';
import { holdsWork, isTouched } from '../play/stakes';
import { encodeGame } from './stored-game';

export type Reason =
  /** A finished game has the id of one that ended in another way here. */
  | 'ended-differently'
  /** An unfinished game, or another attempt at its daily, is already over here. */
  | 'over-here'
  /** An unfinished game has been played on in another way here. */
  | 'played-differently'
  /** Another game with work in it lies on an unfinished game's table. */
  | 'slot-taken'
  /** The one thing lost on this side: a game under way here is over in the backup. */
  | 'over-there';

/** The games, of either side, that were left out of the merged data for one reason. */
export interface Omission {
  readonly reason: Reason;
  readonly count: number;
  readonly firstTitle: string;
}

export function withOmission(
  omissions: readonly Omission[],
  reason: Reason,
  game: Game,
): Omission[] {
  const { count = 0, firstTitle = gameTitle(game) } =
    omissions.find((omission) => omission.reason === reason) ?? {};
  const others = omissions.filter((omission) => omission.reason !== reason);
  return [...others, { reason, count: count + 1, firstTitle }];
}

const beginsWith = <T>(whole: readonly T[] = [], start: readonly T[] = []): boolean =>
  start.every((item, index) => item === whole[index]);

/** Whether playing on from one state of a game could give the other. */
export function leadsTo(earlier: Game, later: Game): boolean {
  const [from, to] = [encodeGame(earlier), encodeGame(later)];
  const hasSameBoardsBefore =
    beginsWith(to.run?.guesses, from.run?.guesses) &&
    beginsWith(to.run?.tools, from.run?.tools) &&
    beginsWith(to.duel?.costs, from.duel?.costs);
  if (!hasSameBoardsBefore) return false;
  const isBoardsBehind = boardsBefore(earlier) < boardsBefore(later);
  if (earlier.run?.isClosed && (isBoardsBehind || earlier.run.initials !== later.run?.initials))
    return false;
  if (isBoardsBehind) return couldEndAsIn(earlier, later);

  const hasSameSecret = from.secret === undefined || from.secret === to.secret;
  const hasSameReading = from.run?.reading === undefined || from.run.reading === to.run?.reading;
  return hasSameSecret && hasSameReading && beginsWith(to.moves, from.moves);
}

const slipsIn = ({ game }: SavedGame): number => game.exercise?.slips ?? 0;

/** Help and a slip can each take rows back, so a game with more of either is never behind. */
function isBehind(ours: SavedGame, theirs: SavedGame): boolean {
  const mayHaveGoneBack =
    (ours.game.assisted === true && !theirs.game.assisted) || slipsIn(ours) > slipsIn(theirs);
  if (!leadsTo(ours.game, theirs.game) || mayHaveGoneBack) return false;
  return !leadsTo(theirs.game, ours.game) || !isTouched(ours);
}

/** Two states of one game. Help once taken, slips once made and time once spent stay with it. */
function combine(ours: SavedGame, theirs: SavedGame): SavedGame {
  const later = isBehind(ours, theirs) ? theirs : ours;
  const [assisted, practice] = (['assisted', 'practice'] as const).map(
    (flag) => [ours, theirs].some(({ game }) => game[flag]) || undefined,
  );
  const slips = Math.max(slipsIn(ours), slipsIn(theirs));
  const exercise = later.game.exercise && { ...later.game.exercise, slips };
  // The coach's counts are those of `later`, since they may rest on any of its rows.
  const isOneBoard = boardsBefore(ours.game) === boardsBefore(theirs.game);
  const { notes, certain } = !isOneBoard ? later : isBlankGrid(ours) ? theirs : ours;
  return {
    ...later,
    game: { ...later.game, exercise, assisted, practice },
    saveSlot: ours.saveSlot,
    notes,
    certain,
    elapsedMs: Math.max(ours.elapsedMs, theirs.elapsedMs),
  };
}

const isSameGame = (one: Game, other: Game): boolean =>
  one.id === other.id || (one.day !== undefined && one.day === other.day);

/** A daily is found by its day, so either of its tables will do. */
const tablesFor = ({ game, saveSlot }: SavedGame): SaveSlot[] =>
  game.day === undefined ? [saveSlot] : [ownSlotOf(game), sideSlotOf(game)];

export interface Merge {
  readonly savedGames: SavedGames;
  readonly omissions: readonly Omission[];
}

/** `isOver` says whether the two histories together hold a game, or another attempt at its daily. */
export function mergeSavedGames(
  here: SavedGames,
  backedUp: SavedGames,
  isOver: (game: Game) => boolean,
): Merge {
  const kept = new Map<SaveSlot, SavedGame>();
  let omissions: Omission[] = [];
  const omit = (reason: Reason, saved: SavedGame): void => {
    if (holdsWork(saved)) omissions = withOmission(omissions, reason, saved.game);
  };

  for (const ours of Object.values(here).filter(({ game }) => !isDone(game))) {
    if (isOver(ours.game)) omit('over-there', ours);
    else kept.set(ours.saveSlot, ours);
  }
  for (const theirs of Object.values(backedUp)) {
    const ours = [...kept.values()].find(({ game }) => isSameGame(game, theirs.game));
    if (isOver(theirs.game)) {
      omit('over-here', theirs);
    } else if (ours) {
      const combined = combine(ours, theirs);
      kept.set(ours.saveSlot, combined);
      if (!leadsTo(theirs.game, combined.game)) omit('played-differently', theirs);
    } else {
      const saveSlot = tablesFor(theirs).find((each) => !holdsWork(kept.get(each)));
      if (saveSlot) kept.set(saveSlot, { ...theirs, saveSlot });
      else omit('slot-taken', theirs);
    }
  }
  return { savedGames: bySaveSlot(kept.values()), omissions };
}
