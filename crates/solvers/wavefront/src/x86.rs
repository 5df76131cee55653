//! Two things that the portable vector interface has no word for. Neither changes any result.

use std::arch::x86_64::{
    __m256i, _MM_HINT_T0, _mm_prefetch, _mm256_unpackhi_epi32, _mm256_unpacklo_epi32,
};

fearless_simd::kernel!(
    /// Transposes the low halves of four vectors, and their high halves. AVX2 pays extra for every
    /// shuffle that crosses between halves, so this takes half the instructions of the general way.
    #[inline(always)]
    pub(crate) fn transpose_halves(avx2: Avx2, rows: [__m256i; 4]) -> [__m256i; 4] {
        let zip = |a, b| (_mm256_unpacklo_epi32(a, b), _mm256_unpackhi_epi32(a, b));
        let [a, b, c, d] = rows;
        let ((low_ac, high_ac), (low_bd, high_bd)) = (zip(a, c), zip(b, d));
        let ((first, second), (third, fourth)) = (zip(low_ac, low_bd), zip(high_ac, high_bd));
        [first, second, third, fourth]
    }
);

fearless_simd::kernel!(
    /// Asks for a place to be brought into the cache. It is only a hint, so any address will do.
    #[inline(always)]
    pub(crate) fn prefetch(sse2: Sse2, place: *const i32) {
        _mm_prefetch::<_MM_HINT_T0>(place.cast());
    }
);
