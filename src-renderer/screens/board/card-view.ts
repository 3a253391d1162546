// The printed card, while the board is on the tube.
import { showsNear } from '../../../src-shared/engine/locks';
import { lockRules } from '../../model/lock-words';
import { isPlaying, type Board } from '../../../src-shared/engine/board';
import type { Game } from '../../../src-shared/games/game';
import { purposeOf } from '../../../src-shared/play/purpose';
import type { Device } from '../../model/intent';
import { say } from '../../model/say';
import type { CardView, ControlList } from '../../model/view';
import type { Needs } from '../context';
import { controlFor, digitRange, targetName } from '../control-names';
import { selecting } from '../page/page-controls';
import type { BoardCommand } from './board-commands';
import type { Guide } from './board-guide';

/** The card has room for this many. The last effects, which the board or Home also offers, are the ones to go. */
const MOST_CONTROLS = 8;

function strikeControls(device: Device, hasDial: boolean, { rules }: Board): ControlList {
  if (device === 'pointer') return [[say.card.presses.notes, say.card.effects.clickToStrike]];
  if (device === 'keyboard')
    return [
      [say.pages.presses.arrows, say.card.effects.selectCell],
      [digitRange(rules.symbols), say.card.effects.strikeSymbol],
    ];
  return [
    [say.card.presses.directions, say.card.effects.selectCell],
    ...(hasDial ? [[say.card.presses.rightStick, say.card.effects.strikeSymbol] as const] : []),
  ];
}

/** The controls that work by direction or by symbol, and so are no one command. */
function steering({ controls: { device }, hasDial }: Guide, board: Board): ControlList {
  if (!isPlaying(board)) return [selecting(device)];
  if (purposeOf(board) === 'watching') return [];
  if (purposeOf(board) === 'strikes') return strikeControls(device, hasDial, board);
  const isMarking = purposeOf(board) === 'marks';
  const { across, upright, both, dial } = say.card.steering[isMarking ? 'marks' : 'symbols'];
  switch (device) {
    case 'keyboard':
      return [
        isMarking
          ? ['1, 2', say.card.effects.addMark]
          : [digitRange(board.rules.symbols), say.card.effects.typeSymbol],
        [say.pages.presses.arrows, both],
      ];
    case 'pad':
      return hasDial
        ? [
            [say.card.presses.rightStick, dial],
            [say.pages.presses.dPad, both],
          ]
        : [
            [say.pages.presses.leftAndRight, across],
            [say.pages.presses.upAndDown, upright],
          ];
    case 'pointer':
      return [
        isMarking
          ? [say.card.presses.drawnMarkKeys, say.card.effects.addMark]
          : [say.card.presses.drawnKeys, say.card.effects.clickToType],
        [say.card.presses.slots, say.card.effects.clickToChange],
      ];
  }
}

function nameOf(
  { controls, hasRow }: Guide,
  board: Board,
  command: BoardCommand,
  effect: string,
): string {
  const isOnRow = hasRow && isPlaying(board) && (command === 'fire' || command === 'erase');
  return isOnRow && controls.device === 'pointer'
    ? targetName(effect)
    : controlFor(controls, command);
}

const commands = (guide: Guide, board: Board): ControlList =>
  [...guide.effects]
    .filter(([command]) => command !== 'hint' || guide.hintEffect)
    .map(([command, effect]): ControlList[number] =>
      command === 'fire' && guide.typingPlays && guide.controls.device !== 'pad'
        ? [say.card.presses.lastDigit, say.card.effects.playsRow]
        : [nameOf(guide, board, command, effect), effect],
    )
    .filter(([name]) => name);

/** The keys that would set and play the row work the notes. */
function notesControls(guide: Guide, board: Board): ControlList {
  const { controls, hasDial } = guide;
  const effects = new Map(guide.effects)
    .set('fire', say.card.effects.stepNote)
    .set('notes', say.card.effects.backToRow);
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
    heading: say.card.about.game.heading,
    rules: context.present(game).rules(),
    marks: showsNear(rules) ? ['exact', 'near'] : ['exact'],
    lock: lockRules(rules.locks),
    controls: controls.slice(0, room),
  };
}
