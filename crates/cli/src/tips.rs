//! What someone probably meant by a command line that failed.

use std::path::Path;

use dungeon_game::Options;
use dungeon_pitfalls::Pitfall;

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
    let named = words_after("--strategy").next().or(words_after("--pitfall").next());
    named.and_then(|name| for_name(name)).or_else(|| {
        let unchecked = words.iter().filter(|_| words[0] != "check");
        unchecked.map(Path::new).find_map(for_solution)
    })
}

/// For an `INPUT` that names no file.
pub(crate) fn for_missing(path: &Path) -> Option<String> {
    let text = path.to_str()?;
    let numbers = text.chars().all(|it| it.is_ascii_digit() || "-,; ".contains(it));
    for_name(text).or_else(|| (numbers || text.contains("[[")).then(|| BRACKETS.into()))
}

/// For a file that was given as a dungeon, and may be a solution.
pub(crate) fn for_solution(path: &Path) -> Option<String> {
    let is_code = ["py", "cpp", "java", "js", "rs"].contains(&path.extension()?.to_str()?);
    is_code.then(|| "to test a solution, use `dungeon check FILE`".into())
}

fn for_name(name: &str) -> Option<String> {
    if Pitfall::named(name).is_some() {
        return Some(format!("{name} is a pitfall: use `dungeon explain --pitfall {name}`"));
    }
    dungeon_game::strategy(name, Options::default())
        .map(|_| format!("{name} is a strategy: use `--strategy {name}`, and give a dungeon"))
}
