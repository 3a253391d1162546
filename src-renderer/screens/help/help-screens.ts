import { scoreGuess } from '../../../src-shared/engine/score';
import { codeText, EXACT, NEAR, scoreText, symbolText } from '../../model/text';
import { backItem } from '../page/items';
import { text, type PageNeeds } from '../page/page';
import { pageScreen } from '../page/page-screen';
import type { Screen } from '../screen';

export function helpScreen(context: PageNeeds): Screen {
  const secret = [1, 2, 3, 4];
  const guess = [5, 1, 5, 4];
  const marks = scoreText(scoreGuess(secret, guess));
  return pageScreen(context, () => ({
    name: 'help',
    title: 'How to play',
    blocks: [
      text('Find the hidden code. Each guess earns exact and near marks:'),
      text(`${EXACT} right symbol, right place\n${NEAR} right symbol, wrong place`),
      text(`Code   ${codeText(secret)}\nGuess  ${codeText(guess)}  ${marks}`, 'accent'),
      text(`The ${symbolText(4)} earns ${EXACT}, the ${symbolText(1)} earns ${NEAR}.`),
      text(
        `Marks do not point at slots: every ${EXACT} comes before every ${NEAR}. ` +
          'Working out which symbol earned which is the game.',
        'good',
      ),
    ],
    items: [backItem(context)],
  }));
}

export function creditsScreen(context: PageNeeds<'desktop'>): Screen {
  return pageScreen(context, () => ({
    name: 'credits',
    title: 'Credits',
    blocks: [
      text(`Codebreaker Cabinet ${context.desktop.version}`, 'accent'),
      text(
        'After Codebreaker, in ZX Spectrum BASIC, author unknown, and GozMind, for the Atari 800XL, by Ryan Collins (2014).',
      ),
      text(
        'Lettering on the cabinet: Barlow by Jeremy Tribby and Michroma by Vernon Adams (SIL OFL).',
      ),
      text(
        'Free software, MIT licence. Not affiliated with the makers of either machine.',
        'quiet',
      ),
    ],
    items: [backItem(context)],
  }));
}
