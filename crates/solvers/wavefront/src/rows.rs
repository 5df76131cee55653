//! Getting at a front by row, from 0 at the top, whichever of its two vectors holds that row.

use fearless_simd::prelude::*;

use crate::front::Front;
use crate::lanes::Lanes;

/// The front that has `value(row)` in each row.
#[inline(always)]
pub(crate) fn gather<S: Simd, V: Lanes<S>>(
    simd: S,
    value: impl Fn(usize) -> V::Element,
) -> Front<V> {
    Front {
        even: V::from_fn(simd, |lane| value(2 * lane)),
        odd: V::from_fn(simd, |lane| value(2 * lane + 1)),
    }
}

/// Writes each row's value to `values[row]`.
#[inline(always)]
pub(crate) fn scatter<S: Simd, V: Lanes<S>>(front: Front<V>, values: &mut [V::Element]) {
    for lane in 0..V::LEN {
        (values[2 * lane], values[2 * lane + 1]) = (front.even[lane], front.odd[lane]);
    }
}

/// One row's value.
#[inline(always)]
pub(crate) fn get<S: Simd, V: Lanes<S>>(front: Front<V>, row: usize) -> V::Element {
    if row.is_multiple_of(2) { front.even[row / 2] } else { front.odd[row / 2] }
}
