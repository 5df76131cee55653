// Which picture goes with which run.

import { arrivalsPicture } from "#pictures/arrivals";
import { memoPicture } from "#pictures/memo";
import { rollingPicture, tablePicture, wavefrontPicture } from "#pictures/needs";
import { routesPicture } from "#pictures/routes";
import { searchPicture } from "#pictures/search";
import { squeezePicture } from "#pictures/squeeze";

/**
 * A drawing of a run. `draw` shows it after so many steps, and tells how many numbers the strategy
 * then holds. `opening` is said before the first step, and `doing` says what a step is part of.
 * @typedef {{
 *   board?: HTMLElement, aside?: HTMLElement, opening: string, key: import("#key").Mark[],
 *   draw: (taken: number) => number, doing?: (taken: number) => string
 * }} Picture
 * @typedef {(run: import("#engine").Run) => Picture} Painter
 */

/** @type {Record<string, Painter>} */
const BY_FIRST_STEP = {
  call: memoPicture,
  corner: squeezePicture,
  guess: searchPicture,
  keep: arrivalsPicture,
  route: routesPicture,
};

/** @type {Record<string, Painter>} */
const BY_NAME = {
  rolling: rollingPicture,
  wavefront: wavefrontPicture,
  "binary-search": searchPicture,
};

/**
 * A run whose name is not listed gets the picture that suits its first step.
 * @type {Painter}
 */
export const pictureOf = (run) =>
  (BY_NAME[run.name] ?? BY_FIRST_STEP[run.steps(0, 1)[0]?.kind] ?? tablePicture)(run);
