// What to press on the board: at most two lines of 30 characters.
import { isFull } from '../../../src-shared/engine/draft';
import { statusOf } from '../../../src-shared/engine/game';
import type { Hand } from '../../../src-shared/play/hand';
import { purposeOf, symbolOfMark, type Mark } from '../../../src-shared/play/purpose';
import type { Session } from '../../../src-shared/play/session';
import { EXACT, MARK_TEXTS, NEAR } from '../../model/text';
import type { Prompt } from '../../model/view';
import { buttonFor, digitRange, keyFor, type Controls } from '../control-names';

/** A line with nothing to click is just its words. */
type PromptLine = string | Prompt;

const submitTarget = (words: string): Prompt => [
  { text: `[ ${words} ]`, intent: { kind: 'fire' } },
];

const markTarget = (mark: Mark): Prompt[number] => ({
  text: ` ${MARK_TEXTS[mark]} `,
  intent: { kind: 'symbol', symbol: symbolOfMark(mark) },
});

function entryPrompts(
  controls: Controls,
  { game, draft }: Session,
  submitsWhenFull: boolean,
): PromptLine[] {
  const digits = digitRange(game.rules.symbols);
  const verb = purposeOf(game) === 'secret' ? 'set' : 'guess';
  switch (controls.device) {
    case 'keyboard': {
      const menu = `${keyFor(controls, 'menu')}: menu`;
      return submitsWhenFull
        ? [
            `Type ${digits}. The 4th digit plays.`,
            `${keyFor(controls, 'erase') || 'Erase'}: erase  ${menu}`,
          ]
        : [`Keys ${digits} or arrows set a row`, `${keyFor(controls, 'fire')}: ${verb}  ${menu}`];
    }
    case 'pad':
      return ['Pad ←→ slot, ↑↓ symbol', `${buttonFor(controls, 'fire')}: ${verb}  Hold it: menu`];
    case 'pointer':
      return [
        'Click symbols or number keys',
        submitsWhenFull && !isFull(draft)
          ? 'The last one makes the guess'
          : submitTarget(`Click here to ${verb}`),
      ];
  }
}

function markingPrompts(controls: Controls): PromptLine[] {
  switch (controls.device) {
    case 'keyboard':
      return [
        `1 adds ${EXACT}, 2 adds ${NEAR}, 0 erases`,
        `${keyFor(controls, 'fire')}: done  ${keyFor(controls, 'menu')}: menu`,
      ];
    case 'pad':
      return ['Pad ←→ place, ↑↓ mark', `${buttonFor(controls, 'fire')}: done  Hold it: menu`];
    case 'pointer':
      return [
        [
          { text: 'Click' },
          markTarget('exact'),
          { text: 'or' },
          markTarget('near'),
          { text: 'for each mark' },
        ],
        submitTarget('Click here when done'),
      ];
  }
}

function endPrompts(controls: Controls): string[] {
  switch (controls.device) {
    case 'keyboard':
      return ['P plays again', 'X exits'];
    case 'pad':
      return [`${buttonFor(controls, 'fire')}: choose`, 'Hold it: menu'];
    case 'pointer':
      return ['Click a choice'];
  }
}

function promptLines(hand: Hand, controls: Controls, submitsWhenFull: boolean): PromptLine[] {
  const { game } = hand.session;
  if (statusOf(game) !== 'playing') return endPrompts(controls);
  if (purposeOf(game) !== 'marks') return entryPrompts(controls, hand.session, submitsWhenFull);
  return hand.proposal ? markingPrompts(controls) : ['Thinking...'];
}

export function boardPrompts(hand: Hand, controls: Controls, submitsWhenFull: boolean): Prompt[] {
  return promptLines(hand, controls, submitsWhenFull).map((line) =>
    typeof line === 'string' ? [{ text: line }] : line,
  );
}
