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
  type Move,
  type Strength,
} from '../../../src-shared/engine/board';
import { codeCount } from '../../../src-shared/engine/code';
import { markCount } from '../../../src-shared/engine/score';
import { costToBeat, isDecided, leaderOf } from '../../../src-shared/games/duel';
import type { DuelGame } from '../../../src-shared/games/game';
import { purposeOf } from '../../../src-shared/play/purpose';
import type { RivalView } from '../../model/rival-view';
import { remarkOf, type Situation } from '../../model/rival-words';
import { say } from '../../model/say';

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

/** By the move that left them, which the boards after it share: a view is made again at every key, and looks back a row. */
const suspectsAfter = new WeakMap<Move, number>();

function suspectsOn(board: Board): number {
  const move = board.moves.at(-1);
  if (!move) return codeCount(board.rules);
  const suspects = suspectsAfter.get(move) ?? codesLeft(board).length;
  suspectsAfter.set(move, suspects);
  return suspects;
}

function whileGuessing(board: Board, suspects: number): Situation {
  const played = board.moves.length;
  if (played === 0) return 'opening';
  if (suspects <= FEW_SUSPECTS) return 'sure';
  return suspects > suspectsOn(rewound(board, played - 1)) * POOR_SHARE ? 'stuck' : 'narrowing';
}

function searchOn(board: Board): Search {
  const suspects = suspectsOn(board);
  return { suspects, situation: whileGuessing(board, suspects) };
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
    name: say.rivals.names[strength],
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
