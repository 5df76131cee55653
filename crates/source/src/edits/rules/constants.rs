//! Numbers that are written out, and infinities.

use super::prelude::*;

const WHAT_FOR: &str =
    "What does this number stand for? Work the line out by hand on the dungeon above.";

pub(super) const RULES: &[Rule] = &[
    Rule {
        name: "small-infinity",
        rank: Common,
        hint: "If this stands for \"impossible\", compare it with real answers. How large can \
               they be?",
        example: Line(Python, "wall = 9999", "wall = 10**9"),
        changes: |at, code| Some(vec![infinity(at)?.whole.replace(code.infinity())]),
    },
    Rule {
        name: "wrong-infinity",
        rank: Occasional,
        hint: "What does this value stand for? Should it win or lose when it is compared with a \
               real one?",
        example: Line(Python, "wall = float('inf')", "wall = -10**9"),
        changes: |at, code| {
            let constant = infinity(at)?.whole;
            let mut changes =
                constant.replace_by_each([&format!("-{}", code.infinity()), "1", "0", "-1"]);
            changes.push(constant.replace("1000000").ranked(Rare));
            Some(changes)
        },
    },
    Rule {
        name: "small-array",
        rank: Rare,
        hint: "Compare this number with the size of the largest dungeon.",
        example: Line(Cpp, "int memo[100];", "int memo[201];"),
        changes: |at, code| {
            let constant = large(at).filter(|it| it.value.abs() < 1000.0)?;
            let bounds = &code.problem.suite.bounds;
            let longest_side = bounds.rows.end().max(bounds.cols.end());
            Some(vec![constant.whole.replace(longest_side + 1)])
        },
    },
    Rule {
        name: "position-off-by-one",
        rank: Common,
        hint: "Which row or column does this number lead to? Is it the one that you mean?",
        example: Line(
            Python,
            "for r in range(m - 1, 0, -1): pass",
            "for r in range(m - 1, -1, -1): pass",
        ),
        changes: |at, _| small(at).filter(|it| it.is_position()).map(neighbours),
    },
    Rule {
        name: "threshold-off-by-one",
        rank: Common,
        hint: "What should happen for exactly this number, and for the numbers next to it?",
        example: Line(Python, "if best < 0: return False", "if best < 1: return False"),
        changes: |at, _| {
            small(at).filter(|it| !it.is_position() && it.is_compared()).map(neighbours)
        },
    },
    Rule {
        name: "amount-off-by-one",
        rank: Common,
        hint: WHAT_FOR,
        example: Line(Python, "best = max(0, best)", "best = max(1, best)"),
        changes: |at, _| {
            small(at).filter(|it| !it.is_position() && !it.is_compared()).map(neighbours)
        },
    },
    Rule {
        name: "not-one",
        rank: Occasional,
        hint: WHAT_FOR,
        example: Line(Python, "low = 10", "low = 1"),
        changes: |at, _| {
            let constant = small(at).filter(|it| it.value.abs() > 1.0 && !it.is_term())?;
            Some(vec![constant.whole.replace("1")])
        },
    },
    Rule {
        name: "missing-infinity",
        rank: Occasional,
        hint: "What does this value stand for? Can it be chosen in place of a real one?",
        example: Line(Python, "if i == m: return 0", "if i == m: return 10**9"),
        changes: |at, code| {
            let constant = small(at).filter(|it| !it.is_term() && !it.is_position())?;
            require(!constant.is_compared())?;
            let (constant, infinity) = (constant.whole, code.infinity());
            Some(vec![
                constant.replace(infinity),
                constant.replace(format!("-{infinity}")).ranked(Rare),
            ])
        },
    },
    Rule {
        name: "never-filled",
        rank: Occasional,
        hint: "What is in this table before anything is written to it? Which of those cells are read?",
        example: Line(Cpp, "vector<int> a(n); a[0];", "vector<int> a(n, 1000000000); a[0];"),
        changes: |at, code| {
            let fillings = [code.infinity(), "-1"].map(|value| filling(at, value, code));
            Some(fillings.into_iter().flatten().collect())
        },
    },
    Rule {
        name: "position-for-zero",
        rank: LongShot,
        hint: "Which row or column is this, and which do you need here?",
        example: Line(Python, "go(m, j)", "go(0, j)"),
        changes: |at, code| {
            require(at.before().is("[ = ( ,"))?;
            Some(vec![code.position_read_at(at)?.replace("0")])
        },
    },
    Rule {
        name: "variable-for-constant",
        rank: LongShot,
        hint: "What is in this at that moment? Should the result depend on it?",
        example: Line(Python, "if i == m: return grid[i][j]", "if i == m: return 10**9"),
        changes: |at, code| {
            Some(code.number_read_at(at)?.replace_by_each(["1", "0", code.infinity()]))
        },
    },
];

/// From this size on, a constant is taken for an infinity or for the size of an array.
const LARGE: f64 = 50.0;

fn large(at: Piece<'_>) -> Option<Constant<'_>> {
    at.constant().filter(|it| it.value.abs() >= LARGE)
}

/// A large constant that is not the size of an array.
fn infinity(at: Piece<'_>) -> Option<Constant<'_>> {
    large(at).filter(|it| it.whole.before().index().is_none())
}

fn small(at: Piece<'_>) -> Option<Constant<'_>> {
    at.constant().filter(|it| it.value.abs() < LARGE)
}

/// One more, one less, and the other sign.
fn neighbours(constant: Constant) -> Vec<Change> {
    let Constant { whole, value } = constant;
    let (is_term, is_position) = (constant.is_term(), constant.is_position());
    let is_unsigned = whole.language() == Rust && is_position;
    let is_allowed = |&new: &f64| if is_term { new > 0.0 } else { new >= 0.0 || !is_unsigned };
    let change = |new: f64| {
        let is_usual = (0.0..=1.0).contains(&new) || is_position && (!is_term || new <= 2.0);
        whole.replace(new).ranked_if(!is_usual, Rare)
    };
    // Unlike `-value`, a subtraction never gives `-0`.
    [value + 1.0, value - 1.0, 0.0 - value].into_iter().filter(is_allowed).map(change).collect()
}

/// Gives the table that is made here a first value in every cell.
fn filling(at: Piece, value: &str, code: &Code) -> Option<Change> {
    if code.language == Java {
        let made = Some(at).filter(|it| it.before().is("=") && it.matches("new _ ["))?.statement();
        let table = at.before().before();
        let fill = match code.variable(table)?.depth {
            1 => format!(" Arrays.fill({table}, {value});"),
            _ => format!(" for ({}[] cells : {table}) Arrays.fill(cells, {value});", at.after()),
        };
        return Some(made.append(fill));
    }
    let open = match at.matching("vector < _ >").or(at.matching("vector < long long >")) {
        Some(kind) if kind.after().is_name() => kind.after().after(),
        Some(kind) => kind.after(),
        None => {
            let array = at.call_of("Array").filter(|it| !it.whole.after().is("."))?;
            return Some(array.whole.append(format!(".fill({value})")));
        }
    };
    Some(open.before().call()?.only_argument()?.append(format!(", {value}")))
}
