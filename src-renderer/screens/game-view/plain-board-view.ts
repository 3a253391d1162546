// A board as it looks before its game's presenter, or a player at the controls, adds anything.
import {
  guessCount,
  isPlaying,
  revealedCode,
  rowsOf,
  rowsToShow,
  statusOf,
  type Board,
} from '../../../src-shared/engine/board';
import { symbolsOf } from '../../../src-shared/engine/code';
import { slotToTypeIn, UNSET } from '../../../src-shared/engine/draft';
import { newGame } from '../../../src-shared/games/modes';
import { DEFAULT_MODE } from '../../../src-shared/mode-ids';
import { range } from '../../../src-shared/numbers';
import { activeOf, type ActiveGame } from '../../../src-shared/play/active-game';
import { draftToTypeIn } from '../../../src-shared/play/edit-row';
import { noteAt } from '../../../src-shared/play/note-grid';
import {
  hasRow,
  isHiding,
  isStriking,
  MARKS,
  purposeOf,
  symbolCount,
} from '../../../src-shared/play/purpose';
import { savedGameOf, type SavedGame } from '../../../src-shared/play/saved-game';
import { codeText } from '../../../src-shared/signs';
import {
  ROWS_IN_SIGHT,
  type BoardView,
  type EntryView,
  type PaletteKey,
  type Piece,
} from '../../model/board-view';
import { NO_LIGHTS } from '../../model/coach-view';
import { lockRules } from '../../model/lock-words';
import { say } from '../../model/say';
import { marksEarnedOn } from './event-cues';
import { ON_ROW, type Focus } from './focus';
import { hintInSight, hintParts } from './hint-view';
import { changesStanding, changesView, fibView, legendOf } from './lock-view';
import { notesView } from './notes-view';
import { suspectsView } from './suspects-view';

function pieceOf(board: Board, symbol: number): Piece {
  if (symbol === UNSET) return { kind: 'empty' };
  const mark = purposeOf(board) === 'marks' && MARKS[symbol - 1];
  return mark ? { kind: 'mark', mark } : { kind: 'symbol', symbol };
}

/** Null when there is nothing to enter: the board is over or has no row, or the robot has yet to guess. */
function entryView(active: ActiveGame, focus: Focus): EntryView | null {
  const { saved, proposal, placed } = active;
  const { draft } = saved;
  const { board } = saved.game;
  const purpose = purposeOf(board);
  if (!isPlaying(board) || !hasRow(board) || (purpose === 'marks' && !proposal)) return null;
  const slots = draft.slots.map((symbol): Piece =>
    isHiding(board) && symbol !== UNSET ? { kind: 'hidden' } : pieceOf(board, symbol),
  );
  const againstNotes = draft.slots.flatMap((symbol, slot) =>
    symbol !== UNSET && noteAt(saved, { slot, symbol }) === 'struck' ? [slot] : [],
  );
  return {
    purpose,
    isHidden: isHiding(board),
    slots,
    cursor: focus.kind === 'holds' ? focus.slot : draft.cursor,
    nextSlot: slotToTypeIn(draftToTypeIn(active)),
    hasCursor: focus.kind === 'row' || focus.kind === 'holds',
    held: saved.held,
    ...changesView(saved),
    isHolding: focus.kind === 'holds',
    placed,
    againstNotes,
    proposal,
  };
}

function paletteOf(saved: SavedGame): PaletteKey[] {
  const { draft } = saved;
  const { board } = saved.game;
  return range(symbolCount(board)).map((index) => ({
    piece: pieceOf(board, index + 1),
    isRuledOut:
      isPlaying(board) && noteAt(saved, { slot: draft.cursor, symbol: index + 1 }) === 'struck',
  }));
}

/** For the printed card, where they lead into the key to the marks. */
export function rulesWords(board: Board): string {
  const { pegs } = board.rules;
  switch (purposeOf(board)) {
    case 'strikes':
      return say.card.rules.strikes;
    case 'watching':
      return say.card.rules.watching({ pegs });
    case 'guess':
      return say.card.rules.guess({ pegs, count: board.tries });
    case 'secret':
      return board.robot
        ? say.card.rules.hideForRobot({ pegs })
        : say.card.rules.hideForFriend({ pegs });
    case 'marks':
      return say.card.rules.marks({ pegs });
  }
}

