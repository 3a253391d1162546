// Where each piece of furniture goes in a window of any shape. All lengths are CSS pixels.
import type { Rect, Size } from '../model/framebuffer';
import { PICTURE_ASPECT } from '../tube/geometry';

export interface Panel extends Rect {
  /** Whether it lies on its side, under the shelf, instead of standing beside the tube. */
  readonly lying: boolean;
}

export interface Furniture {
  /** The length that bevels, grain and shadows are measured in: 1 at 1280x800. */
  readonly unit: number;
  readonly marquee: Rect;
  /** The bezel round the glass. */
  readonly television: Rect;
  /** The whole television case. In a wide window the controls are built into its front. */
  readonly body: Rect;
  /** The shelf's top, and the scene that stands on it. */
  readonly shelf: Rect;
  readonly hardware: Rect;
  readonly card: Panel;
  readonly controls: Panel;
  /** Whether the card and the controls stand on the shelf, because the wall has no room for them. */
  readonly panelsOnShelf: boolean;
  /** Speaker panels, for the width that an ultrawide window has to spare. */
  readonly wings: readonly Rect[];
}

interface Arrangement {
  /** The glass. In the close-up view it is the whole window, and the tube keeps the picture's shape. */
  readonly picture: Rect;
  /** Null in the close-up view. */
  readonly furniture: Furniture | null;
}

/** The sizes at which the pieces are drawn, in units. */
export const SCENE = { width: 1280, height: 206 };
export const PANEL = { short: 232, long: 524 };
const PICTURE_HEIGHT = 520;
const BEZEL = 21;
const MARQUEE = 32;
const GAP = 2;
/** What the television's case adds to the bezel: roof and rim, sides, and fascia and feet. */
const CASE = { above: 17, beside: 9, below: 32 };
/** How far above the television's feet the shelf meets the wall. */
const CASE_DEPTH = 48;

const SMALLEST_FURNISHED = { long: 720, short: 520 };
const NARROWEST_WIDE_ASPECT = 1.2;

const centred = (on: number, y: number, width: number, height: number): Rect => ({
  x: on - width / 2,
  y,
  width,
  height,
});

/** The largest rectangle of this aspect in the middle of `room`. */
function fit(room: Rect, aspect: number): Rect {
  const width = Math.min(room.width, room.height * aspect);
  const height = width / aspect;
  return centred(room.x + room.width / 2, room.y + (room.height - height) / 2, width, height);
}

function panelIn(room: Rect, lying: boolean): Panel {
  const aspect = PANEL.short / PANEL.long;
  return { ...fit(room, lying ? 1 / aspect : aspect), lying };
}

function sceneIn(room: Rect): Rect {
  return fit(room, SCENE.width / SCENE.height);
}

type Top = Pick<Furniture, 'unit' | 'marquee' | 'television' | 'body'> & {
  picture: Rect;
  foot: number;
};

/** The marquee and the television, which every arrangement has at its top. */
function top(width: number, pictureHeight: number): Top {
  const unit = pictureHeight / PICTURE_HEIGHT;
  const roof = (MARQUEE + GAP) * unit;
  const y = roof + CASE.above * unit;
  const bezel = BEZEL * unit;
  const picture = centred(width / 2, y + bezel, pictureHeight * PICTURE_ASPECT, pictureHeight);
  const television = centred(width / 2, y, picture.width + 2 * bezel, picture.height + 2 * bezel);
  const foot = y + television.height + CASE.below * unit;
  const body = centred(width / 2, roof, television.width + 2 * CASE.beside * unit, foot - roof);
  const marquee = { x: 0, y: 0, width, height: MARQUEE * unit };
  return { unit, marquee, television, body, picture, foot };
}

function wide({ width, height }: Size): Arrangement {
  const { picture, foot, ...pieces } = top(width, height * (width / height < 1.45 ? 0.625 : 0.65));
  const { unit, television, body } = pieces;
  const side = Math.min(body.x, 320 * unit);
  const flank = (x: number, room: number): Rect => ({
    x: x + 11 * unit,
    y: television.y - unit,
    width: room - 22 * unit,
    height: PANEL.long * unit,
  });
  const spare = body.x - side;
  const card = panelIn(flank(spare, side), false);
  // The controls are always as tall as the glass. The speaker grille fills any spare height.
  const controls = {
    x: television.x + television.width + 9 * unit,
    y: picture.y,
    width: card.width,
    height: picture.height,
    lying: false,
  };
  const rightEdge = controls.x + controls.width + 16 * unit;
  const shelfTop = foot - CASE_DEPTH * unit;
  const sceneTop = picture.y + picture.height + 2 * unit;
  return {
    picture,
    furniture: {
      ...pieces,
      body: { ...body, width: rightEdge - body.x },
      shelf: { x: 0, y: shelfTop, width, height: height - shelfTop },
      hardware: sceneIn({ x: 0, y: sceneTop, width, height: height - sceneTop }),
      card,
      controls,
      panelsOnShelf: false,
      wings: spare > 110 * unit ? [flank(0, spare), flank(width - spare, spare)] : [],
    },
  };
}

