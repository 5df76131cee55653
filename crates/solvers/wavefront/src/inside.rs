//! Which rows are inside a strip, while the front enters it, crosses it and leaves it.
//!
//! A lower row runs ahead of the top row by its *lead* ([`Lanes::lead`]). So the rows with the
//! greatest leads are the first to enter at the right end, and the first to leave at the left end.

use dungeon_core::{Health, Position};
use fearless_simd::prelude::*;

use crate::front::Front;
use crate::lanes::Lanes;
use crate::need::Need;
use crate::rows;

/// The rows that have a room on a step's diagonal.
#[derive(Clone, Copy)]
pub(crate) enum Inside {
    AllRows,
    LeadAtLeast(usize),
    LeadAtMost(usize),
}

impl Inside {
    /// The rows that have entered a strip `width` wide, when the top row is at `top_col`.
    #[inline(always)]
    pub(crate) fn entered(top_col: usize, width: usize) -> Self {
        if top_col < width { Self::AllRows } else { Self::LeadAtLeast(top_col - width + 1) }
    }

    /// The rows that have not left, when the top row is at `top_col`.
    #[inline(always)]
    pub(crate) fn not_left(top_col: usize) -> Self {
        Self::LeadAtMost(top_col)
    }

    /// Takes the rows that are inside from `settled`, and the other rows from `old`.
    #[inline(always)]
    pub(crate) fn choose<S: Simd, V: Lanes<S>>(
        self,
        simd: S,
        settled: Front<V>,
        old: Front<V>,
    ) -> Front<V> {
        let leads = rows::gather::<S, V>(simd, |row| in_lane(V::lead(row)));
        let (even, odd) = match self {
            Self::AllRows => return settled,
            Self::LeadAtLeast(least) => {
                let least = V::splat(simd, in_lane(least));
                (leads.even.simd_ge(least), leads.odd.simd_ge(least))
            }
            Self::LeadAtMost(most) => {
                let most = V::splat(simd, in_lane(most));
                (leads.even.simd_le(most), leads.odd.simd_le(most))
            }
        };
        Front { even: even.select(settled.even, old.even), odd: odd.select(settled.odd, old.odd) }
    }

    /// Each room that a step has settled, with its need. The strip starts at `(top, left)`.
    #[inline(always)]
    pub(crate) fn needs<S: Simd, V: Lanes<S>>(
        self,
        settled: Front<V>,
        (top, left): Position,
        top_col: usize,
    ) -> impl Iterator<Item = (Position, Health)> {
        let inside = (0..V::HEIGHT).filter(move |&row| self.has_lead(V::lead(row)));
        inside.map(move |row| {
            ((top + row, left + top_col - V::lead(row)), rows::get(settled, row).widen())
        })
    }

    #[inline(always)]
    fn has_lead(self, lead: usize) -> bool {
        match self {
            Self::AllRows => true,
            Self::LeadAtLeast(least) => lead >= least,
            Self::LeadAtMost(most) => lead <= most,
        }
    }
}

#[inline(always)]
#[expect(
    clippy::cast_possible_truncation,
    clippy::cast_possible_wrap,
    reason = "a lead is about as small as a strip's height"
)]
fn in_lane<N: Need>(lead: usize) -> N {
    N::from(lead as i32)
}
