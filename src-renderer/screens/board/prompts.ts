// What to press on the board, in lines of at most 30 characters.
import { isPlaying, type Board } from '../../../src-shared/engine/board';
import type { Layout } from '../../../src-shared/layouts';
import type { ActiveGame } from '../../../src-shared/play/active-game';
import { isHiding, purposeOf } from '../../../src-shared/play/purpose';
import { EXACT, NEAR } from '../../../src-shared/signs';
import type { Prompt } from '../../model/board-view';
import type { Device } from '../../model/intent';
import { say } from '../../model/say';
import { buttonFor, controlFor, digitRange, keyTip, targetName, tipLine } from '../control-names';
import type { Focus } from '../game-view/focus';
import type { BoardCommand } from './board-commands';
import type { Guide } from './board-guide';
import { buttonPrompts, holdPrompts, notePrompts, strikePrompts } from './cursor-prompts';
import { capOf, capped, effectOf, FAR, hintLine, type PromptLine } from './key-prompts';

type PromptPart = Prompt[number];

function tip(guide: Guide, command: BoardCommand): string {
  const effect = effectOf(guide, command);
  return effect && keyTip(guide.controls, command, effect);
}

/** Where fire is held for Home, it is not named twice, for which a line may have no room. */
function withMenu(guide: Guide, command: BoardCommand): string {
  const { controls } = guide;
  const isHeld = controls.device === 'pad' && !buttonFor(controls, 'menu');
  const menu = isHeld
    ? `${say.prompts.original.holdIt}: ${effectOf(guide, 'menu')}`
    : tip(guide, 'menu');
  return tipLine([tip(guide, command), menu]);
}

const target = ({ effects }: Guide, command: 'fire' | 'erase'): PromptPart => ({
  text: targetName(effects.get(command) ?? ''),
  intent: { kind: command },
});

const rowTargets = (guide: Guide): Prompt => [
  // First, so that it stays under the pointer when what follows it changes.
  target(guide, 'erase'),
  { text: '  ' },
  guide.typingPlays ? { text: say.prompts.original.lastOnePlays } : target(guide, 'fire'),
];

function entryPrompts(guide: Guide, { rules }: Board): PromptLine[] {
  const digits = digitRange(rules.symbols);
  switch (guide.controls.device) {
    case 'keyboard':
      return guide.typingPlays
        ? [say.prompts.original.typeToGuess({ digits }), withMenu(guide, 'erase')]
        : [say.prompts.original.typeOrSteer({ digits }), withMenu(guide, 'fire')];
    case 'pad':
      return [say.prompts.original.steer, withMenu(guide, 'fire')];
    case 'pointer':
      return [say.prompts.original.click, rowTargets(guide)];
  }
}

/** The first is the wheel's own. */
const dialPrompts = (guide: Guide): PromptLine[] => [
  capped(say.prompts.rightStick, say.prompts.does.dial),
  capOf(guide, 'fire'),
  capOf(guide, 'menu'),
];

function markingPrompts(guide: Guide): PromptLine[] {
  const ending = [capOf(guide, 'fire'), capOf(guide, 'menu')];
  switch (guide.controls.device) {
    case 'keyboard':
      return [
        capped('1', say.prompts.does.add({ mark: EXACT })),
        capped('2', say.prompts.does.add({ mark: NEAR })),
        ...ending,
      ];
    case 'pad':
      return guide.hasDial
        ? dialPrompts(guide)
        : [capped('←→', say.prompts.does.place), capped('↑↓', say.prompts.does.mark), ...ending];
    case 'pointer':
      return [say.prompts.mouse.marks, capOf(guide, 'menu')];
  }
}

/** The originals' two keys, or where the player has no such keys, what works the choices. */
function endPrompts(guide: Guide, layout: Layout): PromptLine[] {
  const { controls } = guide;
  if (controls.device === 'pointer') return [say.prompts.mouse.choice];
  if (layout === 'large')
    return (['again', 'exit', 'fire', 'menu'] as const)
      .map((command) => capOf(guide, command))
      .filter(Boolean)
      .slice(0, 2);
  const again = controlFor(controls, 'again');
  const exit = controlFor(controls, 'exit');
  const keys = guide.playsAgain
    ? [
        again && say.prompts.original.again({ key: again }),
        exit && say.prompts.original.exit({ key: exit }),
      ]
    : [tip(guide, 'again'), tip(guide, 'exit')];
  return [...keys, tip(guide, 'fire'), tip(guide, 'menu')].filter(Boolean).slice(0, 2);
}

/** The Large layout has buttons for the mouse, and a wheel that explains the dial. */
function largeEntryPrompts(guide: Guide, { rules }: Board): PromptLine[] {
  const [fire, menu] = [capOf(guide, 'fire'), capOf(guide, 'menu')];
  switch (guide.controls.device) {
    case 'keyboard':
      return [
        capped(digitRange(rules.symbols), say.prompts.does.type),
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
        : [
            capped('←→', say.prompts.does.slot),
            capped('↑↓', say.prompts.does.symbol),
            fire,
            capped(FAR.right, say.prompts.does.toButtons),
            menu,
          ];
    case 'pointer':
      return [say.prompts.mouse.row, menu, hintLine(guide)];
  }
}

/** Nothing shows, so the player has to keep count. */
function secretPrompts(guide: Guide, { rules }: Board): PromptLine[] {
  const { device } = guide.controls;
  const counting = capped('↑', say.prompts.does.counts);
  const ways: Record<Device, PromptLine[]> = {
    keyboard: [capped(digitRange(rules.symbols), say.prompts.does.type), counting],
    pad: [
      ...(guide.hasDial ? [capped(say.prompts.rightStick, say.prompts.does.dial)] : []),
      counting,
    ],
    pointer: [say.prompts.mouse.secret],
  };
  const setting = device === 'pointer' ? [] : [capOf(guide, 'fire'), capOf(guide, 'menu')];
  return [...ways[device], ...setting, hintLine(guide), say.prompts.staysHidden];
}

function promptLines(active: ActiveGame, guide: Guide, layout: Layout, focus: Focus): PromptLine[] {
  const { board } = active.saved.game;
  if (!isPlaying(board)) return endPrompts(guide, layout);
  if (active.hintsAsked > 0) return [say.common.thinking];
  if (focus.kind === 'notes')
    return (guide.hasRow ? notePrompts : strikePrompts)(guide, active.saved, focus.place);
  if (focus.kind === 'holds') return holdPrompts(guide, active.saved, focus.slot);
  if (focus.kind === 'button') return buttonPrompts(guide, active, focus.button);
  if (purposeOf(board) === 'marks')
    return active.proposal
      ? [...markingPrompts(guide), capOf(guide, 'aids')]
      : [say.common.thinking];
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
