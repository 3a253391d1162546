import { tell } from '../bridge';
import { useDesktopStore } from '../stores/desktop';
import { useGameStore } from '../stores/game';
import { useNavigationStore } from '../stores/navigation';
import { usePreferencesStore } from '../stores/preferences';
import { menuPage } from './menu-page';
import { SAVE_PROBLEMS } from './notice-page';
import { endPrompts, entryPrompts } from './prompts';
import { EXACT, NEAR, plural } from './text';
import type { BoardView } from './view';

const LEGEND = [`${EXACT} right symbol, right place`, `${NEAR} right symbol, wrong place`];

/** Whether the symbol that fills a row also submits it. */
export function submitsItself(): boolean {
  const { machine, current } = usePreferencesStore();
  return machine.submitsOnLastSymbol && !current.enterConfirms;
}

export function endChoices(): { label: string; choose: () => void }[] {
  return [
    { label: 'Play again', choose: () => useGameStore().startNew() },
    { label: 'Menu', choose: () => useNavigationStore().open(menuPage) },
    { label: 'Exit', choose: () => tell('quit', null) },
  ];
}

function progress(): string {
  const { status, rows, game } = useGameStore();
  if (status === 'won') return `Won in ${plural(rows.length, 'try', 'tries')}!`;
  return status === 'lost' ? 'Out of tries.' : `Try ${rows.length + 1} of ${game.rules.tries}`;
}

export function boardView(): BoardView {
  const { game, rows, status, draft, message, choice } = useGameStore();
  const { rules } = game;
  const { problem } = useDesktopStore().storage;
  const isOver = status !== 'playing';
  const repeats = rules.repeats ? ' that can repeat' : ', all different';
  return {
    kind: 'board',
    rules,
    rows,
    status,
    draft: isOver ? null : draft,
    secret: isOver ? game.codemaker.secret : null,
    goal: `Find the code: ${rules.pegs} symbols${repeats}.`,
    legend: LEGEND,
    progress: progress(),
    prompts: isOver ? endPrompts() : entryPrompts(rules.symbols, submitsItself()),
    message,
    warning: problem ? `Not saving: ${SAVE_PROBLEMS[problem]}` : '',
    choices: isOver ? endChoices().map(({ label }) => label) : [],
    selected: choice,
  };
}
