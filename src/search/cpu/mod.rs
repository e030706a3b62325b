//! The vector instructions of each kind of processor, and the choice between them.

#[cfg(target_arch = "x86_64")]
mod avx2;
#[cfg(target_arch = "x86_64")]
mod avx512;
mod lanes;
mod register;
mod simd128;
#[cfg(test)]
pub(super) mod tests;

use wide::u8x16;

pub(super) use self::lanes::Lanes;
pub(super) use self::register::Register;
use super::engine::Engine;

/// The instructions to search with. A vector variant holds proof that the processor has them.
#[derive(Clone, Copy)]
pub(super) enum Cpu {
    Portable,
    Simd128(simd128::Simd128),
    #[cfg(target_arch = "x86_64")]
    Avx2(avx2::Avx2),
    #[cfg(target_arch = "x86_64")]
    Avx512(avx512::Avx512),
}

impl Cpu {
    /// The instructions for `engine`, if it is a kernel that runs here.
    pub(super) fn choose(engine: Engine) -> Option<Self> {
        match engine {
            Engine::Auto => [Engine::Avx512, Engine::Avx2, Engine::Simd128, Engine::Portable]
                .into_iter()
                .find_map(Self::choose),
            Engine::Portable => Some(Self::Portable),
            Engine::Simd128 => simd128::Simd128::detect().map(Self::Simd128),
            #[cfg(target_arch = "x86_64")]
            Engine::Avx2 => avx2::Avx2::detect().map(Self::Avx2),
            #[cfg(target_arch = "x86_64")]
            Engine::Avx512 => avx512::Avx512::detect().map(Self::Avx512),
            _ => None,
        }
    }

    pub(super) fn engine(self) -> Engine {
        match self {
            Self::Portable => Engine::Portable,
            Self::Simd128(_) => Engine::Simd128,
            #[cfg(target_arch = "x86_64")]
            Self::Avx2(_) => Engine::Avx2,
            #[cfg(target_arch = "x86_64")]
            Self::Avx512(_) => Engine::Avx512,
        }
    }
}

/// Compares bytes with the widest registers that suit it.
#[derive(Clone, Copy)]
pub(super) enum ByteScanner {
    Anywhere,
    #[cfg(target_arch = "x86_64")]
    Avx2(avx2::Avx2),
    #[cfg(target_arch = "x86_64")]
    Avx512(avx512::Avx512),
}

impl ByteScanner {
    /// Runs `work` with the processor's vector and bit-counting instructions, if it has them. That
    /// helps only the code that is inlined into it.
    #[inline(always)]
    pub(super) fn run<R>(work: impl FnOnce(Self) -> R) -> R {
        #[cfg(target_arch = "x86_64")]
        if let Some(cpu) = avx512::Avx512::detect() {
            return cpu.run(
                #[inline(always)]
                || work(Self::Avx512(cpu)),
            );
        } else if let Some(cpu) = avx2::Avx2::detect() {
            return cpu.run(
                #[inline(always)]
                || work(Self::Avx2(cpu)),
            );
        }
        work(Self::Anywhere)
    }

    /// A bit for each byte that is `wanted`.
    #[inline(always)]
    pub(super) fn equal_bytes(self, bytes: &[u8; 64], wanted: u8) -> u64 {
        match self {
            Self::Anywhere => bytes.as_chunks().0.iter().rfold(0, |hits, &part| {
                let equal = u8x16::from_array(part).simd_eq(u8x16::splat(wanted));
                hits << 16 | u64::from(equal.to_bitmask())
            }),
            #[cfg(target_arch = "x86_64")]
            Self::Avx2(cpu) => cpu.equal_bytes(bytes, wanted),
            #[cfg(target_arch = "x86_64")]
            Self::Avx512(cpu) => cpu.equal_bytes(bytes, wanted),
        }
    }
}
