import { codeCount } from '../../../src-shared/engine/code';
import { codeText } from '../../../src-shared/signs';
import { evidenceOf } from '../../../src-shared/solver/position';
import { FEW_CODES } from '../../../src-shared/solver/questions';
import { withCommas } from '../../../src-shared/words';
import { gameInPlay } from '../context';
import { backItem } from '../page/items';
import { text, type PageNeeds } from '../page/page';
import { answeredScreen } from '../page/thinking-screen';
import type { Screen } from '../screen';

export function fittingScreen(context: PageNeeds<'play' | 'solver'>): Screen {
  const evidence = evidenceOf(gameInPlay(context));
  const total = withCommas(codeCount(evidence.rules));
  return answeredScreen(context, 'Codes that fit', 'fitting', evidence, ({ count, codes }) => ({
    name: 'fitting',
    emblem: 'bulb',
    blocks: [
      text(
        `${withCommas(count)} of the ${total} codes still ${count === 1 ? 'fits' : 'fit'}.`,
        'good',
      ),
      codes.length > 0
        ? { kind: 'codes', codes: codes.map(codeText) }
        : text(`They are listed once there are ${FEW_CODES} or fewer.`, 'quiet'),
    ],
    items: [backItem(context)],
  }));
}
