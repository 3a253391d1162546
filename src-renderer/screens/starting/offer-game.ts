// Putting a game on the board, without giving another up unasked.
import type { Game } from '../../../src-shared/engine/game';
import { gameTitle, type Table } from '../../../src-shared/modes';
import { sessionAt } from '../../../src-shared/play/play-state';
import { seatFor, type Source } from '../../../src-shared/play/seating';
import type { Session } from '../../../src-shared/play/session';
import { countsIfGivenUp } from '../../../src-shared/play/stakes';
import type { Needs } from '../context';
import { text, type Item, type Page, type PageNeeds } from '../page/page';
import { pageScreen } from '../page/page-screen';
import type { Screen } from '../screen';
import { codeName } from '../words';

export function resume({ navigation, play }: Needs<'navigation' | 'play'>, session: Session): void {
  navigation.closeAll();
  play.act({ kind: 'resume', session });
}

export function resumeItem(
  context: Needs<'navigation' | 'play'>,
  label: string,
  session: Session,
): Item {
  return { label, choose: () => resume(context, session) };
}

function begin({ navigation, play }: Needs<'navigation' | 'play'>, game: Game, table: Table): void {
  navigation.closeAll();
  play.act({ kind: 'begin', game, table });
}

function stakeIn({ game, table }: Session): string {
  if (game.practice) return 'Your practice game is under way. Leaving it is free.';
  const name = table === 'friend' ? `The game ${codeName(game)}` : `Your ${gameTitle(game)} game`;
  return countsIfGivenUp(game)
    ? `${name} is under way. Starting another counts it as lost.`
    : `${name} is under way. Starting another drops it, and nothing is recorded.`;
}

/** A game that has been offered, and may be waiting for the player's answer. */
export interface Offer {
  /** Makes it practice, whether it has begun or is still being asked about. */
  readonly markPractice: () => void;
}

/** Begins a game, after asking if that gives one up. */
export function offerGame(context: PageNeeds<'play'>, game: Game, source: Source = 'dealt'): Offer {
  const { play, navigation } = context;
  const { table, inTheWay } = seatFor(play.state, game, source);
  let isAsking = inTheWay !== undefined;

  function giveUpScreen(underWay: Session): Screen {
    // The table may have changed hands while this page lay under another.
    const goBack = (): void => resume(context, sessionAt(play.state, table) ?? underWay);
    const page: Page = {
      name: 'confirm',
      title: 'Give up?',
      blocks: [text(stakeIn(underWay))],
      items: [
        { label: 'Back to that game', choose: goBack },
        { label: 'Give up and start another', choose: () => begin(context, game, table) },
      ],
    };
    return { ...pageScreen(context, () => page), onLeave: () => (isAsking = false) };
  }

  const question = inTheWay && giveUpScreen(inTheWay);
  if (question) navigation.open(question);
  else begin(context, game, table);

  return {
    markPractice() {
      if (question && isAsking) {
        navigation.leave(question);
        offerGame(context, { ...game, practice: true });
      } else {
        play.act({ kind: 'mark-practice', gameId: game.id });
      }
    },
  };
}
