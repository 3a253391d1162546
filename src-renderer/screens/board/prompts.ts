// What to press on the board: at most two lines of 30 characters.
import { statusOf, type Game } from '../../../src-shared/engine/game';
import type { Hand } from '../../../src-shared/play/hand';
import { purposeOf, symbolOfMark, type Mark } from '../../../src-shared/play/purpose';
import { EXACT, MARK_TEXTS, NEAR } from '../../model/text';
import type { Prompt } from '../../model/view';
import { controlFor, digitRange, hintFor, hintLine, targetName } from '../control-names';
import { PLAY_AGAIN } from '../starting/enter-game';
import type { BoardCommand } from './board-commands';
import type { Guide } from './board-guide';

/** A line with nothing to click is just its words. */
type PromptLine = string | Prompt;
type Target = Prompt[number];

function hint({ controls, effects }: Guide, command: BoardCommand): string {
  const effect = effects.get(command);
  return effect ? hintFor(controls, command, effect.toLowerCase()) : '';
}

const withMenu = (guide: Guide, command: BoardCommand): string =>
  hintLine([hint(guide, command), hint(guide, 'menu')]);

const target = ({ effects }: Guide, command: 'fire' | 'erase'): Target => ({
  text: targetName(effects.get(command) ?? ''),
  intent: { kind: command },
});

const rowTargets = (guide: Guide): Prompt => [
  // First, so that it stays under the pointer when what follows it changes.
  target(guide, 'erase'),
  { text: '  ' },
  guide.typingPlays ? { text: 'The last one plays' } : target(guide, 'fire'),
];

const markTarget = (mark: Mark): Target => ({
  text: ` ${MARK_TEXTS[mark]} `,
  intent: { kind: 'symbol', symbol: symbolOfMark(mark) },
});

function entryPrompts(guide: Guide, { rules }: Game): PromptLine[] {
  const digits = digitRange(rules.symbols);
  switch (guide.controls.device) {
    case 'keyboard':
      return guide.typingPlays
        ? [`Type ${digits}. The 4th digit plays.`, withMenu(guide, 'erase')]
        : [`Keys ${digits} or arrows set a row`, withMenu(guide, 'fire')];
    case 'pad':
      return ['Pad ←→ slot, ↑↓ symbol', withMenu(guide, 'fire')];
    case 'pointer':
      return ['Click symbols or number keys', rowTargets(guide)];
  }
}

function markingPrompts(guide: Guide): PromptLine[] {
  switch (guide.controls.device) {
    case 'keyboard':
      return [`1 adds ${EXACT}, 2 adds ${NEAR}, 0 erases`, withMenu(guide, 'fire')];
    case 'pad':
      return ['Pad ←→ place, ↑↓ mark', withMenu(guide, 'fire')];
    case 'pointer':
      return [
        [
          { text: 'Click' },
          markTarget('exact'),
          { text: 'or' },
          markTarget('near'),
          { text: 'for each mark' },
        ],
        rowTargets(guide),
      ];
  }
}

/** The originals' two keys, or where the player has no such keys, what works the choices. */
function endPrompts(guide: Guide): string[] {
  const { controls, effects } = guide;
  if (controls.device === 'pointer') return ['Click a choice'];
  const [again, exit] = [controlFor(controls, 'again'), controlFor(controls, 'exit')];
  const next = effects.get('again');
  return [
    again && (next === PLAY_AGAIN ? `${again} plays again` : `${again}: ${next ?? ''}`),
    exit && `${exit} exits`,
    hint(guide, 'fire'),
    hint(guide, 'menu'),
  ]
    .filter(Boolean)
    .slice(0, 2);
}

function promptLines(hand: Hand, guide: Guide): PromptLine[] {
  const { game } = hand.session;
  if (statusOf(game) !== 'playing') return endPrompts(guide);
  if (purposeOf(game) !== 'marks') return entryPrompts(guide, game);
  return hand.proposal ? markingPrompts(guide) : ['Thinking...'];
}

export function boardPrompts(hand: Hand, guide: Guide): Prompt[] {
  return promptLines(hand, guide).map((line) =>
    typeof line === 'string' ? [{ text: line }] : line,
  );
}
