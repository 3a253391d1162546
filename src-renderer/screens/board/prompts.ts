// What to press on the board, in lines of at most 30 characters.
import { isPlaying, type Board } from '../../../src-shared/engine/board';
import type { Layout } from '../../../src-shared/layouts';
import type { ActiveGame } from '../../../src-shared/play/active-game';
import { isHiding, purposeOf } from '../../../src-shared/play/purpose';
import { EXACT, NEAR } from '../../../src-shared/signs';
import type { Prompt } from '../../model/board-view';
import type { Device } from '../../model/intent';
import { controlFor, digitRange, keyTip, targetName, tipLine } from '../control-names';
import type { Focus } from '../game-view/focus';
import type { BoardCommand } from './board-commands';
import type { Guide } from './board-guide';
import { buttonPrompts, holdPrompts, notePrompts, strikePrompts } from './cursor-prompts';
import { capOf, capped, hintLine, type PromptLine } from './key-prompts';

type PromptPart = Prompt[number];

function tip({ controls, effects }: Guide, command: BoardCommand): string {
  const effect = effects.get(command);
  return effect ? keyTip(controls, command, effect.toLowerCase()) : '';
}

const withMenu = (guide: Guide, command: BoardCommand): string =>
  tipLine([tip(guide, command), tip(guide, 'menu')]);

const target = ({ effects }: Guide, command: 'fire' | 'erase'): PromptPart => ({
  text: targetName(effects.get(command) ?? ''),
  intent: { kind: command },
});

const rowTargets = (guide: Guide): Prompt => [
  // First, so that it stays under the pointer when what follows it changes.
  target(guide, 'erase'),
  { text: '  ' },
  guide.typingPlays ? { text: 'The last one plays' } : target(guide, 'fire'),
];

function entryPrompts(guide: Guide, { rules }: Board): PromptLine[] {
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

/** The first is the wheel's own. */
const dialPrompts = (guide: Guide): PromptLine[] => [
  capped('R stick', 'flick'),
  capOf(guide, 'fire'),
  capOf(guide, 'menu'),
];

function markingPrompts(guide: Guide): PromptLine[] {
  const ending = [capOf(guide, 'fire'), capOf(guide, 'menu')];
  switch (guide.controls.device) {
    case 'keyboard':
      return [capped('1', `add ${EXACT}`), capped('2', `add ${NEAR}`), ...ending];
    case 'pad':
      return guide.hasDial
        ? dialPrompts(guide)
        : [capped('←→', 'place'), capped('↑↓', 'mark'), ...ending];
    case 'pointer':
      return ['Click marks, then Done', capOf(guide, 'menu')];
  }
}

/** The originals' two keys, or where the player has no such keys, what works the choices. */
function endPrompts(guide: Guide, layout: Layout): PromptLine[] {
  const { controls } = guide;
  if (controls.device === 'pointer') return ['Click a choice'];
  if (layout === 'large')
    return (['again', 'exit', 'fire', 'menu'] as const)
      .map((command) => capOf(guide, command))
      .filter(Boolean)
      .slice(0, 2);
  const again = controlFor(controls, 'again');
  const exit = controlFor(controls, 'exit');
  const keys = guide.playsAgain
    ? [again && `${again} plays again`, exit && `${exit} exits`]
    : [tip(guide, 'again'), tip(guide, 'exit')];
  return [...keys, tip(guide, 'fire'), tip(guide, 'menu')].filter(Boolean).slice(0, 2);
}

/** The Large layout has buttons for the mouse, and a wheel that explains the dial. */
function largeEntryPrompts(guide: Guide, { rules }: Board): PromptLine[] {
  const [fire, menu] = [capOf(guide, 'fire'), capOf(guide, 'menu')];
  switch (guide.controls.device) {
    case 'keyboard':
      return [
        capped(digitRange(rules.symbols), 'type'),
        guide.typingPlays ? capOf(guide, 'erase') : fire,
        capOf(guide, 'notes'),
        capOf(guide, 'flag'),
        hintLine(guide),
        capOf(guide, 'aids'),
        menu,
      ];
    case 'pad':
      return guide.hasDial
        ? [...dialPrompts(guide), hintLine(guide)]
        : [capped('←→', 'slot'), capped('↑↓', 'symbol'), fire, capped('Far →', 'tools'), menu];
    case 'pointer':
      return ['Click slots or symbols', menu, hintLine(guide)];
  }
}

/** Nothing shows, so the player has to keep count. */
function secretPrompts(guide: Guide, { rules }: Board): PromptLine[] {
  const { device } = guide.controls;
  const counting = 'counts 1, 2, 3...';
  const ways: Record<Device, PromptLine[]> = {
    keyboard: [capped(digitRange(rules.symbols), 'type'), capped('↑', counting)],
    pad: [...(guide.hasDial ? [capped('R stick', 'flick')] : []), capped('↑', counting)],
    pointer: ['Click a slot.', `Each click ${counting}`],
  };
  const setting = device === 'pointer' ? [] : [capOf(guide, 'fire'), capOf(guide, 'menu')];
  return [...ways[device], ...setting, hintLine(guide), 'It stays hidden.'];
}

function promptLines(active: ActiveGame, guide: Guide, layout: Layout, focus: Focus): PromptLine[] {
  const { board } = active.saved.game;
  if (!isPlaying(board)) return endPrompts(guide, layout);
  if (active.hintsAsked > 0) return ['Thinking...'];
  if (focus.kind === 'notes')
    return (guide.hasRow ? notePrompts : strikePrompts)(guide, active.saved, focus.place);
  if (focus.kind === 'holds') return holdPrompts(guide, active.saved, focus.slot);
  if (focus.kind === 'button') return buttonPrompts(guide, active, focus.button);
  if (purposeOf(board) === 'marks')
    return active.proposal ? [...markingPrompts(guide), capOf(guide, 'aids')] : ['Thinking...'];
  if (purposeOf(board) === 'watching') return [capOf(guide, 'menu')];
  if (isHiding(board)) return secretPrompts(guide, board);
  return (layout === 'large' ? largeEntryPrompts : entryPrompts)(guide, board);
}

export function boardPrompts(
  active: ActiveGame,
  guide: Guide,
  layout: Layout,
  focus: Focus,
): Prompt[] {
  return promptLines(active, guide, layout, focus)
    .filter(Boolean)
    .map((line) => (typeof line === 'string' ? [{ text: line }] : line));
}
