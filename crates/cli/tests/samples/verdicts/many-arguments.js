const calculateMinimumHP = (d) => Math.max(...Array(1e6).fill(d[0][0]));
