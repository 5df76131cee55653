//! Which functions call which. Names are all that is looked at.

use std::collections::HashMap;

use crate::outline::{Function, Owner};
use crate::tokens::{Tokens, among};

/// For each function of a file, by its place in the list, those that it names.
pub(crate) struct Calls(Vec<Vec<usize>>);

impl Calls {
    pub(crate) fn new(tokens: &Tokens, functions: &[Function]) -> Self {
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
            let words = caller.body.clone().map(|it| tokens.at(it));
            let named = words.filter_map(|name| own(name).or(anywhere.get(name)));
            named.chain(CONSTRUCTORS.split(' ').filter_map(own)).flatten().copied().collect()
        };
        Self(functions.iter().map(called_by).collect())
    }

    /// For each function, up to two of `starts` from which it is reached. A start reaches itself.
    pub(crate) fn sources(&self, starts: impl IntoIterator<Item = usize>) -> Vec<Vec<usize>> {
        let mut sources = vec![Vec::new(); self.0.len()];
        let mut waiting: Vec<_> = starts.into_iter().map(|start| (start, start)).collect();
        while let Some((function, start)) = waiting.pop() {
            if sources[function].len() < 2 && !sources[function].contains(&start) {
                sources[function].push(start);
                waiting.extend(self.0[function].iter().map(|&called| (called, start)));
            }
        }
        sources
    }
}

const CONSTRUCTORS: &str = "__init__ constructor";

/// The functions that `start` calls, at any depth, and itself, in the order of the file.
pub(crate) fn reachable<'f, 'a>(
    tokens: &Tokens,
    all: &'f [Function<'a>],
    start: &Function,
) -> Vec<&'f Function<'a>> {
    let sources =
        Calls::new(tokens, all).sources(all.iter().position(|it| it.whole == start.whole));
    all.iter().zip(sources).filter(|(_, sources)| !sources.is_empty()).map(|(it, _)| it).collect()
}
