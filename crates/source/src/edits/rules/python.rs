//! Python's own traps. No other language is shown these rules.

use super::prelude::*;

pub(super) const RULES: &[Rule] = &[
    Rule {
        name: "true-division",
        rank: Common,
        hint: "What kind of number does `/` give? In Python 2, which LeetCode calls \"Python\", it \
           gives an integer. In Python 3 it does not.",
        example: Line(Python, "mid = (low + high) / 2", "mid = (low + high) // 2"),
        changes: |at, _| at.is("/ /=").then(|| vec![at.prepend("/")]),
    },
    Rule {
        name: "wrong-slice",
        rank: Occasional,
        hint: "Which items does this slice give, and in which order? Print it for a short list.",
        example: Line(Python, "items = row[:-1]", "items = row[::-1]"),
        changes: |at, _| {
            let slice = at.index().filter(|it| it.inside.has(":"))?;
            Some(vec![slice.inside.replace("::-1"), slice.whole.remove()])
        },
    },
    Rule {
        name: "method-without-self",
        rank: Common,
        hint: "This is a method. What is a method given first?",
        example: File(
            Python,
            "class A:\n  def solve(grid): return 1",
            "class A:\n  def solve(self, grid): return 1",
        ),
        changes: |at, code| {
            require(at.before().is("def"))?;
            let parameters = method_parameters(at, code)?;
            require(!parameters.first().is("self"))?;
            Some(vec![parameters.prepend("self, ")])
        },
    },
    Rule {
        name: "call-without-self",
        rank: Common,
        hint: "This is a method. How is one called from another?",
        example: File(
            Python,
            "class A:\n  def go(self): pass\n  def solve(self, grid): return go()",
            "class A:\n  def go(self): pass\n  def solve(self, grid): return self.go()",
        ),
        changes: |at, code| {
            require(method_parameters(at, code).is_some() && !at.before().is("def ."))?;
            Some(vec![at.prepend("self.")])
        },
    },
    Rule {
        name: "wrong-default",
        rank: Occasional,
        hint: "What does this give for a room outside the dungeon, and what should such a room \
               count as?",
        example: Line(Python, "memo = defaultdict(int)", "memo = defaultdict(lambda: 10**9)"),
        changes: |at, code| {
            if at.matches("defaultdict ( int )") {
                return Some(vec![at.nth(2).replace(format!("lambda: {}", code.infinity()))]);
            }
            let key = at.matching(". get")?.last().call()?.only_argument()?;
            Some(vec![key.append(format!(", {}", code.infinity())).ranked(Rare)])
        },
    },
];

fn method_parameters<'a>(name: Piece, code: &Code<'a>) -> Option<Piece<'a>> {
    let method = code.functions.iter().find(|it| it.class().is_some() && name.is(it.name))?;
    Some(method.parameters)
}
