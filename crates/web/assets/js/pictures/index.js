// Which picture goes with which run.

import { arrivalsPicture } from "#pictures/arrivals";
import { memoPicture } from "#pictures/memo";
import { rollingPicture, tablePicture, wavefrontPicture } from "#pictures/needs";
import { routesPicture } from "#pictures/routes";
import { searchPicture } from "#pictures/search";
import { squeezePicture } from "#pictures/squeeze";

/** @typedef {(run: import("#types").Recording) => import("#types").Picture} Painter */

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
 * A new strategy or pitfall gets the picture that suits the hooks it calls.
 * @param {string} name
 * @param {import("#types").Recording} run
 * @returns {import("#types").Picture}
 */
export function pictureOf(name, run) {
  return (BY_NAME[name] ?? BY_FIRST_STEP[run.steps[0]?.kind] ?? tablePicture)(run);
}
