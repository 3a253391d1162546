// The printed card, while the board is on the tube.
import { showsNear } from '../../../src-shared/engine/locks';
import { lockRules } from '../../model/lock-words';
import { isPlaying, type Board } from '../../../src-shared/engine/board';
import type { Game } from '../../../src-shared/games/game';
import { purposeOf } from '../../../src-shared/play/purpose';
import type { Device } from '../../model/intent';
import type { CardView, ControlList } from '../../model/view';
import type { Needs } from '../context';
import { controlFor, digitRange, targetName } from '../control-names';
import { selecting } from '../page/page-controls';
import type { BoardCommand } from './board-commands';
import type { Guide } from './board-guide';

/** The card has room for this many. The last effects, which the board or Home also offers, are the ones to go. */
const MOST_CONTROLS = 8;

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
  if (!isPlaying(board)) return [selecting(device)];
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
    .filter(([command]) => command !== 'hint' || guide.hintEffect)
    .map(([command, effect]) => [nameOf(guide, board, command, effect), effect] as const)
    .filter(([name]) => name);

/** The keys that would set and play the row work the notes. */
function notesControls(guide: Guide, board: Board): ControlList {
  const { controls, hasDial } = guide;
  const effects = new Map(guide.effects).set('fire', 'Step a note').set('notes', 'Back to the row');
  effects.delete('erase');
  return [
    ...strikeControls(controls.device, hasDial, board),
    ...commands({ ...guide, effects, typingPlays: false, hasRow: false }, board),
  ];
}

export function boardCard(
  context: Needs<'present'>,
  game: Game,
  guide: Guide,
  isInNotes = false,
): Omit<CardView, 'device'> {
  const { rules } = game.board;
  // A lock's rule takes about two lines of the card.
  const room = MOST_CONTROLS - 2 * rules.locks.length;
  const controls =
    isInNotes && guide.hasRow
      ? notesControls(guide, game.board)
      : [...steering(guide, game.board), ...commands(guide, game.board)];
  return {
    heading: 'The game',
    rules: context.present(game).rules(),
    marks: showsNear(rules) ? ['exact', 'near'] : ['exact'],
    lock: lockRules(rules.locks),
    controls: controls.slice(0, room),
  };
}
