#!/usr/bin/env python2
r, c = map(int, raw_input().split())
g = [map(int, raw_input().split()) for _ in xrange(r)]
f = [10 ** 9] * (c + 1)
f[c - 1] = 1
for row in g[::-1]:
    for j in range(c)[::-1]:
        f[j] = max(1, min(f[j:j + 2]) - row[j])
print "%d" % f[0]
