// The questions that the games have for the solver, and the action that each answer leads to.
import { evidenceOf, guessCount, isPlaying, rowsOf, type Board } from '../engine/board';
import { aidRefusalIn, canBeRated, kindOf } from '../games/kinds';
import { isTrueOf } from '../reasoning/facts';
import type { RowLesson } from '../solver/lessons';
import { asking, type Pending } from '../solver/questions';
import type { ActiveGame } from './active-game';
import type { BoardMessage } from './board-message';
import { notedFacts } from './noted-facts';
import { mistakesInPlay, type PlayState } from './play-state';
import { purposeOf } from './purpose';
import type { PlayAction } from './update-play';

/** What the questions depend on, besides the games. */
export interface Circumstances {
  readonly keepsNotes: boolean;
  readonly isBoardShowing: boolean;
}

type Asked = Pending<PlayAction | null> | null;

/** From one of a robot's rows to the next, where the player only watches. */
const WATCHING_PACE_MS = 1600;

const tell = (message: BoardMessage): PlayAction => ({ kind: 'tell', message });
const coachIsStuck = (): PlayAction => tell({ kind: 'coach-stuck' });

function hint({ saved, hintsAsked }: ActiveGame): Asked {
  if (hintsAsked === 0) return null;
  const { game } = saved;
  const teaching = kindOf(game).teachingOf(game);
  return asking(
    'hint',
    { ...evidenceOf(game.board), noted: notedFacts(saved), teaching },
    {
      answered: (found): PlayAction => ({ kind: 'show-hint', hint: found }),
      failed: coachIsStuck,
    },
  );
}

function objection({ saved: { game }, wrongAnswer, awaitsObjection }: ActiveGame): Asked {
  if (!awaitsObjection || !wrongAnswer) return null;
  return asking(
    'objection',
    { ...evidenceOf(game.board), wrong: wrongAnswer },
    {
      answered: (found): PlayAction => ({ kind: 'object', objection: found }),
      failed: coachIsStuck,
    },
  );
}

function suspects({ saved: { game, draft, showsSuspects } }: ActiveGame): Asked {
  if (!showsSuspects || aidRefusalIn(game)) return null;
  return asking(
    'suspects',
    { ...evidenceOf(game.board), draft: draft.slots },
    { answered: (found): PlayAction => ({ kind: 'sorted', suspects: found }) },
  );
}

/** Not before a guess: these notes would solve an easy puzzle as it was dealt. */
function easyNotes({ saved: { game } }: ActiveGame): Asked {
  if (aidRefusalIn(game) || guessCount(game.board) === 0) return null;
  return asking('oneRowFacts', evidenceOf(game.board), {
    answered: (known): PlayAction => ({ kind: 'keep-notes', known }),
  });
}

/** Whether the guess just played in a mistake's place heeds what was missed there. */
function secondTry(board: Board, lesson: RowLesson | undefined): BoardMessage | null {
  const guess = rowsOf(board).at(-1)?.guess;
  if (!guess || lesson?.verdict.kind !== 'missed-deduction') return null;
  const { missed } = lesson.verdict;
  const isHeeded = isTrueOf(guess, missed);
  return { kind: 'second-try', missed, isHeeded };
}

function lastGuessGrade(state: PlayState): Asked {
  const { saved, hasJustMoved, hint: shown, hintsAsked } = state.active;
  const { board } = saved.game;
  if (!saved.graded || !hasJustMoved) return null;
  // A message would close a hint that the player has gone on to.
  const say = (message: BoardMessage | null): PlayAction | null =>
    message && !shown && hintsAsked === 0 ? tell(message) : null;
  const rowIndex = rowsOf(board).length - 1;
  const [mistake] = mistakesInPlay(state);
  if (mistake?.rowIndex === rowIndex)
    return asking('lessons', evidenceOf(mistake.board), {
      answered: ({ rows }) => say(secondTry(board, rows[rowIndex])),
    });
  return asking(
    'lessons',
    { ...evidenceOf(board), judgedFrom: rowIndex },
    {
      answered: ({ rows: [row] }) => say(row ? { kind: 'graded', row } : null),
    },
  );
}

/** A robot that the player watches plays only while the board is showing, and at a pace that can be followed. */
function robotsGuess({ saved, proposal }: ActiveGame, isBoardShowing: boolean): Asked {
  const { board } = saved.game;
  const isWatched = purposeOf(board) === 'watching';
  const isDue = isWatched ? isBoardShowing : purposeOf(board) === 'marks' && !proposal;
  if (!board.robot || !isDue || !isPlaying(board)) return null;
  const asked = asking(
    'robotGuess',
    { ...evidenceOf(board), robot: board.robot },
    {
      answered: (guess): PlayAction => ({ kind: 'robot-guess', guess }),
      failed: () => tell({ kind: 'machine-stuck' }),
    },
  );
  return { ...asked, paceMs: isWatched ? WATCHING_PACE_MS : 0 };
}

function skillAndLuck({ saved: { game }, review: known }: ActiveGame): Asked {
  if (known || !canBeRated(game)) return null;
  return asking('review', evidenceOf(game.board), {
    answered: (found): PlayAction => ({ kind: 'reviewed', review: found }),
  });
}

/** A question is asked once for as long as it stays on this list. */
export function pendingQuestions(
  state: PlayState,
  { keepsNotes, isBoardShowing }: Circumstances,
): Pending<PlayAction | null>[] {
  const { active } = state;
  return [
    hint(active),
    objection(active),
    suspects(active),
    keepsNotes ? easyNotes(active) : null,
    lastGuessGrade(state),
    robotsGuess(active, isBoardShowing),
    skillAndLuck(active),
  ].flatMap((asked) => (asked ? { ...asked, gameId: active.saved.game.id } : []));
}
