//! Which functions call which. Names are all that is looked at.

use std::collections::HashMap;

use crate::outline::{Function, Owner, functions};
use crate::tokens::among;

const CONSTRUCTORS: &str = "__init__ constructor";

/// For each function, by its place in the list, those that it names.
fn calls(functions: &[Function]) -> Vec<Vec<usize>> {
    let mut anywhere: HashMap<&str, Vec<usize>> = HashMap::new();
    let mut owned: HashMap<(&[Owner], &str), Vec<usize>> = HashMap::new();
    for (index, function) in functions.iter().enumerate() {
        owned.entry((&function.owners, function.name)).or_default().push(index);
        // To name a class is to call its constructor.
        let class = function.class().filter(|_| among(function.name, CONSTRUCTORS));
        anywhere.entry(class.unwrap_or(function.name)).or_default().push(index);
    }
    let called_by = |caller: &Function| {
        let own = |name| owned.get(&(&caller.owners[..], name));
        // A class's own function hides those of the same name elsewhere.
        let named =
            caller.body.tokens().filter_map(|it| own(it.text()).or(anywhere.get(it.text())));
        named.chain(CONSTRUCTORS.split(' ').filter_map(own)).flatten().copied().collect()
    };
    functions.iter().map(called_by).collect()
}

/// For each function, up to two of `starts` from which it is reached. A start reaches itself.
pub(crate) fn sources(all: &[Function], starts: impl Iterator<Item = usize>) -> Vec<Vec<usize>> {
    let (calls, mut sources) = (calls(all), vec![Vec::new(); all.len()]);
    let mut waiting: Vec<_> = starts.map(|start| (start, start)).collect();
    while let Some((function, start)) = waiting.pop() {
        if sources[function].len() < 2 && !sources[function].contains(&start) {
            sources[function].push(start);
            waiting.extend(calls[function].iter().map(|&called| (called, start)));
        }
    }
    sources
}

/// The file's functions in two lists: `start` with all that it calls, at any depth, and the others.
pub(crate) fn used_and_idle<'a>(start: &Function<'a>) -> (Vec<Function<'a>>, Vec<Function<'a>>) {
    let all = functions(start.whole.file());
    let own = all.iter().position(|it| it.whole == start.whole);
    let mut sources = sources(&all, own.into_iter()).into_iter();
    all.into_iter().partition(|_| sources.next().is_some_and(|it| !it.is_empty()))
}
