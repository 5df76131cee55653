//! The one list of strategies, from which tests, benchmarks and commands all take theirs.

use std::num::NonZeroUsize;

use crate::{
    BinarySearch, BruteForce, Frontier, Memo, Rolling, Solver, Squeeze, Table, Vectors, Wavefront,
};

/// Settings for the strategies that have any.
#[derive(Clone, Copy, Debug, Default)]
pub struct Options {
    pub(crate) wavefront: Wavefront,
}

impl Options {
    /// Allows at most this many threads, instead of what the machine has.
    #[must_use]
    pub fn threads(self, threads: NonZeroUsize) -> Self {
        Self { wavefront: self.wavefront.threads(threads) }
    }

    /// Uses these vectors, instead of the widest that the machine has.
    #[must_use]
    pub fn vectors(self, vectors: Vectors) -> Self {
        Self { wavefront: self.wavefront.vectors(vectors) }
    }
}

/// Every strategy, in the order in which the course meets them.
pub fn strategies(options: Options) -> Vec<Box<dyn Solver>> {
    vec![
        Box::new(BruteForce),
        Box::new(Memo),
        Box::new(Table),
        Box::new(Rolling),
        Box::new(BinarySearch),
        Box::new(Frontier),
        Box::new(options.wavefront),
        Box::new(Squeeze),
    ]
}

/// The strategy with this name.
pub fn strategy(name: &str, options: Options) -> Option<Box<dyn Solver>> {
    strategies(options).into_iter().find(|solver| solver.name() == name)
}
