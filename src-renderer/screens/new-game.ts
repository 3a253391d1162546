// Every way into a game.
import type { FixedGame } from '../../src-shared/engine/deal';
import { statusOf, type Game } from '../../src-shared/engine/game';
import { gameCodeOf } from '../../src-shared/engine/game-code';
import { MODES, type Mode } from '../../src-shared/mode-ids';
import { gameTitle } from '../../src-shared/modes';
import { DAILY_MODE } from '../../src-shared/modes/daily';
import { choicesOf, dealFixed, defaultChoices, type Choices } from '../../src-shared/modes/dealing';
import { isUnderWay, tableOf } from '../../src-shared/modes/tables';
import { sessionOf, type Session } from '../../src-shared/play/session';
import { useDailyStore } from '../stores/daily';
import { dealFresh, randomText, today } from '../stores/dealing';
import { useGameStore } from '../stores/game';
import { useNavigationStore } from '../stores/navigation';
import { text } from './page';

export function resume(session: Session): void {
  useNavigationStore().close();
  useGameStore().act({ kind: 'resume', session });
}

/** Begins a game, after asking if that gives one up. */
export function offer(game: Game): void {
  const navigation = useNavigationStore();
  const store = useGameStore();
  const begin = (): void => {
    navigation.close();
    store.act({ kind: 'begin', game });
  };
  const replaced = store.sessionAt(tableOf(game));
  if (!replaced || !isUnderWay(replaced.game) || game.mode === 'daily') {
    begin();
    return;
  }
  navigation.open(() => ({
    screen: 'confirm',
    title: 'Give up?',
    blocks: [
      text(
        `Your ${gameTitle(replaced.game)} game is under way. Starting another counts it as lost.`,
      ),
    ],
    items: [
      {
        label: 'Back to that game',
        choose: () => resume(store.sessionAt(tableOf(game)) ?? replaced),
      },
      { label: 'Give up and start another', choose: begin },
    ],
  }));
}

/** The game left unfinished in a mode. For the daily, that is today's unless a day is given. */
export function unfinished(
  mode: Mode,
  day = mode === 'daily' ? today() : undefined,
): Session | undefined {
  const session = useGameStore().sessionAt(tableOf({ mode, day }));
  return session && session.game.day === day && statusOf(session.game) === 'playing'
    ? session
    : undefined;
}

/** The choices last made in a mode. */
export function lastChoices(mode: Mode): Choices {
  const last = useGameStore().sessionAt(tableOf({ mode }));
  return last ? choicesOf(last.game) : defaultChoices(mode);
}

/** There is one attempt, so a daily that is over is shown as it ended. */
export async function enterDaily(): Promise<void> {
  const daily = useDailyStore();
  await daily.refresh();
  const [finished, open] = [daily.standing?.game, unfinished('daily')];
  if (finished) resume(sessionOf(finished));
  else if (open) resume(open);
  else offer(dealFresh(defaultChoices(DAILY_MODE)));
}

/** Goes on with the mode's unfinished game, or begins one. */
export function enterMode(mode: Mode): void {
  const open = unfinished(mode);
  if (mode === 'daily') void enterDaily();
  else if (open) resume(open);
  else offer(dealFresh(lastChoices(mode)));
}

/** Another game like this one. A day has only one daily, so that leads back to Classic. */
export function playAgain(): void {
  const { game } = useGameStore();
  if (game.mode === 'daily') enterMode('classic');
  else offer(dealFresh(choicesOf(game)));
}

/** A game that the player has named by its seed or code, and so may have played before. */
export async function offerKnown(game: Game): Promise<void> {
  const code = gameCodeOf(game) ?? '';
  const same = MODES.map((mode) => unfinished(mode)).find(
    (open) => open && gameCodeOf(open.game) === code,
  );
  if (same) resume(same);
  else
    offer((await window.cabinet.request('hasPlayed', code)) ? { ...game, practice: true } : game);
}

export const offerCode = (fixed: FixedGame): Promise<void> =>
  offerKnown(dealFixed(randomText(), fixed));
