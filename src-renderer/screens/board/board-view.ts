import { revealedCode, triesOf, type Game } from '../../../src-shared/engine/game';
import { descriptorOf, gameTitle } from '../../../src-shared/modes';
import { purposeOf } from '../../../src-shared/play/purpose';
import type { BoardView, LegendEntry } from '../../model/view';
import { useDailyStore } from '../../stores/daily';
import { useDesktopStore } from '../../stores/desktop';
import { useGameStore } from '../../stores/game';
import { unfinished } from '../new-game';
import { SAVE_PROBLEMS } from '../notice-page';
import { endPrompts, entryPrompts, markingPrompts } from '../prompts';
import { endChoices } from './ending';
import { entryView, palette, submitsItself } from './entry';

const LEGEND: readonly LegendEntry[] = [
  { mark: 'exact', meaning: ['right symbol', 'right place'] },
  { mark: 'near', meaning: ['right symbol', 'wrong place'] },
];

function goalOf(game: Game): string {
  const { pegs, repeats, strict } = game.rules;
  const symbols = `${pegs} symbols${repeats ? ' that can repeat' : ', all different'}`;
  const purpose = purposeOf(game);
  if (purpose === 'marks') return `Think of ${symbols}. Mark my guess.`;
  if (purpose === 'secret') return `Hide a code: ${symbols}.`;
  if (game.puzzle) return 'One code fits these rows. Find it in one guess.';
  return `Find the code: ${symbols}.${strict ? ' Strict!' : ''}`;
}

function progressOf(game: Game): string {
  const { status } = useGameStore();
  const purpose = purposeOf(game);
  if (status === 'won')
    return purpose === 'marks' ? `Got it in ${game.moves.length}!` : `Won in ${game.moves.length}!`;
  if (status === 'lost')
    return game.puzzle ? 'Not that one.' : purpose === 'marks' ? 'You beat me!' : 'Out of tries.';
  return purpose === 'secret' ? 'No peeking!' : `Try ${game.moves.length + 1} of ${triesOf(game)}`;
}

function promptsOf(game: Game, isThinking: boolean): string[] {
  const purpose = purposeOf(game);
  if (purpose === 'marks') return isThinking ? ['Thinking...'] : markingPrompts();
  return entryPrompts(game.rules.symbols, submitsItself(), purpose === 'secret' ? 'set' : 'guess');
}

/** Until the first move of a launch, a line says that the daily is waiting. */
function aside(): string {
  const { standing } = useDailyStore();
  const isWaiting = standing !== null && !standing.game && !unfinished('daily', standing.day);
  return isWaiting && useGameStore().isFresh ? "Today's daily is unplayed." : '';
}

function headingOf(game: Game): string | null {
  if (game.practice) return 'Practice';
  return descriptorOf(game.mode).isOriginal ? null : gameTitle(game);
}

export function boardView(): BoardView {
  const { game, rows, status, message, choice } = useGameStore();
  const { problem } = useDesktopStore().storage;
  const isOver = status !== 'playing';
  const entry = entryView();
  return {
    kind: 'board',
    heading: headingOf(game),
    day: game.day,
    rules: game.rules,
    rowCount: rows.length - game.moves.length + triesOf(game),
    rows,
    status,
    entry,
    palette: palette(),
    secret: isOver ? revealedCode(game) : null,
    goal: goalOf(game),
    legend: LEGEND,
    progress: progressOf(game),
    prompts: isOver ? endPrompts() : promptsOf(game, entry === null),
    message,
    aside: aside(),
    warning: problem ? `Not saving: ${SAVE_PROBLEMS[problem]}` : '',
    choices: isOver ? endChoices().map(({ label }) => label) : [],
    selected: choice,
  };
}
