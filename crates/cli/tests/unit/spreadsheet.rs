use super::*;

#[test]
fn no_cell_is_a_formula_or_too_large() {
    let cells = ["=1+1.py", " @a.py", "a;-b.py", "\t+a.py", "a-b=c.py"].map(as_text);
    assert_eq!(cells, ["'=1+1.py", "' @a.py", "a;'-b.py", "\u{fffd}+a.py", "a-b=c.py"]);
    assert_eq!(as_text(&"é".repeat(40_000)).chars().count(), LONGEST_CELL);
}
