// What can be wrong with a picture of the Large board or of a page.
import type { MachineId } from '../../src-shared/machine-ids';
import { range } from '../../src-shared/numbers';
import { colourOf } from '../machines/atari/colours';
import type { Picture } from '../machines/display/picture';
import type { Sheet } from '../machines/large/sheet';
import { rgbOf } from '../machines/spectrum/display';
import { Framebuffer, type Rect } from '../model/framebuffer';
import type { View } from '../model/view';
import { Colours } from './colours';
import { faintWords } from './legibility';

/** Words keep this far from the border, in the machine's pixels. */
const MARGIN = 3;

const overlaps = (a: Rect, b: Rect) =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

export function pixelsOf(picture: Picture): Colours {
  const pixels = new Framebuffer(picture.raster);
  picture.drawOn(pixels);
  return new Colours(pixels);
}

const spectrumColours = (bright: boolean) => range(8).map((colour) => rgbOf(colour, bright));
const [DULL, BRIGHT] = [spectrumColours(false), spectrumColours(true)];
const SPECTRUM_CELLS = range(24).flatMap((row) =>
  range(32).map((column) => [column, row] as const),
);
/** The shades of each hue. At the ends of the scale two hues can share one. */
const ATARI_HUES = range(16).map((hue) => range(8).map((half) => colourOf(hue, 2 * half)));
const ATARI_COLOURS = new Set(ATARI_HUES.flat());

const COLOUR_FAULTS: Record<MachineId, (pixels: Colours, sheet: Sheet) => string[]> = {
  /** An ink and a paper to a cell, both bright or neither. The border is never bright. */
  spectrum(pixels) {
    const clashes = SPECTRUM_CELLS.filter(([column, row]) => {
      const colours = pixels.within(column * 8, row * 8, 8, 8);
      return (
        colours.length > 2 ||
        ![DULL, BRIGHT].some((set) => colours.every((colour) => set.includes(colour)))
      );
    });
    const border = pixels.within(-1, -9, 1, 210).filter((colour) => !DULL.includes(colour));
    return [
      ...clashes.map((cell) => `colour clash in cell ${cell}`),
      ...border.map(() => 'bright border'),
    ];
  },
  /** Its own palette, and one hue to a piece, whose lower half may bear a cross. */
  atari(pixels, { figures, skin }) {
    const strangers = pixels
      .within(-1, -9, 321, 210)
      .filter((colour) => !ATARI_COLOURS.has(colour));
    function hasOneHue({ x, y, width, height }: Rect): boolean {
      const colours = pixels.within(x, y, width, height / 2);
      return ATARI_HUES.some((shades) =>
        colours.every((colour) => colour === skin.ground || shades.includes(colour)),
      );
    }
    const mixed = figures.filter((figure) => figure.kind === 'piece' && !hasOneHue(figure));
    return [
      ...strangers.map((colour) => `colour ${colour.toString(16)}`),
      ...mixed.map(({ name }) => `piece ${name} has two hues`),
    ];
  },
};

function overlapsAmong(figures: Sheet['figures']): string[] {
  const faults: string[] = [];
  for (const figure of figures) {
    for (const other of figures) {
      if (other === figure) break;
      if (overlaps(figure, other))
        faults.push(`${figure.kind} "${figure.name}" overlaps ${other.kind} "${other.name}"`);
    }
  }
  return faults;
}

export function layoutFaults({ figures, leftOut, raster: { paper } }: Sheet): string[] {
  const isOutside = ({ x, y, width, height, kind }: Sheet['figures'][number]) =>
    Math.min(x, y, paper.width - x - width, paper.height - y - height) <
    (kind === 'words' ? MARGIN : 0);
  return [
    ...leftOut.map((words) => `no room for "${words}"`),
    ...figures.filter(isOutside).map(({ name }) => `"${name}" touches the border`),
    ...overlapsAmong(figures),
  ];
}

export function pictureFaults(machine: MachineId, sheet: Sheet): string[] {
  const pixels = pixelsOf(sheet);
  return [
    ...layoutFaults(sheet),
    ...COLOUR_FAULTS[machine](pixels, sheet),
    ...faintWords(sheet, pixels),
  ];
}

/** A page must show the item that is selected, so that it can be read and clicked. */
export function selectionFaults(view: View, { hotspots }: Picture): string[] {
  if (view.kind !== 'page') return [];
  const { items, selected } = view;
  const isShown = hotspots.some(
    ({ intent, y }) => intent.kind === 'choose' && intent.index === selected && y >= 0,
  );
  return items.length > 0 && !isShown ? ['the selected item is not shown'] : [];
}
