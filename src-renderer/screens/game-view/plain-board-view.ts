import { isDuel } from '../../../src-shared/contests/duel';
import { isRun, poolLeft } from '../../../src-shared/contests/run';
import { safeAt } from '../../../src-shared/contests/safes';
import { levelById } from '../../../src-shared/course/levels';
import { symbolsOf } from '../../../src-shared/engine/code';
import {
  guessCount,
  isStriking,
  revealedCode,
  rowsOf,
  statusOf,
  triesOf,
  type Game,
} from '../../../src-shared/engine/game';
import { safeNumberOf } from '../../../src-shared/engine/run';
import { descriptorOf, gameTitle } from '../../../src-shared/modes';
import type { ActiveGame } from '../../../src-shared/play/active-game';
import { purposeOf } from '../../../src-shared/play/purpose';
import { codeText } from '../../../src-shared/signs';
import {
  ROWS_IN_SIGHT,
  type BoardView,
  type ContestView,
  type LegendEntry,
} from '../../model/board-view';
import { duelHeading, duelView, nameInTurn } from './duel-view';
import { entryView, paletteOf } from './entry-view';
import { ON_ROW } from './focus';
import { factsPointedAt, hintInSight, hintWords } from './hint-view';
import { levelGoal, levelView } from './level-view';
import { notesView } from './notes-view';
import { lossWords, resultView } from './result-view';
import { runView, twistOf } from './run-view';

const LEGEND: readonly LegendEntry[] = [
  { mark: 'exact', meaning: ['right symbol', 'right slot'] },
  { mark: 'near', meaning: ['right symbol', 'wrong slot'] },
];

function headingOf(game: Game): string | null {
  if (isRun(game)) return `Safe ${safeNumberOf(game.run)}`;
  if (isDuel(game)) return duelHeading(game);
  if (game.practice) return 'Practice';
  if (game.exercise) return levelById(game.exercise.level).name;
  return descriptorOf(game.mode).isOriginal ? null : gameTitle(game);
}

function usualGoal(game: Game): string {
  const { pegs, repeats, strict } = game.rules;
  const symbols = `${pegs} symbols${repeats ? ' that can repeat' : ', all different'}`;
  const purpose = purposeOf(game);
  // While marks are being given, the board's key shows marks, so the symbols are named here.
  const choice = `${codeText(symbolsOf(game.rules))}, ${repeats ? 'repeats OK' : 'all different'}`;
  if (purpose === 'marks') return `Think of ${pegs} from ${choice}. Mark my guess.`;
  if (purpose === 'watching' && isDuel(game)) return `${nameInTurn(game)} is breaking the code.`;
  if (isRun(game))
    return `${safeAt(safeNumberOf(game.run)).name}. ${twistOf(safeNumberOf(game.run))}`;
  if (purpose === 'secret') return `Hide a code: ${symbols}.`;
  return `Find the code: ${symbols}.${strict ? ' Strict!' : ''}`;
}

function progressOf(game: Game): string {
  const purpose = purposeOf(game);
  const played = game.moves.length;
  switch (statusOf(game)) {
    case 'playing':
      if (game.exercise) return gameTitle(game);
      if (isRun(game)) return `Guesses in the pool: ${poolLeft(game)}`;
      return purpose === 'secret' ? 'No peeking!' : `Try ${played + 1} of ${triesOf(game)}`;
    case 'won':
      if (game.exercise) return `${gameTitle(game)} is passed.`;
      return purpose === 'marks' ? `Got it in ${played}!` : `Won in ${played}!`;
    case 'lost':
      return lossWords(game);
  }
}

function contestView(game: Game): ContestView | null {
  if (isRun(game)) return runView(game);
  return isDuel(game) ? duelView(game) : null;
}

/** How many of the scored rows, and the one being built, are more than can be in sight. */
export function rowsOutOfSight(game: Game): number {
  const reached = rowsOf(game).length + Number(statusOf(game) === 'playing');
  return Math.max(0, reached - ROWS_IN_SIGHT);
}

/** The latest rows, or those so many screens further back. */
export function sightOf(game: Game, screensBack = 0): Pick<BoardView, 'firstRow' | 'hasMore'> {
  const hidden = rowsOutOfSight(game);
  const firstRow = Math.max(0, hidden - screensBack * ROWS_IN_SIGHT);
  return { firstRow, hasMore: { above: firstRow > 0, below: firstRow < hidden } };
}

/** A puzzle has only one try, and a level cannot be lost, so neither warns of its last. */
const isLastTry = (game: Game): boolean =>
  !game.exercise && !game.puzzle && guessCount(game) === triesOf(game) - 1;

/** Any hand as a board, with nobody at the controls. */
export function plainBoardView(active: ActiveGame, focus = ON_ROW): BoardView {
  const { saved } = active;
  const { game } = saved;
  const rows = rowsOf(game);
  const status = statusOf(game);
  const isPlaying = status === 'playing';
  const shown = hintInSight(active, focus);
  return {
    kind: 'board',
    layout: 'large',
    heading: headingOf(game),
    day: game.day,
    level: game.exercise ? levelView(game, game.exercise) : null,
    contest: contestView(game),
    offer: null,
    rules: game.rules,
    rowCount: isStriking(game) ? rows.length : rows.length - guessCount(game) + triesOf(game),
    rows,
    ...sightOf(game),
    movedAt: active.movedAt,
    status,
    tries: { current: guessCount(game) + Number(isPlaying), most: triesOf(game) },
    isLastTry: isPlaying && isLastTry(game),
    entry: entryView(active, focus),
    palette: paletteOf(saved),
    secret: isPlaying ? null : revealedCode(game),
    hasCovers: true,
    notes: notesView(
      game.rules,
      saved,
      focus.kind === 'notes' ? focus.place : null,
      shown ? factsPointedAt(shown) : [],
    ),
    hint: shown && {
      name: shown.hint.name,
      words: hintWords(shown),
      hasKey: shown.stage === 'look',
      isObjection: shown.hint.kind === 'objection',
    },
    citedRows: shown?.hint.rows ?? [],
    review: null,
    showsRules: false,
    buttons: [],
    dial: null,
    result: resultView(saved),
    goal: game.exercise
      ? levelGoal(saved, game.exercise)
      : (descriptorOf(game.mode).goal ?? usualGoal(game)),
    legend: LEGEND,
    progress: progressOf(game),
    prompts: [],
    message: '',
    messageSubmits: false,
    aside: '',
    warning: '',
    choices: [],
    selected: 0,
  };
}
