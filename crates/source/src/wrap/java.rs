//! Java.

use super::{Wrapping, name};
use crate::Folder;
use crate::change::Change;
use crate::entry::Entry;
use crate::outline::functions;
use crate::views::Piece;

const SUPPLIED: &str = "import java.util.*; import java.util.function.*; import java.util.stream.*; \
    import java.io.*; import java.math.*; import javafx.util.*; ";
const TYPES: &str = "class interface enum record";
const MAIN: &str =
    "public static void main(String[] words) throws Throwable { new Solution().main(); } ";

pub(super) fn wrapping(file: Piece, entry: Option<&Entry>, folder: &dyn Folder) -> Wrapping {
    let public = file.find_outer("public").and_then(|it| it.rest_of_file().find_outer(TYPES));
    let stem = public.map(Piece::after).filter(|it| it.is_name()).map(|it| it.to_string());
    let is_foreign = |path: &String| {
        let mentions = || file.tokens().filter(|it| it.text() == path.trim_end_matches(".java"));
        mentions().next().is_some() && !mentions().any(|it| it.before().is(TYPES))
    };
    let companions = folder.siblings().into_iter().filter(is_foreign).collect();
    let mut wrapping = Wrapping { stem, companions, ..Wrapping::default() };

    let main = functions(file).into_iter().find(|function| function.name == "main");
    let Some(function) = entry.map(|it| &it.function).or(main.as_ref()) else { return wrapping };
    let mut class = function.path().join("$");
    if function.owners.is_empty() {
        // Methods that were pasted alone, or Java 25's file with no class, are put in one.
        class = "Solution".into();
        (wrapping.stem, wrapping.missing_class) = (None, Some(class.clone()));
        let needs_a_main = entry.is_none() && function.parameters.is_empty();
        wrapping.closing = format!("{}}}", if needs_a_main { MAIN } else { "" });
    }
    if file.matches("package") {
        class = format!("{}.{class}", file.nth(1).until(file.statement().last()));
    }
    wrapping.arguments = vec![class, function.name.into()];
    let parameters = entry.iter().flat_map(|entry| &entry.parameters);
    wrapping.arguments.extend(parameters.map(|&(role, _)| name(role).into()));
    wrapping
}

/// The judge's imports go after the package. Each draft is a package of its own.
pub(super) fn changes(file: Piece, draft: Option<usize>, class: Option<&str>) -> Vec<Change> {
    let own = file.matching("package").map_or(file.until(file), Piece::statement);
    let package = match draft {
        Some(number) => format!("package draft{number}; import static dungeon.Driver.*;"),
        None => own.text().replace('\n', " "),
    };
    let mut changes = vec![file.change(0..0, package + SUPPLIED), own.replace("")];
    let first = file.find_all("import").next_back().map_or(own, Piece::statement).after();
    changes.extend(class.map(|class| first.prepend(format!("class {class} {{ "))));
    changes
}
