import { symbolsOf } from '../../../src-shared/engine/code';
import {
  guessCount,
  isGivenUp,
  revealedCode,
  rowsOf,
  statusOf,
  triesOf,
  type Game,
} from '../../../src-shared/engine/game';
import { isLapse } from '../../../src-shared/engine/lapse';
import { descriptorOf, gameTitle } from '../../../src-shared/modes';
import type { Hand } from '../../../src-shared/play/hand';
import { purposeOf } from '../../../src-shared/play/purpose';
import { codeText } from '../../model/text';
import type { BoardView, LegendEntry } from '../../model/view';
import type { Guide } from './board-guide';
import { entryView, paletteOf } from './entry-view';
import { boardPrompts } from './prompts';
import { remarkWords } from './remark-words';

/** What a board shows besides its game. */
export interface Surroundings extends Pick<
  BoardView,
  'aside' | 'warning' | 'choices' | 'selected'
> {
  readonly guide: Guide;
}

const LEGEND: readonly LegendEntry[] = [
  { mark: 'exact', meaning: ['right symbol', 'right place'] },
  { mark: 'near', meaning: ['right symbol', 'wrong place'] },
];

function headingOf(game: Game): string | null {
  if (game.practice) return 'Practice';
  return descriptorOf(game.mode).isOriginal ? null : gameTitle(game);
}

function usualGoal(game: Game): string {
  const { pegs, repeats, strict } = game.rules;
  const symbols = `${pegs} symbols${repeats ? ' that can repeat' : ', all different'}`;
  const purpose = purposeOf(game);
  // While marks are being given, the board's key shows marks, so the symbols are named here.
  const choice = `${codeText(symbolsOf(game.rules))}, ${repeats ? 'repeats OK' : 'all different'}`;
  if (purpose === 'marks') return `Think of ${pegs} from ${choice}. Mark my guess.`;
  if (purpose === 'secret') return `Hide a code: ${symbols}.`;
  return `Find the code: ${symbols}.${strict ? ' Strict!' : ''}`;
}

function progressOf(game: Game): string {
  const purpose = purposeOf(game);
  const played = game.moves.length;
  switch (statusOf(game)) {
    case 'playing':
      return purpose === 'secret' ? 'No peeking!' : `Try ${played + 1} of ${triesOf(game)}`;
    case 'won':
      return purpose === 'marks' ? `Got it in ${played}!` : `Won in ${played}!`;
    case 'lost':
      if (isLapse(game)) return 'Too late.';
      if (isGivenUp(game)) return 'Given up.';
      return descriptorOf(game.mode).lossWords ?? 'Out of tries.';
  }
}

/** Any hand can be shown, whether or not it is the one being played. */
export function boardView(hand: Hand, surroundings: Surroundings): BoardView {
  const { guide, aside, warning, choices, selected } = surroundings;
  const { game } = hand.session;
  const rows = rowsOf(game);
  const status = statusOf(game);
  return {
    kind: 'board',
    heading: headingOf(game),
    day: game.day,
    rules: game.rules,
    rowCount: rows.length - guessCount(game) + triesOf(game),
    rows,
    status,
    entry: entryView(hand),
    palette: paletteOf(hand.session),
    secret: status === 'playing' ? null : revealedCode(game),
    goal: descriptorOf(game.mode).goal ?? usualGoal(game),
    legend: LEGEND,
    progress: progressOf(game),
    prompts: boardPrompts(hand, guide),
    message: hand.remark ? remarkWords(hand.remark, guide.controls) : '',
    messageSubmits: hand.remark?.kind === 'held-back' || hand.remark?.kind === 'suggested',
    aside,
    warning,
    choices,
    selected,
  };
}
