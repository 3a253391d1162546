import { codeCount } from '../../../src-shared/engine/code';
import type { Deduction } from '../../../src-shared/solver/deductions';
import { FEW_CODES, type Evidence, type Suggestion } from '../../../src-shared/solver/questions';
import { codeText, symbolText } from '../../model/text';
import { useGameStore } from '../../stores/game';
import { useNavigationStore } from '../../stores/navigation';
import { openAnswered, openThinking } from '../answered-page';
import { backItem } from '../items';
import { text } from '../page';
import { withCommas } from '../words';

const acceptHelp = (): void => void useGameStore().act({ kind: 'accept-help' });

function evidenceNow(): Evidence {
  const { game, rows } = useGameStore();
  return { rules: game.rules, rows };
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
      const number = ['no', 'one', 'two', 'three', 'four', 'five', 'six'][deduction.count] ?? '';
      return `There ${deduction.count === 1 ? 'is' : 'are'} ${deduction.kind.replace('-', ' ')} ${number} ${symbol}`;
    }
  }
}

function putInRow(suggestion: Suggestion): void {
  useGameStore().act({ kind: 'suggest', suggestion });
  useNavigationStore().close();
}

export function openHint(): void {
  acceptHelp();
  const evidence = evidenceNow();
  openAnswered('Hint', 'deduction', evidence, (deduction) => ({
    screen: 'hint',
    blocks: deduction
      ? [text('The marks so far prove this:'), text(inWords(deduction), 'good')]
      : [text('The marks prove nothing about any one symbol yet.')],
    items: [
      { label: 'Back to the game', choose: useNavigationStore().close },
      {
        label: 'Show the best guess',
        note: 'It goes in the row, unplayed.',
        choose: () => openThinking('Hint', 'bestGuess', evidence, putInRow),
      },
    ],
  }));
}

export function openFitting(): void {
  acceptHelp();
  const evidence = evidenceNow();
  openAnswered('Codes that fit', 'fitting', evidence, ({ count, codes }) => ({
    screen: 'fitting',
    blocks: [
      text(
        `${withCommas(count)} of the ${withCommas(codeCount(evidence.rules))} codes still ${count === 1 ? 'fits' : 'fit'}.`,
        'good',
      ),
      codes.length > 0
        ? { kind: 'codes', codes: codes.map(codeText) }
        : text(`They are listed once there are ${FEW_CODES} or fewer.`, 'quiet'),
    ],
    items: [backItem()],
  }));
}
