// The printed card beside the tube.
import { guessCount, rowsOf, statusOf, triesOf, type Game } from '../../../src-shared/engine/game';
import { purposeOf } from '../../../src-shared/play/purpose';
import type { Device } from '../../model/intent';
import type { CardView } from '../../model/view';
import { controlFor, digitRange, targetName } from '../control-names';
import { plural } from '../words';
import type { BoardCommand } from './board-commands';
import type { Guide } from './board-guide';

type ControlList = CardView['controls'];

/** The card has room for this many. The last effects, which the board or Home also offers, are the ones to go. */
const MOST_CONTROLS = 8;

const DEVICE_NAMES: Record<Device, string> = {
  keyboard: 'Keyboard',
  pad: 'Gamepad',
  pointer: 'Mouse',
};

const SELECTING: Record<Device, ControlList[number]> = {
  keyboard: ['Arrows', 'Select'],
  pad: ['Directions', 'Select'],
  pointer: ['Screen', 'Click a choice'],
};

function rulesOf(game: Game): string {
  const code = `code of ${game.rules.pegs} symbols`;
  const tries = plural(triesOf(game), 'try', 'tries');
  switch (purposeOf(game)) {
    case 'strikes':
      return 'Strike from the notes all that the rows rule out. Their marks mean:';
    case 'watching':
      return `The machine seeks the ${code}. Each guess earns marks:`;
    case 'guess':
      if (game.run) return `Find the ${code}. Each guess drains the pool, and earns marks:`;
      if (game.exercise) return `Find the hidden ${code}. Each guess earns marks:`;
      return rowsOf(game).length > guessCount(game)
        ? `Only one ${code} fits the rows' marks. Find it in ${tries}.`
        : `Find the hidden ${code} in ${tries}. Each guess earns marks:`;
    case 'secret':
      return `Hide a ${code} for ${game.duel?.rival ? 'your rival' : 'a friend'}. Each guess will earn marks:`;
    case 'marks':
      return `Think of a ${code}. Give the machine's guesses their marks:`;
  }
}

function strikeControls(device: Device, hasDial: boolean, { rules }: Game): ControlList {
  if (device === 'pointer') return [['Notes', 'Click to strike']];
  if (device === 'keyboard')
    return [
      ['Arrows', 'Pick a cell'],
      [digitRange(rules.symbols), 'Strike a symbol'],
    ];
  return [
    ['Directions', 'Pick a cell'],
    ...(hasDial ? [['Right stick', 'Strike a symbol'] as const] : []),
  ];
}

/** The controls that work by direction or by symbol, and so are no one command. */
function steering({ controls: { device }, hasDial }: Guide, game: Game): ControlList {
  if (statusOf(game) !== 'playing') return [SELECTING[device]];
  if (purposeOf(game) === 'watching') return [];
  if (purposeOf(game) === 'strikes') return strikeControls(device, hasDial, game);
  const isMarking = purposeOf(game) === 'marks';
  const [slot, symbol] = isMarking ? ['Place', 'Mark'] : ['Slot', 'Symbol'];
  switch (device) {
    case 'keyboard':
      return [
        isMarking ? ['1, 2', 'Add a mark'] : [digitRange(game.rules.symbols), 'Type a symbol'],
        ['Arrows', `${slot}, ${symbol.toLowerCase()}`],
      ];
    case 'pad':
      return hasDial
        ? [
            ['Right stick', `Dial a ${symbol.toLowerCase()}`],
            ['D-pad', `${slot}, ${symbol.toLowerCase()}`],
          ]
        : [
            ['Left, right', slot],
            ['Up, down', symbol],
          ];
    case 'pointer':
      return [
        isMarking ? ['1, 2 keys', 'Add a mark'] : ['Keys', 'Click to type'],
        ['Slots', 'Click to step'],
      ];
  }
}

function nameOf(
  { controls, typingPlays, hasRow }: Guide,
  game: Game,
  command: BoardCommand,
  effect: string,
): string {
  if (command === 'fire' && typingPlays && controls.device !== 'pad') return '4th digit';
  const isOnRow =
    hasRow && statusOf(game) === 'playing' && (command === 'fire' || command === 'erase');
  return isOnRow && controls.device === 'pointer'
    ? targetName(effect)
    : controlFor(controls, command);
}

const commands = (guide: Guide, game: Game): ControlList =>
  [...guide.effects]
    .map(([command, effect]) => [nameOf(guide, game, command, effect), effect] as const)
    .filter(([name]) => name);

export function cardView(game: Game, guide: Guide): CardView {
  const { device } = guide.controls;
  return {
    rules: rulesOf(game),
    device: DEVICE_NAMES[device],
    controls: [...steering(guide, game), ...commands(guide, game)].slice(0, MOST_CONTROLS),
  };
}

/** For while a page lies over the board, whose own keys then do nothing. */
export function pageCardView(game: Game, { controls }: Guide): CardView {
  const { device } = controls;
  const onPages: ControlList = [
    SELECTING[device],
    [controlFor(controls, 'fire'), 'Choose'],
    [controlFor(controls, device === 'pad' ? 'erase' : 'menu'), 'Back'],
    [controlFor(controls, 'switch'), 'Other machine'],
  ];
  return {
    rules: rulesOf(game),
    device: DEVICE_NAMES[device],
    controls: onPages.filter(([name]) => name),
  };
}

const ANY_CONTROL: Record<Device, string> = {
  keyboard: 'Any key',
  pad: 'Any button',
  pointer: 'POWER',
};

export const offCardView = (game: Game, { controls: { device } }: Guide): CardView => ({
  rules: rulesOf(game),
  device: DEVICE_NAMES[device],
  controls: [[ANY_CONTROL[device], 'Switch on']],
});
