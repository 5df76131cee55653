//! Sentences that explain a failure. Each says only what was observed.

use dungeon_problems::Problem;

use crate::Failure;
use crate::messages::MANY_CALLS;

pub(crate) const LEFTOVER_STATE: &str = "Something is kept from one call to the next, such as a global or static memo. \
    An online judge sends many dungeons through one process, so create it inside the function.";

pub(crate) const EVERY_ROUTE: &str = "Your time grows with the number of routes, so it looks as if you \
    try every route. Remember each answer that you work out. If you have a memo, check three things: its key \
    does not hold the health or the sum so far, no real answer looks like an empty entry, and it is not \
    copied on each call.";

pub(crate) const OVERFLOW: &str = "This looks like an overflow. With more room between your largest \
    numbers and the limit of their type, it is right on this dungeon.";

pub(crate) const FRACTION: &str = "The answer must be a whole number. In Python 3 and JavaScript, `/` \
    can give a fraction. In Python 2, which LeetCode calls \"Python\", it divided whole numbers as `//` does.";

pub(crate) const READS_INPUT: &str =
    "It read standard input inside the function. There is no input: the dungeon is the argument.";

const TOO_DEEP: [&str; 7] = [
    "RecursionError",
    "StackOverflowError",
    "Maximum call stack size",
    "stack-overflow",
    "overflowed its stack",
    "stack overflow",
    "0xc00000fd",
];

const BAD_ADDRESS: &str =
    "It used an address that is not its own: look for a bad index or pointer.";
const TRAP: &str =
    "In C and C++ that is usually a bad index, a signed overflow, or a missing `return`.";
const LIBRARY_TRAP: &str = "That is how a check in the C++ library stops a program. \
    Look for an index outside a vector, or an item taken from an empty container.";

/// A trap is `ILL` on x86 and `TRAP` on Arm. Windows tells of a crash only by an exit code.
const CAUSES: &[(&str, &str)] = &[
    ("without returning a value", "A function ended without a `return`."),
    (
        "signed integer overflow",
        "A number overflowed. That often comes from arithmetic on INT_MAX.",
    ),
    ("__n < this->size()", "An index is outside a vector."),
    ("vector[] index out of bounds", "An index is outside a vector."),
    ("buffer-overflow", "An index is outside an array."),
    ("use-after-free", "Memory was used after it was freed."),
    ("double-free", "Memory was freed twice."),
    ("SEGV", BAD_ADDRESS),
    ("0xc0000005", BAD_ADDRESS),
    ("AddressSanitizer: ILL", LIBRARY_TRAP),
    ("AddressSanitizer: TRAP", LIBRARY_TRAP),
    ("SIGILL", TRAP),
    ("SIGTRAP", TRAP),
    ("0xc000001d", TRAP),
];

/// The message, and under it the same in plain words.
pub(crate) fn explain_crash(message: &str, failure: &Failure) -> String {
    let cause = if !TOO_DEEP.iter().any(|words| message.contains(words)) {
        CAUSES.iter().find(|(words, _)| message.contains(words)).map(|(_, cause)| *cause)
    } else if !message.contains(MANY_CALLS) && !message.contains("RecursionError") {
        Some(
            "The stack ran out. A deep recursion can do that. So can a very large local array, or a call with very many arguments.",
        )
    } else if failure.dungeon.area() <= 100 {
        Some(
            "The recursion looks endless: it went too deep on a small dungeon. Does every call come nearer to a base case?",
        )
    } else {
        Some(
            "The recursion went too deep. It may be endless, or go one call deeper for every room.",
        )
    };
    [message].into_iter().chain(cause).collect::<Vec<_>>().join("\n")
}

/// What a table for a problem on lists needs.
pub(crate) fn state(problem: Problem) -> String {
    let state = problem.lists.map_or("each state", |lists| lists.state);
    format!("One number is enough for {state}.")
}

/// Whether a runtime says that a list, a map or a text cannot grow any further.
pub(crate) fn is_past_a_size_limit(message: &str) -> bool {
    [
        "maximum size exceeded",
        "Invalid array length",
        "Invalid string length",
        "invalid size error",
        "Too many properties",
    ]
    .iter()
    .any(|words| message.contains(words))
}
