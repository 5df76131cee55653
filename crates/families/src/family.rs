//! The list of families.

/// A kind of dungeon.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Family {
    /// Rooms drawn evenly from −1000 to 399: mostly demons.
    #[default]
    Hostile,
    /// Rooms drawn evenly from −1000 to 1000.
    Uniform,
    /// Rooms drawn evenly from −399 to 1000: mostly potions.
    Healing,
    /// With the least health, exactly one route survives.
    Corridor,
    /// The ends of the range, by default those of `i32`, mixed with −1, 0 and 1.
    Extreme,
    /// Built so that the pitfalls `greedy`, `max-sum` and `forward-dp` all answer wrongly. That
    /// takes 3 × 4 or 2 × 5 rooms, either way round; from 2 × 3, one or two of them do.
    Trap,
    /// Rooms drawn evenly from −1000 to 100. Even the best route loses health on average, so all of
    /// it matters. In a large square of the other even families, a small corner decides the answer.
    Deadly,
}

impl Family {
    /// Every family.
    pub const ALL: &[Self] = &[
        Self::Hostile,
        Self::Uniform,
        Self::Healing,
        Self::Corridor,
        Self::Extreme,
        Self::Trap,
        Self::Deadly,
    ];

    /// Its name, its description and its range.
    fn facts(self) -> (&'static str, &'static str, (i32, i32)) {
        const EVEN: (i32, i32) = (-1000, 1000);
        match self {
            Self::Hostile => ("hostile", "mostly demons", (-1000, 399)),
            Self::Uniform => ("uniform", "as many potions as demons", EVEN),
            Self::Healing => ("healing", "mostly potions", (-399, 1000)),
            Self::Corridor => ("corridor", "one survivable way", EVEN),
            Self::Extreme => ("extreme", "the ends of the range", (i32::MIN, i32::MAX)),
            Self::Trap => ("trap", "built to defeat greedy, max-sum and forward-dp", EVEN),
            Self::Deadly => ("deadly", "so many demons that the whole route matters", (-1000, 100)),
        }
    }

    /// The name that commands use.
    pub fn name(self) -> &'static str {
        self.facts().0
    }

    /// The family with this name.
    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|family| family.name() == name)
    }

    /// What it is like, in a phrase.
    pub fn description(self) -> &'static str {
        self.facts().1
    }

    /// The least and the greatest room, unless a recipe says otherwise.
    pub fn range(self) -> (i32, i32) {
        self.facts().2
    }
}
