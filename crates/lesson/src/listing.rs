//! A solver's algorithm without its hooks, and the line that does the work of each step.

use dungeon_game::Source;
use serde::Serialize;

/// In a pitfall's file, the comment above the line that is wrong.
const MISTAKE: &str = "// The mistake:";

/// A file, and a line of it counted from 1.
pub(crate) type Place = (&'static str, usize);

#[derive(Serialize)]
pub(crate) struct File {
    name: &'static str,
    lines: Vec<(usize, &'static str)>,
}

fn numbered(text: &str) -> impl Iterator<Item = (usize, &str)> {
    (1..).zip(text.lines())
}

fn is_hook(line: &str) -> bool {
    line.trim_start().trim_start_matches("self.").starts_with("probe.")
}

/// What comes before an algorithm in its file, and what starts the part after it.
const PREAMBLE: [&str; 4] = ["//!", "use ", "pub use ", "mod "];
const PLUMBING: [&str; 2] = ["/// The `", "pub(crate) const NOTES"];

pub(crate) fn files(sources: &[Source]) -> Vec<File> {
    sources.iter().map(|&(name, text)| File { name, lines: algorithm(text) }).collect()
}

/// Where the hooks are in the methods of a type, the rest of that file is left out.
fn algorithm(text: &str) -> Vec<(usize, &str)> {
    let starts = |line: &str, words: &[&str]| words.iter().any(|it| line.starts_with(it));
    let body = numbered(text).skip_while(|(_, line)| line.is_empty() || starts(line, &PREAMBLE));
    let lines: Vec<_> = body.take_while(|(_, line)| !starts(line, &PLUMBING)).collect();
    let items = lines.chunk_by(|(_, above), (_, line)| !above.is_empty() || !line.contains("///"));
    let has_hook = |lines: &[(usize, &str)]| lines.iter().any(|(_, line)| is_hook(line));
    let in_methods = has_hook(&lines) && lines.iter().any(|(_, line)| line.starts_with("impl"));
    let shown = items.filter(|item| !in_methods || has_hook(item));
    shown.flatten().copied().filter(|(_, line)| !is_hook(line)).collect()
}

pub(crate) fn mistake(sources: &[Source]) -> Option<Place> {
    sources.iter().find_map(|&(name, text)| {
        Some((name, numbered(text).find(|(_, line)| line.contains(MISTAKE))?.0 + 1))
    })
}

/// A hook reports on the line above it. If that only closes a block, it reports on its function.
pub(crate) fn work(sources: &[Source], (file, hook): Place) -> Option<Place> {
    let (_, text) = sources.iter().find(|(name, _)| *name == file)?;
    let above: Vec<_> = numbered(text).take(hook).filter(|(_, line)| !is_hook(line)).collect();
    let (number, _) = match above.last()? {
        (_, line) if line.trim() == "}" => above.iter().rfind(|(_, line)| line.contains("fn "))?,
        last => last,
    };
    Some((file, *number))
}