/** With no room at the sides, the card and the controls lie under the shelf, or at its ends. */
function tall({ width, height }: Size): Arrangement {
  const pictureHeight = height > width ? (0.87 * width) / PICTURE_ASPECT : 0.625 * height;
  const { picture, foot, ...pieces } = top(width, pictureHeight);
  const margin = 12 * pieces.unit;
  const left = height - foot + margin;
  const room = (x: number, y: number, across: number, down: number): Rect => ({
    x: x + margin,
    y: y + margin,
    width: across - 2 * margin,
    height: down - 2 * margin,
  });

  const isSquarish = left < 0.33 * width;
  // The hardware may hide the television's feet, but the panels may not.
  const shelfTop = foot - (isSquarish ? margin : 32 * pieces.unit);
  const shelf = { x: 0, y: shelfTop, width, height: isSquarish ? left : 0.172 * width };
  const below = shelfTop + shelf.height;
  const rest = height - below;
  const end = 0.24 * width;
  const [card, controls] = isSquarish
    ? [room(0, shelfTop, end, left), room(width - end, shelfTop, end, left)]
    : rest > 0.5 * width
      ? [room(0, below, width, rest / 2), room(0, below + rest / 2, width, rest / 2)]
      : [room(0, below, width / 2, rest), room(width / 2, below, width / 2, rest)];
  const wall = foot - CASE_DEPTH * pieces.unit;
  const inset = isSquarish ? end - margin / 2 : 0;
  return {
    picture,
    furniture: {
      ...pieces,
      shelf: { ...shelf, y: wall, height: below - wall },
      hardware: sceneIn({ ...shelf, x: inset, width: width - 2 * inset }),
      card: panelIn(card, true),
      controls: panelIn(controls, true),
      panelsOnShelf: isSquarish,
      wings: [],
    },
  };
}

/** The parts of the wall that the television and the shelf leave bare. Most of it is hidden, and drawing that is slow. */
export function wallInSight(
  { television, body, shelf }: Furniture,
  { width, height }: Size,
): Rect[] {
  // The case's corners are round, so the wall runs on behind its rim.
  const rim = television.x - body.x;
  const [left, right] = [television.x, body.x + body.width - rim];
  const [top, shelfTop, shelfFoot] = [television.y, shelf.y + rim, shelf.y + shelf.height - rim];
  return [
    { x: 0, y: 0, width, height: top + rim },
    { x: 0, y: top, width: left, height: shelfTop - top },
    { x: right, y: top, width: width - right, height: shelfTop - top },
    { x: 0, y: shelfFoot, width, height: height - shelfFoot },
  ];
}

export function arrange(window: Size, pixelRatio: number, closeUp: boolean): Arrangement {
  const { width, height } = window;
  const isRoomy =
    Math.max(width, height) >= SMALLEST_FURNISHED.long &&
    Math.min(width, height) >= SMALLEST_FURNISHED.short;
  const furnish = width / height >= NARROWEST_WIDE_ASPECT ? wide : tall;
  const { picture, furniture } =
    closeUp || !isRoomy
      ? { picture: { x: 0, y: 0, width, height }, furniture: null }
      : furnish(window);

  // The canvas must cover whole device pixels, or it is resampled and the scanlines show bands.
  const snap = (length: number): number => Math.round(length * pixelRatio) / pixelRatio;
  const [x, y] = [snap(picture.x), snap(picture.y)];
  return { picture: { x, y, width: snap(picture.width), height: snap(picture.height) }, furniture };
}

export function placed({ x, y, width, height }: Rect): Record<string, string> {
  return {
    position: 'absolute',
    left: `${x}px`,
    top: `${y}px`,
    width: `${width}px`,
    height: `${height}px`,
  };
}
