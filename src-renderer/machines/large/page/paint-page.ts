// Any page, laid out once for every machine.
import type { Prize } from '../../../model/cue';
import { textOn, type Block, type PageView } from '../../../model/view';
import type { Moment } from '../../display/moment';
import { lineAt } from '../area';
import { paintKitPage } from '../heist/kit-page';
import { paintHeist } from '../heist/paint-heist';
import { POSTER_CELLS } from '../poster/canvas';
import { paintPoster } from '../poster/paint-poster';
import { paintExhibit } from '../records/paint-exhibit';
import { Sheet } from '../sheet';
import type { Skin } from '../skin';
import { paintBesideBoard } from './beside-board';
import { paintUsualPage } from './body';
import { COLUMNS } from './frame';
import { paintHome } from './home';
import { paintTiles } from './tiles';

/** The picture, and under it the title and a line of words. */
function paintPosterPage(sheet: Sheet, view: PageView, prize: Prize, moment: Moment): void {
  const caption = sheet.cells(1, POSTER_CELLS.rows, COLUMNS - 2, 3);
  sheet.border = () => sheet.skin.ground;
  paintPoster(sheet, prize, 0, moment.calm ? null : moment.sinceMove);
  sheet.writeCentred(view.title.toUpperCase(), caption, 'heading', 'tall');
  sheet.writeCentred(textOn(view), lineAt(caption, caption.height), 'accent');
  paintTiles(sheet, view, sheet.cells(1, 0, COLUMNS - 2, POSTER_CELLS.rows + 7));
}

const EXAMPLE_ROW_MS = 550;

/** An example plays its rows one by one, and then stays. */
function atMoment(block: Block, { calm, sinceMove }: Moment): Block {
  if (block.kind !== 'lock' || calm) return block;
  return { ...block, frame: 1 + sinceMove.steps(0, EXAMPLE_ROW_MS, block.frames.length - 2) };
}

export function paintPage(skin: Skin, view: PageView, moment: Moment): Sheet {
  const sheet = new Sheet(skin, view.theme);
  if (view.example && view.isKit) paintKitPage(sheet, view, view.example, moment);
  else if (view.example) paintBesideBoard(sheet, view, view.example, moment);
  else if (view.heist) paintHeist(sheet, view, view.heist, moment);
  else if (view.exhibit) paintExhibit(sheet, view, view.exhibit);
  else if (view.poster) paintPosterPage(sheet, view, view.poster.prize, moment);
  else if (view.isHome) paintHome(sheet, view);
  else
    paintUsualPage(sheet, { ...view, blocks: view.blocks.map((block) => atMoment(block, moment)) });
  return sheet;
}
