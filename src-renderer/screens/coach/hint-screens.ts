import { codeCount } from '../../../src-shared/engine/code';
import { rowsOf } from '../../../src-shared/engine/game';
import type { Deduction } from '../../../src-shared/solver/deductions';
import { FEW_CODES, type Evidence } from '../../../src-shared/solver/questions';
import { codeText, symbolText } from '../../model/text';
import { gameInHand, type Needs } from '../context';
import { backItem, link } from '../page/items';
import { text, type PageNeeds } from '../page/page';
import { answeredScreen, thinkingScreen } from '../page/thinking-screen';
import type { Screen } from '../screen';
import { withCommas } from '../words';
import { actOnBoard } from './act-on-board';

type HintNeeds = PageNeeds<'play' | 'solver'>;

const TIMES = ['never', 'once', 'twice', 'three times', 'four times', 'five times', 'six times'];

function evidenceInHand(context: Needs<'play'>): Evidence {
  const game = gameInHand(context);
  return { rules: game.rules, rows: rowsOf(game) };
}

function inWords(deduction: Deduction): string {
  const symbol = symbolText(deduction.symbol);
  switch (deduction.kind) {
    case 'slot-is':
      return `Slot ${deduction.slot + 1} is a ${symbol}`;
    case 'slot-is-not':
      return `Slot ${deduction.slot + 1} is not a ${symbol}`;
    case 'absent':
      return `There is no ${symbol}`;
    case 'at-least':
    case 'at-most': {
      const { kind, count } = deduction;
      const bound = kind === 'at-least' ? 'at least' : 'at most';
      return `${symbol} appears ${bound} ${TIMES[count] ?? ''}`;
    }
  }
}

export function hintScreen(context: HintNeeds): Screen {
  const evidence = evidenceInHand(context);
  const bestGuessScreen = (): Screen =>
    thinkingScreen(context, 'Hint', 'bestGuess', evidence, (suggestion) =>
      actOnBoard(context, { kind: 'suggest', suggestion }),
    );
  return answeredScreen(context, 'Hint', 'deduction', evidence, (deduction) => ({
    name: 'hint',
    emblem: 'bulb',
    blocks: deduction
      ? [text('The marks so far prove this:'), text(inWords(deduction), 'good')]
      : [text('The marks prove nothing about any one symbol yet.')],
    items: [
      { label: 'Back to the game', choose: context.navigation.closeAll },
      link(context, 'Show the best guess', bestGuessScreen, 'It goes in the row, unplayed.'),
    ],
  }));
}

export function fittingScreen(context: HintNeeds): Screen {
  const evidence = evidenceInHand(context);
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
