export const atLeastOne = (x) => (x < 1 ? 1 : x);
