//! Choosing the instruction set at run time.

use fearless_simd::Level;

/// A vector instruction set that this machine has. The default is the widest.
#[derive(Clone, Copy, Debug)]
pub struct Vectors {
    pub(crate) level: Level,
}

impl Default for Vectors {
    fn default() -> Self {
        Self { level: Level::new() }
    }
}

impl Vectors {
    /// Every instruction set that this machine has, the widest first.
    pub fn available() -> Vec<Self> {
        let best = Level::new();
        #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
        let lesser = [
            best.as_avx2().map(Level::Avx2),
            best.as_sse4_2().map(Level::Sse4_2),
            best.as_sse2().map(Level::Sse2),
        ];
        #[cfg(not(any(target_arch = "x86", target_arch = "x86_64")))]
        let lesser: [Option<Level>; 0] = [];

        let levels = [best].into_iter().chain(lesser.into_iter().flatten());
        let mut all: Vec<_> = levels.map(|level| Self { level }).collect();
        all.dedup_by_key(|vectors| vectors.name());
        all
    }

    /// The instruction set's usual name, such as `AVX2`.
    pub fn name(self) -> &'static str {
        match self.level {
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            Level::Avx512(_) => "AVX-512",
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            Level::Avx2(_) => "AVX2",
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            Level::Sse4_2(_) => "SSE4.2",
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            Level::Sse2(_) => "SSE2",
            #[cfg(target_arch = "aarch64")]
            Level::Neon(_) => "NEON",
            _ => "portable",
        }
    }
}
