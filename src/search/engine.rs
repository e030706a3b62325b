//! The names of the engines.

use crate::names::named;

/// Which search runs. All give the same answers, so this is for measuring and testing.
///
/// A kernel hands the boards that it cannot take, such as those with blanks, to the walk.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Engine {
    /// The walk for a few boards, then the fastest kernel that this processor has. On a very large
    /// board, a sieve where that is faster.
    #[default]
    Auto,
    /// Search the FST in place.
    Walk,
    /// The kernel that runs on any processor.
    Portable,
    /// The kernel for x86-64 with AVX2.
    Avx2,
    /// The kernel for x86-64 with AVX-512.
    Avx512,
    /// The kernel with 128-bit vectors: NEON, WebAssembly's SIMD or SSE4.1.
    Simd128,
}

named!(Engine, "engine is", {
    Auto => "auto",
    Walk => "walk",
    Portable => "portable",
    Avx2 => "avx2",
    Avx512 => "avx512",
    Simd128 => "simd128",
});
