// Perspective for the hardware on the shelf. A deck is a thing's flat top, as a seated player sees it.

/** A rectangle on the deck, in millimetres from its back left corner. */
export type Area = readonly [x: number, y: number, width: number, depth: number];

interface Placement {
  /** The deck's real size, in millimetres. */
  readonly width: number;
  readonly depth: number;
  /** Where the middle of its front edge lies in the scene. */
  readonly front: readonly [x: number, y: number];
  /** How much higher in the scene its back edge lies. */
  readonly run: number;
  /** Scene units a millimetre at the front edge. */
  readonly scale: number;
}

/** Every edge that runs away from the player points here, in scene units. */
const VANISHING_POINT = { x: 640, y: -1100 };

export class Deck {
  constructor(private readonly placement: Placement) {}

  /** `lift` is height above the deck, in scene units. */
  point(x: number, y: number, lift = 0): [number, number] {
    const { width, depth, front, run, scale } = this.placement;
    const [across, down] = [front[0] - VANISHING_POINT.x, front[1] - VANISHING_POINT.y];
    const distanceOfBack = down / (down - run);
    const size = 1 / (distanceOfBack + (1 - distanceOfBack) * (y / depth));
    return [
      VANISHING_POINT.x + (across + (x - width / 2) * scale) * size,
      VANISHING_POINT.y + down * size - lift,
    ];
  }

  /** An SVG transform under which small things can be drawn flat, in millimetres from this point. */
  at(x: number, y: number, lift = 0): string {
    const [left, top] = this.point(x, y, lift);
    const [right] = this.point(x + 1, y, lift);
    const [nextLeft, nextTop] = this.point(x, y + 1, lift);
    const terms = [right - left, 0, nextLeft - left, nextTop - top, left, top];
    return `matrix(${terms.map((term) => term.toFixed(3)).join()})`;
  }

  polygon(corners: readonly (readonly [number, number])[], lift = 0): string {
    return `M${corners.map(([x, y]) => this.text(x, y, lift)).join('L')}Z`;
  }

  /** The SVG path of a rounded rectangle lying at one height. */
  slab(area: Area, radius: number, lift = 0): string {
    return this.solid(area, radius, lift, lift);
  }

  /** The outline of a rounded block that stands between two heights. */
  solid([x, y, width, depth]: Area, radius: number, low: number, high: number): string {
    const [right, front] = [x + width, y + depth];
    const bend = (from: number[], corner: number[], to: number[], lift: number): string => {
      const [a, b, c] = [from, corner, to].map(([px = 0, py = 0]) => this.text(px, py, lift));
      return `${a ?? ''}Q${b ?? ''} ${c ?? ''}`;
    };
    // A side shows only if it faces the middle of the scene.
    const showsLeft = this.point(x, y)[0] > VANISHING_POINT.x;
    const showsRight = this.point(right, y)[0] < VANISHING_POINT.x;
    return `M${[
      bend([x, y + radius], [x, y], [x + radius, y], high),
      bend([right - radius, y], [right, y], [right, y + radius], high),
      showsRight ? this.text(right, y + radius, low) : this.text(right, front - radius, high),
      bend([right, front - radius], [right, front], [right - radius, front], low),
      bend([x + radius, front], [x, front], [x, front - radius], low),
      showsLeft ? this.text(x, y + radius, low) : this.text(x, front - radius, high),
    ].join('L')}Z`;
  }

  private text(x: number, y: number, lift: number): string {
    return this.point(x, y, lift)
      .map((coordinate) => coordinate.toFixed(1))
      .join();
  }
}