function goalOf(board: Board): string {
  const { rules } = board;
  // While marks are being given, the board's key shows marks, so the symbols are named here.
  if (purposeOf(board) === 'marks')
    return say.board.goals.mark({ ...rules, code: codeText(symbolsOf(rules)) });
  if (purposeOf(board) === 'secret')
    return isHiding(board) ? say.board.goals.hide(rules) : say.board.goals.set(rules);
  if (rules.locks.length === 0) return say.board.goals.find(rules);
  const locks = lockRules(rules.locks);
  return rules.repeats ? locks : `${locks} ${say.board.goals.noRepeats}`;
}

/** A loss is put into words by the game's presenter. */
function progressOf(board: Board): string {
  const [purpose, count] = [purposeOf(board), guessCount(board)];
  if (!isPlaying(board))
    return purpose === 'marks'
      ? say.board.progress.robotWon({ count })
      : say.board.progress.won({ count });
  if (purpose !== 'secret')
    return say.board.progress.guess({ current: count + 1, most: board.tries });
  return isHiding(board) ? say.board.progress.hiding : say.board.progress.setting;
}

/** How many of the scored rows, and the one being built, are more than can be in sight. */
export const rowsOutOfSight = (board: Board): number =>
  Math.max(0, rowsOf(board).length + Number(isPlaying(board)) - ROWS_IN_SIGHT);

/** The latest rows, or those so many screens further back. */
export function sightOf(board: Board, screensBack = 0): Pick<BoardView, 'firstRow' | 'hasMore'> {
  const hidden = rowsOutOfSight(board);
  const firstRow = Math.max(0, hidden - screensBack * ROWS_IN_SIGHT);
  return { firstRow, hasMore: { above: firstRow > 0, below: firstRow < hidden } };
}

/** A board that is only being shown, as in a review or an example. */
export const onShow = (board: Board): ActiveGame =>
  activeOf(savedGameOf(newGame('on-show', DEFAULT_MODE, { kind: 'single', board })));

export function plainBoardView(active: ActiveGame, focus = ON_ROW): BoardView {
  const { saved } = active;
  const { board } = saved.game;
  const { rules, given, tries } = board;
  const status = statusOf(board);
  const shown = hintInSight(active, focus);
  const currentTry = guessCount(board) + Number(status === 'playing');
  return {
    kind: 'board',
    layout: 'large',
    heading: null,
    data: {},
    task: null,
    standing: changesStanding(saved),
    uncovered: [],
    gauge: null,
    safe: null,
    rival: null,
    target: null,
    offer: null,
    rules,
    rowCount: given.length + (isStriking(board) ? 0 : tries),
    rows: rowsToShow(board),
    fib: fibView(saved),
    ...sightOf(board),
    movedAt: active.movedAt,
    marksEarned: marksEarnedOn(board),
    landing: null,
    status,
    tries: { current: currentTry, most: tries },
    counter: [say.board.beside.counter, `${currentTry}/${tries}`],
    isLastTry: status === 'playing' && tries > 1 && currentTry === tries,
    entry: entryView(active, focus),
    playingSlot: null,
    palette: paletteOf(saved),
    secret: status === 'playing' ? null : revealedCode(board),
    hasCovers: true,
    notes: notesView(board, saved, focus.kind === 'notes' ? focus.place : null),
    hint: null,
    citedRows: [],
    telling: null,
    lights: NO_LIGHTS,
    suspects: status === 'playing' && active.suspects ? suspectsView(active.suspects) : null,
    isOnShow: false,
    review: null,
    showsRules: false,
    buttons: [],
    hasPad: false,
    dial: null,
    result: null,
    goal: goalOf(board),
    legend: legendOf(rules),
    progress: progressOf(board),
    prompts: [],
    message: '',
    messageSubmits: false,
    aside: '',
    warning: '',
    choices: [],
    choiceIds: [],
    selected: 0,
    ...(shown && hintParts(shown, saved)),
  };
}
