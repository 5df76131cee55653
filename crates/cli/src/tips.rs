//! What someone probably meant by a command line that failed.

use std::path::Path;

use clap::CommandFactory;
use dungeon_game::Options;
use dungeon_pitfalls::Pitfall;
use dungeon_source::Language;

use crate::Cli;

const BRACKETS: &str = "write a dungeon in brackets and quotes, as '[[-2,3],[1,-4]]'";

/// For arguments that could not be parsed.
pub(crate) fn for_usage(words: &[String]) -> Option<String> {
    let in_pieces = |word: &String| word.matches('[').count() > word.matches(']').count();
    let words_after = |flag| words.iter().skip_while(move |word| *word != flag).skip(1);
    if words.iter().any(in_pieces) {
        return Some(BRACKETS.into());
    }
    if words_after("check").take_while(|word| !word.starts_with('-')).count() > 1 {
        return Some(
            "`check` takes one file, and brings its own dungeons; to run a command, put `--` before it"
                .into(),
        );
    }
    let pitfall = words_after("--strategy").next().and_then(|name| for_pitfall(name));
    let strategy = words_after("--pitfall").next().and_then(|name| for_strategy(name));
    // Only `dungeon mine.py` and `dungeon test mine.py`: later words may belong to flags.
    let known = Cli::command().find_subcommand(words.first()?).is_some();
    let solution = words.iter().take(2).filter(|_| !known).map(Path::new).find_map(for_solution);
    pitfall.or(strategy).or(solution)
}

/// For an `INPUT` that names no file.
pub(crate) fn for_missing(path: &Path) -> Option<String> {
    let text = path.to_str()?;
    let numbers = text.chars().all(|it| it.is_ascii_digit() || "-,; ".contains(it));
    let written_out = (numbers || text.contains("[[")).then(|| BRACKETS.into());
    for_pitfall(text).or(for_strategy(text)).or(written_out)
}

/// For a file that was given as a dungeon, and may be a solution.
pub(crate) fn for_solution(path: &Path) -> Option<String> {
    Language::of(path).map(|_| "if that is a solution, test it with `dungeon check FILE`".into())
}

fn for_pitfall(name: &str) -> Option<String> {
    Pitfall::named(name)
        .map(|_| format!("{name} is a pitfall: use `dungeon explain --pitfall {name}`"))
}

fn for_strategy(name: &str) -> Option<String> {
    dungeon_game::strategy(name, Options::default())
        .map(|_| format!("{name} is a strategy: use `--strategy {name}`, and give a dungeon"))
}
