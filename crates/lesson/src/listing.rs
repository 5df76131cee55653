//! A solver's source without its hooks, and the line that does the work of each step.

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

pub(crate) fn files(sources: &[Source]) -> Vec<File> {
    let lines = |text| numbered(text).filter(|(_, line)| !is_hook(line)).collect();
    sources.iter().map(|&(name, text)| File { name, lines: lines(text) }).collect()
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
