// Codes drawn as a crowd: little people while there are few, then dots, and at last several to a dot.
import { range, sum } from '../../../src-shared/numbers';
import type { Size } from '../../model/framebuffer';
import { drawing } from './drawings';
import { doubled, hasInk, solid, spriteOf, type Sprite } from './sprite';

export interface CrowdScale {
  readonly figure: Sprite;
  /** From one figure to the next. */
  readonly pitch: Size;
  /** Every other line is moved right by so many pixels. */
  readonly stagger: number;
  readonly codesAFigure: number;
}

const PIXEL = solid({ width: 1, height: 1 });

const scaleOf = (figure: Sprite, width: number, height: number, stagger = 0): CrowdScale => ({
  figure,
  pitch: { width, height },
  stagger,
  codesAFigure: 1,
});

const PEOPLE = scaleOf(drawing('suspect'), 8, 12);
const SMALL_PEOPLE = scaleOf(drawing('small-suspect'), 4, 7);

/** From the largest. */
const SCALES: readonly CrowdScale[] = [
  scaleOf(doubled(doubled(PEOPLE.figure)), 32, 48),
  scaleOf(doubled(PEOPLE.figure), 16, 24),
  PEOPLE,
  SMALL_PEOPLE,
  scaleOf(solid({ width: 2, height: 2 }), 3, 3),
  scaleOf(PIXEL, 2, 2, 1),
];

/** How many figures stand in a line. */
const acrossOf = ({ figure, pitch }: CrowdScale, width: number): number =>
  Math.floor((width - figure.width) / pitch.width) + 1;

const figuresOf = (count: number, { codesAFigure }: CrowdScale): number =>
  Math.ceil(count / codesAFigure);

/** Infinite if not even one figure fits across. */
export const crowdHeight = (count: number, width: number, scale: CrowdScale): number =>
  Math.ceil(figuresOf(count, scale) / Math.max(0, acrossOf(scale, width - scale.stagger))) *
  scale.pitch.height;

/** The largest scale that `fits`. There must be one, if enough codes share a dot. */
export function scaleThatFits(fits: (scale: CrowdScale) => boolean, most: number): CrowdScale {
  const whole = SCALES.find(fits);
  if (whole) return whole;
  const GROWTH = 1.25;
  let codesAFigure = 2;
  const shared = (): CrowdScale => ({ ...scaleOf(PIXEL, 2, 2, 1), codesAFigure });
  while (codesAFigure < most && !fits(shared())) codesAFigure = Math.ceil(codesAFigure * GROWTH);
  return shared();
}

/** How many stand in each line of a heap, from the bottom, as far as there is room. */
function linesOfHeap(count: number, { width, height }: Size, scale: CrowdScale): number[] {
  const most = Math.floor(height / scale.pitch.height);
  const lineFrom = (base: number, line: number): number =>
    Math.max(1, Math.round(base * Math.sqrt(1 - line / Math.min(most, base))));
  const heapOn = (base: number): number[] =>
    range(Math.min(most, base)).map((line) => lineFrom(base, line));
  const heaps = range(acrossOf(scale, width - 2)).map((index) => heapOn(index + 1));
  let left = count;
  return (heaps.find((heap) => sum(heap) >= count) ?? heaps.at(-1) ?? []).flatMap((room) => {
    const taken = Math.min(room, left);
    left -= taken;
    return taken > 0 ? taken : [];
  });
}

/** A crowd that has not been sorted stands in a heap. It is always of people, so a very large one shows only some. */
export function heapOf(count: number, room: Size): Sprite {
  const holdsAll = (scale: CrowdScale): boolean => sum(linesOfHeap(count, room, scale)) === count;
  const scale = holdsAll(PEOPLE) ? PEOPLE : SMALL_PEOPLE;
  const { figure, pitch } = scale;
  const lines = linesOfHeap(count, room, scale).toReversed();
  const width = Math.max(1, ...lines) * pitch.width;
  return spriteOf({ width, height: Math.max(1, lines.length * pitch.height) }, (x, y) => {
    const across = (lines[Math.floor(y / pitch.height)] ?? 0) * pitch.width;
    const along = x - ((width - across) >> 1);
    return along >= 0 && along < across && hasInk(figure, along % pitch.width, y % pitch.height);
  });
}

/** It stands on its bottom line. Those who do not fill a line stand on top, in the middle. */
export function crowdOf(count: number, width: number, scale: CrowdScale): Sprite {
  const { figure, pitch, stagger } = scale;
  const figures = figuresOf(count, scale);
  const across = Math.min(figures, acrossOf(scale, width - stagger));
  const lines = Math.ceil(figures / across);
  const size = {
    width: (across - 1) * pitch.width + figure.width + (lines > 1 ? stagger : 0),
    height: (lines - 1) * pitch.height + figure.height,
  };
  const onTop = figures - (lines - 1) * across;
  return spriteOf(size, (x, y) => {
    const line = Math.floor(y / pitch.height);
    const along = x - ((lines - 1 - line) % 2) * stagger;
    const place = Math.floor(along / pitch.width) - (line === 0 ? (across - onTop) >> 1 : 0);
    const isTaken = along >= 0 && place >= 0 && place < (line === 0 ? onTop : across);
    return isTaken && hasInk(figure, along % pitch.width, y % pitch.height);
  });
}
