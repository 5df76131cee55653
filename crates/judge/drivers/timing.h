// What timing adds to `driver.h`. `src/channel.rs` describes requests and frames.

#include <time.h>

static int **dungeon_kept, dungeon_kept_rows, dungeon_kept_cols;
// The blocks that the solution is given.
static int **dungeon_lent;
static size_t dungeon_kept_count, dungeon_lent_count;
static void *volatile dungeon_escaped;
static bool dungeon_pauses;
static long long dungeon_started, dungeon_elapsed;

// The list doubles whenever its count is a power of two.
static inline int *dungeon_push(int ***list, size_t *count, int *block) {
    if ((*count & (*count - 1)) == 0 && !(*list = (int **)realloc(*list, (2 * *count + 1) * sizeof(int *)))) {
        abort();
    }
    return (*list)[(*count)++] = block;
}

static inline int *dungeon_lend(int *block) {
    return dungeon_push(&dungeon_lent, &dungeon_lent_count, block);
}

static inline void dungeon_take_back(void) {
    while (dungeon_lent_count > 0) {
        free(dungeon_lent[--dungeon_lent_count]);
    }
}

#ifdef _WIN32
// The macros of <windows.h>, such as `min`, would change the solution.
union _LARGE_INTEGER;
#ifdef __cplusplus
extern "C" {
#endif
__declspec(dllimport) int __stdcall QueryPerformanceCounter(union _LARGE_INTEGER *);
__declspec(dllimport) int __stdcall QueryPerformanceFrequency(union _LARGE_INTEGER *);
#ifdef __cplusplus
}
#endif

static inline long long dungeon_now(void) {
    long long ticks, per_second;
    QueryPerformanceFrequency((union _LARGE_INTEGER *)&per_second);
    QueryPerformanceCounter((union _LARGE_INTEGER *)&ticks);
    return ticks / per_second * 1000000000 + ticks % per_second * 1000000000 / per_second;
}
#else
static inline long long dungeon_now(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return now.tv_sec * 1000000000LL + now.tv_nsec;
}
#endif

static inline void *dungeon_start(void *grid) {
    if (dungeon_pauses) {
        dungeon_say("ready", "");
        if (fflush(dungeon_frames) != 0 || fscanf(dungeon_requests, "%lld", &dungeon_started) != 1) {
            abort();
        }
    }
    // Now the compiler must assume that the clock changes the grid, so no work can move before it.
    dungeon_escaped = grid;
    dungeon_started = dungeon_now();
    return grid;
}

static inline void dungeon_stop(void) {
    const long long stopped = dungeon_now();
    dungeon_elapsed += stopped - dungeon_started - (dungeon_now() - stopped);
}

// Serves the request that has just been read, if it is one of timing.
static inline bool dungeon_serve(void) {
    if (strcmp(dungeon_request, "keep") == 0) {
        dungeon_push(&dungeon_kept, &dungeon_kept_count, dungeon_rooms);
        dungeon_kept_rows = dungeon_rows;
        dungeon_kept_cols = dungeon_cols;
    } else if (strcmp(dungeon_request, "time") == 0) {
        int *const changes = dungeon_rooms, *const end = changes + 5 * (size_t)dungeon_rows;
        dungeon_rows = dungeon_kept_rows;
        dungeon_cols = dungeon_kept_cols;
        dungeon_elapsed = 0;
        for (const int *change = changes; change < end; change += 5) {
            dungeon_rooms = dungeon_kept[change[0]];
            dungeon_rooms[(size_t)change[1] * dungeon_cols + change[2]] = change[3];
            dungeon_pauses = change[4] == 2;
            if (change[4] > 0) {
                dungeon_call();
            }
        }
        fprintf(dungeon_frames, "time %lld\n", dungeon_elapsed);
        free(changes);
    }
    return strcmp(dungeon_request, "call") != 0;
}
