// Where codes are compared as numbers, a piece that is no digit bears one in its corner.
import { digitOf } from '../../../src-shared/engine/code';
import { showsOrder } from '../../../src-shared/engine/locks';
import type { BoardView } from '../../model/board-view';
import type { PageView } from '../../model/view';
import { CELL_HEIGHT } from './area';
import type { Art } from './art';
import { kept } from './kept';
import type { Skin } from './skin';
import { centredIn, hasInk, solid, spriteOf, type Sprite } from './sprite';

const BADGE = { width: 8, height: CELL_HEIGHT };

export const comparesCodes = (view: BoardView | PageView): boolean =>
  view.kind === 'board'
    ? showsOrder(view.rules)
    : (!!view.example && comparesCodes(view.example)) ||
      view.blocks.some((block) => block.kind === 'lock' && block.showsOrder);

export function withDigits(skin: Skin): Skin {
  const block = { width: 2 * skin.cellWidth, height: 2 * CELL_HEIGHT };
  const inCorner = (sprite: Sprite): Sprite =>
    spriteOf(block, (x, y) =>
      hasInk(sprite, x - block.width + BADGE.width, y - block.height + BADGE.height),
    );

  function piece(symbol: number, isInverse: boolean): Art {
    const [art, digit] = [skin.piece(symbol, isInverse), digitOf(symbol)];
    if (skin.characters[symbol - 1] === digit) return art;
    return [
      ...art,
      { sprite: inCorner(solid(BADGE)), paint: [skin.ground] },
      { sprite: inCorner(centredIn(BADGE, skin.letters('small')(digit))), paint: skin.inks.bright },
    ];
  }
  return { ...skin, piece: kept(piece) };
}
