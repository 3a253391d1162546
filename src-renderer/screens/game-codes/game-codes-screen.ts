import { gameCodeOf, isOver, kindOf } from '../../../src-shared/games/kinds';
import { MODE_WORDS } from '../../model/mode-words';
import { gameInPlay } from '../context';
import { backItem, copyItems, link } from '../page/items';
import { text } from '../page/page';
import { pageScreen } from '../page/page-screen';
import type { Screen } from '../screen';
import type { StartNeeds } from '../starting/offer-game';
import { spacedCode } from '../words';
import { codeEntryScreen } from './code-entry-screen';

export function gameCodesScreen(context: StartNeeds): Screen {
  const copyItem = copyItems(context);
  return pageScreen(context, () => {
    const game = gameInPlay(context);
    const { name } = MODE_WORDS[game.mode];
    // Its game code would give a second attempt.
    const isKeptBack = kindOf(game).attemptAt(game) !== null && !isOver(game);
    const code = isKeptBack ? null : gameCodeOf(game);
    const whyNone = isKeptBack
      ? `The ${name.toLowerCase()} shows its game code once it is over.`
      : 'This game has no fixed code, so it has no game code.';
    return {
      name: 'codes',
      title: 'Game codes',
      emblem: 'ticket',
      blocks: [
        text('A game code lets anyone play the very same game.'),
        code ? text(`This game: ${spacedCode(code)}`, 'accent') : text(whyNone, 'quiet'),
      ],
      items: [
        ...(code ? [copyItem('copy-it', spacedCode(code))] : []),
        link(context, 'enter-game-code', codeEntryScreen),
        backItem(context),
      ],
    };
  });
}
