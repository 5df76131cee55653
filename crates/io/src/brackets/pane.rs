//! A judge's result pane, where a grid that the solution printed is no dungeon.

use crate::Result;
use crate::text::Text;

const PRINTED: &[&str] = &["Stdout", "stdout", "STDOUT", "Standard Output", "标准输出"];
const OTHERS: &[&str] = &["Input", "Last Executed Input", "Output", "Expected", "输入", "输出"];

/// At the start of a line: if it heads what was printed, passes on to the pane's next heading.
pub(super) fn skip_printing(text: &mut Text) -> Result<()> {
    if is_heading(text.ahead()?, PRINTED) {
        while !text.ahead()?.is_empty() && !is_heading(text.ahead()?, OTHERS) {
            text.skip_line()?;
            text.skip_until(|byte| !byte.is_ascii_whitespace())?;
        }
    }
    Ok(())
}

fn is_heading(line: &[u8], headings: &[&str]) -> bool {
    let line = line[..line.len().min(100)].trim_ascii_start();
    let rest = headings.iter().find_map(|heading| line.strip_prefix(heading.as_bytes()));
    rest.is_some_and(|it| matches!(it, [] | [b'\r' | b'\n' | b':', ..] | [b' ', b'\r' | b'\n', ..]))
}
