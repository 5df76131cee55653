var calculateMinimumHP = function (d) {
  for (const row of d) {
    return 1;
};
