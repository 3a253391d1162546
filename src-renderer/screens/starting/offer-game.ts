// Putting a game on the board, without giving another up unasked.
import type { Game } from '../../../src-shared/engine/game';
import { descriptorOf, gameTitle } from '../../../src-shared/modes';
import { isUnderWay, tableOf } from '../../../src-shared/modes/tables';
import { sessionAt } from '../../../src-shared/play/play-state';
import type { Session } from '../../../src-shared/play/session';
import type { Needs } from '../context';
import { text, type PageNeeds } from '../page/page';
import { pageScreen } from '../page/page-screen';
import type { Screen } from '../screen';

export function resume({ navigation, play }: Needs<'navigation' | 'play'>, session: Session): void {
  navigation.closeAll();
  play.act({ kind: 'resume', session });
}

function begin({ navigation, play }: Needs<'navigation' | 'play'>, game: Game): void {
  navigation.closeAll();
  play.act({ kind: 'begin', game });
}

function giveUpScreen(context: PageNeeds<'play'>, underWay: Session, next: Game): Screen {
  // The table may have changed hands while this page lay under another.
  const goBack = (): void =>
    resume(context, sessionAt(context.play.state, tableOf(next)) ?? underWay);
  return pageScreen(context, () => ({
    name: 'confirm',
    title: 'Give up?',
    blocks: [
      text(
        `Your ${gameTitle(underWay.game)} game is under way. Starting another counts it as lost.`,
      ),
    ],
    items: [
      { label: 'Back to that game', choose: goBack },
      { label: 'Give up and start another', choose: () => begin(context, next) },
    ],
  }));
}

/** Begins a game, after asking if that gives one up. A dated game that is in the way has simply lapsed. */
export function offerGame(context: PageNeeds<'play'>, game: Game): void {
  const replaced = sessionAt(context.play.state, tableOf(game));
  if (replaced && isUnderWay(replaced.game) && !descriptorOf(game.mode).isDated) {
    context.navigation.open(giveUpScreen(context, replaced, game));
  } else {
    begin(context, game);
  }
}
