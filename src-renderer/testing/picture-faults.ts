// What can be wrong with a picture of the Large board or of a page.
import type { MachineId } from '../../src-shared/machine-ids';
import { range } from '../../src-shared/numbers';
import { colourOf } from '../machines/atari/colours';
import type { Picture } from '../machines/display/picture';
import type { Sheet } from '../machines/large/sheet';
import { rgbOf } from '../machines/spectrum/display';
import { Framebuffer, type Rect, type Rgb } from '../model/framebuffer';
import type { View } from '../model/view';
import { faintWords, type ColourAt } from './legibility';

/** Words keep this far from the border, in the machine's pixels. */
const MARGIN = 3;

const overlaps = (a: Rect, b: Rect) =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

export function pixelsOf(picture: Picture): ColourAt {
  const pixels = new Framebuffer(picture.raster);
  picture.drawOn(pixels);
  const { bytes, raster } = pixels;
  return (x, y) => {
    const at = 4 * ((raster.paper.y + y) * raster.width + raster.paper.x + x);
    return ((bytes[at] ?? 0) << 16) | ((bytes[at + 1] ?? 0) << 8) | (bytes[at + 2] ?? 0);
  };
}

function coloursIn(
  colourAt: ColourAt,
  left: number,
  top: number,
  width: number,
  height: number,
): Rgb[] {
  const colours = new Set<Rgb>();
  for (let y = top; y < top + height; y++) {
    for (let x = left; x < left + width; x++) colours.add(colourAt(x, y));
  }
  return [...colours];
}

const spectrumColours = (bright: boolean) => range(8).map((colour) => rgbOf(colour, bright));
const [DULL, BRIGHT] = [spectrumColours(false), spectrumColours(true)];
/** The shades of each hue. At the ends of the scale two hues can share one. */
const ATARI_HUES = range(16).map((hue) => range(8).map((half) => colourOf(hue, 2 * half)));
const ATARI_COLOURS = new Set(ATARI_HUES.flat());

const COLOUR_FAULTS: Record<MachineId, (colourAt: ColourAt, sheet: Sheet) => string[]> = {
  /** An ink and a paper to a cell, both bright or neither. The border is never bright. */
  spectrum(colourAt) {
    const cells = range(24).flatMap((row) => range(32).map((column) => [column, row] as const));
    const clashes = cells.filter(([column, row]) => {
      const colours = coloursIn(colourAt, column * 8, row * 8, 8, 8);
      return (
        colours.length > 2 ||
        ![DULL, BRIGHT].some((set) => colours.every((colour) => set.includes(colour)))
      );
    });
    const border = coloursIn(colourAt, -1, -9, 1, 210).filter((colour) => !DULL.includes(colour));
    return [
      ...clashes.map((cell) => `colour clash in cell ${cell}`),
      ...border.map(() => 'bright border'),
    ];
  },
  /** Its own palette, and one hue to a piece, whose lower half may bear a cross. */
  atari(colourAt, { figures, skin }) {
    const strangers = coloursIn(colourAt, -1, -9, 321, 210).filter(
      (colour) => !ATARI_COLOURS.has(colour),
    );
    function hasOneHue({ x, y, width, height }: Rect): boolean {
      const colours = coloursIn(colourAt, x, y, width, height / 2);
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

export function layoutFaults({ figures, leftOut, raster: { paper } }: Sheet): string[] {
  const isOutside = ({ x, y, width, height, kind }: Sheet['figures'][number]) =>
    Math.min(x, y, paper.width - x - width, paper.height - y - height) <
    (kind === 'words' ? MARGIN : 0);
  return [
    ...leftOut.map((words) => `no room for "${words}"`),
    ...figures.filter(isOutside).map(({ name }) => `"${name}" touches the border`),
    ...figures.flatMap((figure, index) =>
      figures
        .slice(0, index)
        .filter((other) => overlaps(figure, other))
        .map((other) => `${figure.kind} "${figure.name}" overlaps ${other.kind} "${other.name}"`),
    ),
  ];
}

export function pictureFaults(machine: MachineId, sheet: Sheet): string[] {
  const colourAt = pixelsOf(sheet);
  return [
    ...layoutFaults(sheet),
    ...COLOUR_FAULTS[machine](colourAt, sheet),
    ...faintWords(sheet, colourAt),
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
