//! A test for each kernel, so that one which this processor lacks is reported as ignored.

/// Makes a module of tests from each function, which takes the engines to try.
macro_rules! test_each_kernel {
    ($($test:ident),+ $(,)?) => {$(
        mod $test {
            use gridlex::Engine;

            #[test]
            fn on_any_processor() {
                super::$test(&[Engine::Portable, Engine::Auto]);
            }

            #[test]
            #[cfg_attr(lacks_simd128, ignore = "this processor lacks 128-bit vectors")]
            fn simd128() {
                super::$test(&[Engine::Simd128]);
            }

            #[test]
            #[cfg_attr(lacks_avx2, ignore = "this processor lacks AVX2")]
            fn avx2() {
                super::$test(&[Engine::Avx2]);
            }

            #[test]
            #[cfg_attr(lacks_avx512, ignore = "this processor lacks AVX-512")]
            fn avx512() {
                super::$test(&[Engine::Avx512]);
            }
        }
    )+};
}

pub(crate) use test_each_kernel;
