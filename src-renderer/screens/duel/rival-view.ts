// How a robot takes the game. It goes only by the rows and the score, so it changes once a row, and tells the player nothing new.
import {
  costOf,
  isGivenUp,
  isPlaying,
  rewound,
  rowsOf,
  codesLeft,
  statusOf,
  type Board,
  type Strength,
} from '../../../src-shared/engine/board';
import { codeCount } from '../../../src-shared/engine/code';
import { markCount } from '../../../src-shared/engine/score';
import { costToBeat, isDecided, leaderOf, RIVAL_NAMES } from '../../../src-shared/games/duel';
import type { DuelGame } from '../../../src-shared/games/game';
import { purposeOf } from '../../../src-shared/play/purpose';
import type { RivalView } from '../../model/rival-view';
import { remarkOf, type Situation } from '../../model/rival-words';

/** With so few suspects it is sure of itself. */
const FEW_SUSPECTS = 2;
/** A row that leaves more than this share of the suspects has done badly. */
const POOR_SHARE = 1 / 4;
/** With nothing to beat, a turn of up to so many guesses is a good one. */
const GOOD_COST = 4;

interface Search {
  readonly suspects: number;
  readonly situation: Situation;
}

/** Kept, since a board's view is made again at every key. */
const searches = new WeakMap<Board, Search>();

function whileGuessing(board: Board, suspects: number): Situation {
  const played = rowsOf(board).length;
  if (played === 0) return 'opening';
  if (suspects <= FEW_SUSPECTS) return 'sure';
  const before = codesLeft(rewound(board, played - 1)).length;
  return suspects > before * POOR_SHARE ? 'stuck' : 'narrowing';
}

function searchOn(board: Board): Search {
  const known = searches.get(board);
  if (known) return known;
  const suspects = codesLeft(board).length;
  const search = { suspects, situation: whileGuessing(board, suspects) };
  searches.set(board, search);
  return search;
}

function whileGuessedAt(board: Board, toBeat: number | null): Situation {
  const rows = rowsOf(board);
  const last = rows.at(-1);
  if (rows.length >= (toBeat ?? board.tries - 2)) return 'ahead';
  return last && markCount(last) >= board.rules.pegs - 1 ? 'worried' : 'daring';
}

function afterBoard(board: Board, toBeat: number | null): Situation {
  const cost = costOf(board);
  if (isGivenUp(board)) return 'unmoved';
  if (cost === toBeat) return 'level';
  if (board.robot)
    return statusOf(board) === 'won' && cost < (toBeat ?? Infinity) ? 'cracked' : 'behind';
  if (statusOf(board) === 'lost' || cost > (toBeat ?? Infinity)) return 'ahead';
  return toBeat !== null || cost <= GOOD_COST ? 'behind' : 'unmoved';
}

function viewOf(
  strength: Strength,
  board: Board,
  toBeat: number | null,
  ending: Situation | null,
): RivalView {
  const purpose = purposeOf(board);
  const search = board.robot && purpose !== 'secret' && !ending ? searchOn(board) : null;
  const watching = purpose === 'secret' ? 'waiting' : whileGuessedAt(board, toBeat);
  return {
    name: RIVAL_NAMES[strength],
    ...remarkOf(strength, ending ?? search?.situation ?? watching),
    suspects: search?.suspects ?? null,
    allCodes: codeCount(board.rules),
    isWatched: purpose === 'watching' && !ending,
  };
}

/** How the match stands for the rival. */
export function scoreSituation(duel: DuelGame): Situation {
  const leader = leaderOf(duel);
  if (isGivenUp(duel.board)) return 'unmoved';
  if (leader === null) return 'level';
  if (isDecided(duel)) return leader === 1 ? 'won' : 'lost';
  return leader === 1 ? 'ahead' : 'behind';
}

export function rivalInDuel(duel: DuelGame): RivalView | null {
  const { terms, board } = duel;
  if (!terms.rival) return null;
  const toBeat = costToBeat(duel);
  const ending = isPlaying(board)
    ? null
    : isDecided(duel)
      ? scoreSituation(duel)
      : afterBoard(board, toBeat);
  return viewOf(terms.rival, board, toBeat, ending);
}

/** The robot whose guesses the player marks. */
export function rivalBeingMarked(board: Board): RivalView | null {
  if (!board.robot) return null;
  const isStumped = statusOf(board) === 'lost' && !isGivenUp(board);
  const ending = isPlaying(board) ? null : isStumped ? 'lost' : afterBoard(board, null);
  return viewOf(board.robot.strength, board, null, ending);
}
