// The printed card beside the tube.
import { showsNear } from '../../../src-shared/engine/locks';
import { lockRules } from '../../model/lock-words';
import { isPlaying, type Board } from '../../../src-shared/engine/board';
import type { Game } from '../../../src-shared/games/game';
import { purposeOf } from '../../../src-shared/play/purpose';
import type { Device } from '../../model/intent';
import type { CardView } from '../../model/view';
import type { Needs } from '../context';
import { controlFor, digitRange, targetName } from '../control-names';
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

function strikeControls(device: Device, hasDial: boolean, { rules }: Board): ControlList {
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
function steering({ controls: { device }, hasDial }: Guide, board: Board): ControlList {
  if (!isPlaying(board)) return [SELECTING[device]];
  if (purposeOf(board) === 'watching') return [];
  if (purposeOf(board) === 'strikes') return strikeControls(device, hasDial, board);
  const isMarking = purposeOf(board) === 'marks';
  const [slot, symbol] = isMarking ? ['Place', 'Mark'] : ['Slot', 'Symbol'];
  switch (device) {
    case 'keyboard':
      return [
        isMarking ? ['1, 2', 'Add a mark'] : [digitRange(board.rules.symbols), 'Type a symbol'],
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
  board: Board,
  command: BoardCommand,
  effect: string,
): string {
  if (command === 'fire' && typingPlays && controls.device !== 'pad') return '4th digit';
  const isOnRow = hasRow && isPlaying(board) && (command === 'fire' || command === 'erase');
  return isOnRow && controls.device === 'pointer'
    ? targetName(effect)
    : controlFor(controls, command);
}

const commands = (guide: Guide, board: Board): ControlList =>
  [...guide.effects]
    .map(([command, effect]) => [nameOf(guide, board, command, effect), effect] as const)
    .filter(([name]) => name);

const ANY_CONTROL: Record<Device, string> = {
  keyboard: 'Any key',
  pad: 'Any button',
  pointer: 'POWER',
};

/** While a page lies over the board, the board's own keys do nothing. */
function pageControls({ controls }: Guide): ControlList {
  const { device } = controls;
  const onPages: ControlList = [
    SELECTING[device],
    [controlFor(controls, 'fire'), 'Choose'],
    [controlFor(controls, device === 'pad' ? 'erase' : 'menu'), 'Back'],
    [controlFor(controls, 'switch'), 'Other machine'],
  ];
  return onPages.filter(([name]) => name);
}

export function cardView(
  context: Needs<'present'>,
  game: Game,
  guide: Guide,
  showing: 'board' | 'page' | 'off',
): CardView {
  const { device } = guide.controls;
  const { rules } = game.board;
  // A lock's rule takes about two lines of the card.
  const room = MOST_CONTROLS - 2 * rules.locks.length;
  const controls: Record<typeof showing, () => ControlList> = {
    board: () => [...steering(guide, game.board), ...commands(guide, game.board)].slice(0, room),
    page: () => pageControls(guide),
    off: () => [[ANY_CONTROL[device], 'Switch on']],
  };
  return {
    rules: context.present(game).rules(),
    hasNearMarks: showsNear(rules),
    lock: lockRules(rules.locks),
    device: DEVICE_NAMES[device],
    controls: controls[showing](),
  };
}
