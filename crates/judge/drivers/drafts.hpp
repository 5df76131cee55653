// What drafts add to `driver.hpp`. `src/channel.rs` describes requests and frames.
// Many drafts crash, and a new process for each would cost more than all else.

#include <setjmp.h>
#include <signal.h>

static const int *dungeon_picks;

#ifdef _WIN32
#define sigjmp_buf jmp_buf
#define sigsetjmp(place, mask) setjmp(place)
#define siglongjmp longjmp
#endif
static sigjmp_buf dungeon_escape;

static inline bool dungeon_fail() {
    if (!dungeon_picks) {
        _Exit(1);
    }
    siglongjmp(dungeon_escape, 1);
}

static inline bool dungeon_tick() {
    return --dungeon_ticks_left >= 0 || dungeon_fail();
}

template <typename Value> void dungeon_ignore(const Value &) {}

template <typename Value> void dungeon_word(const Value &value) {
    if constexpr (std::is_arithmetic_v<Value> && !std::is_same_v<Value, bool>) {
        fprintf(dungeon_frames, " %.17g", (double)value);
    } else if constexpr (std::is_convertible_v<Value, std::string>) {
        const std::string text = value;
        fprintf(dungeon_frames, " %.*s", (int)strcspn(text.c_str(), " \n"), text.c_str());
    } else {
        fputs(" _", dungeon_frames);
    }
}

template <typename... Values> void dungeon_enter(const char *label, const Values &...values) {
    dungeon_tick();
    fprintf(dungeon_frames, "event %s", label);
    (dungeon_word(values), ...);
    fputc('\n', dungeon_frames);
}

template <typename Row, typename Col, typename Value>
Value &&dungeon_saw(const char *label, const Row &row, const Col &col, Value &&value) {
    dungeon_enter(label, row, col, value);
    return std::forward<Value>(value);
}

struct dungeon_guard {
    ~dungeon_guard() { dungeon_enter("end"); }
};

// Memory counts as work, so a table of a billion rows is never filled.
void *operator new(size_t size) {
    dungeon_ticks_left -= (long long)(size >> 10);
    void *block = dungeon_picks && dungeon_ticks_left < 0 ? nullptr : malloc(size);
    if (!block) {
        dungeon_fail();
    }
    return block;
}

static inline void dungeon_catch_crashes() {
#ifndef _WIN32
    static char spare[1 << 16];
    stack_t stack = {};
    stack.ss_sp = spare;
    stack.ss_size = sizeof spare;
    sigaltstack(&stack, nullptr);
    struct sigaction action = {};
    action.sa_handler = [](int) { dungeon_fail(); };
    action.sa_flags = SA_ONSTACK | SA_NODEFER;
    for (int signal : {SIGABRT, SIGBUS, SIGFPE, SIGILL, SIGSEGV, SIGTRAP}) {
        sigaction(signal, &action, nullptr);
    }
#endif
}

static inline void dungeon_try_one() {
    if (sigsetjmp(dungeon_escape, 0) != 0) {
        fputs(" x", dungeon_frames);
        return;
    }
    try {
        dungeon_call();
    } catch (...) {
        dungeon_fail();
    }
}

// Serves the request that has just been read, if it is `try`.
static inline bool dungeon_serve() {
    if (strcmp(dungeon_request, "try") != 0) {
        return false;
    }
    static const bool is_catching = (dungeon_catch_crashes(), true);
    int *const numbers = dungeon_rooms, *const end = numbers + dungeon_cols;
    dungeon_picks = numbers + 1;
    fputs("tried", dungeon_frames);
    for (int *next = numbers + 1 + *numbers; next < end; next = dungeon_rooms + dungeon_rows * dungeon_cols) {
        dungeon_rows = next[0];
        dungeon_cols = next[1];
        dungeon_rooms = next + 2;
        dungeon_try_one();
    }
    fprintf(dungeon_frames, " %lld\n", dungeon_ticks_left);
    dungeon_picks = nullptr;
    free(numbers);
    return is_catching;
}
