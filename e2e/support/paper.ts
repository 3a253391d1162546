import { clickTube, RASTERS } from './pixels';

/** The cropped rasters of the Large layout and the pages. Both papers are 32 by 24 cells. */
const CROPPED = {
  spectrum: { width: 280, height: 210, left: 12, top: 9, cellWidth: 8 },
  atari: { width: 352, height: 210, left: 16, top: 9, cellWidth: 10 },
};

/** Where a place on the paper, given in cells, would lie in the machine's whole raster. */
export function paperPoint(machine, column, row) {
  const { width, height, left, top, cellWidth } = CROPPED[machine];
  const whole = RASTERS[machine];
  return [
    ((left + column * cellWidth) / width) * whole.width,
    ((top + row * 8) / height) * whole.height,
  ];
}

export const clickPaper = (cabinet, machine, column, row, curvature) =>
  clickTube(cabinet, machine, ...paperPoint(machine, column, row), curvature);
