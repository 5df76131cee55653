// Runs a C or C++ solution. It comes before the solution, whose macros could redefine any word.
// `src/channel.rs` describes requests and frames.

#include <assert.h>
#include <ctype.h>
#include <float.h>
#include <limits.h>
#include <math.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef int dungeon_room;

static FILE *dungeon_requests, *dungeon_frames;
static char dungeon_request[8];
static int dungeon_draft, dungeon_rows, dungeon_cols;
static long long dungeon_ticks_left;
static int *dungeon_rooms;

void dungeon_call(void);

static inline void dungeon_say(const char *kind, const char *text) {
    if (strcmp(dungeon_request, "try") == 0) {
        fprintf(dungeon_frames, " %s", strcmp(kind, "number") == 0 ? text : "?");
    } else {
        fprintf(dungeon_frames, "%s %s\n", kind, text);
    }
}

#ifdef DUNGEON_TIMING
#include "timing.h"
#else
#define dungeon_lend(block) (block)
#define dungeon_start(grid) (grid)
#define dungeon_stop()
#define dungeon_take_back()
#endif
#ifdef DUNGEON_DRAFTS
#include "drafts.hpp"
#elif !defined(DUNGEON_TIMING)
#define dungeon_serve() false
#endif

static inline void dungeon_number(long double number) {
    // It is volatile, so that it is worked out before the clock stops.
    volatile long double answer = number;
    dungeon_stop();
    // MinGW's C library cannot print a long double.
    char text[32];
    if (answer > -9e18 && answer < 9e18 && answer == (long long)answer) {
        snprintf(text, sizeof text, "%lld", (long long)answer);
    } else {
        snprintf(text, sizeof text, "%.17g", (double)answer);
    }
    dungeon_say("number", text);
}

static inline int *dungeon_allocate(size_t count) {
    int *numbers = (int *)calloc(count, sizeof(int));
    if (!numbers) {
        abort();
    }
    return numbers;
}

// Each row is a block of its own, so that an overrun of one is seen.
static inline int **dungeon_pointers(void) {
    int **rows = (int **)dungeon_lend(dungeon_allocate((size_t)dungeon_rows * sizeof(int *) / sizeof(int)));
    for (int row = 0; row < dungeon_rows; row++) {
        rows[row] = dungeon_lend(dungeon_allocate(dungeon_cols));
        memcpy(rows[row], dungeon_rooms + (size_t)row * dungeon_cols, dungeon_cols * sizeof(int));
    }
    return (int **)dungeon_start(rows);
}

static inline void *dungeon_block(int width) {
    if (width < dungeon_cols) {
        dungeon_say("unfit", "its array has a fixed size, and must take any size that the problem allows");
        exit(0);
    }
    int *block = dungeon_lend(dungeon_allocate((size_t)dungeon_rows * width));
    for (size_t row = 0; row < (size_t)dungeon_rows; row++) {
        memcpy(block + row * width, dungeon_rooms + row * dungeon_cols, dungeon_cols * sizeof(int));
    }
    return dungeon_start(block);
}

static inline int *dungeon_lengths(void) {
    int *lengths = dungeon_lend(dungeon_allocate(dungeon_rows));
    for (int row = 0; row < dungeon_rows; row++) {
        lengths[row] = dungeon_cols;
    }
    return lengths;
}

#ifndef __cplusplus
static inline void dungeon_pointer(const void *pointer) {
    dungeon_say("other", pointer ? "a pointer, such as to text or an array" : "NULL");
}

#define dungeon_answer(value)                                                                        \
    _Generic((value), char *: dungeon_pointer, const char *: dungeon_pointer, int *: dungeon_pointer, \
             int **: dungeon_pointer, default: dungeon_number)(value)
#endif

int main(void) {
    const char *path = getenv("DUNGEON_REQUESTS");
    dungeon_requests = path ? fopen(path, "r") : stdin;
    dungeon_frames = fopen(getenv("DUNGEON_FRAMES"), "a");
    if (!dungeon_requests || !dungeon_frames) {
        abort();
    }
    if (getenv("DUNGEON_OBSERVE")) {
        setvbuf(stdout, NULL, _IONBF, 0);
    }
    dungeon_say("ready", "");
    while (fflush(dungeon_frames) == 0 &&
           fscanf(dungeon_requests, "%7s %d %lld %d %d", dungeon_request, &dungeon_draft, &dungeon_ticks_left,
                  &dungeon_rows, &dungeon_cols) == 5) {
        const size_t area = (size_t)dungeon_rows * dungeon_cols;
        dungeon_rooms = dungeon_allocate(area);
        for (size_t index = 0; index < area; index++) {
            if (fscanf(dungeon_requests, "%d", dungeon_rooms + index) != 1) {
                abort();
            }
        }
        if (!dungeon_serve()) {
            dungeon_call();
            free(dungeon_rooms);
        }
    }
    return 0;
}
