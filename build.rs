//! Tells the tests which kernels this processor lacks, so that theirs are reported as ignored.
//!
//! Rust's test harness cannot skip a test once it runs. The library itself uses none of this: it
//! chooses its kernel at run time.

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    println!("cargo::rustc-check-cfg=cfg(lacks_simd128, lacks_avx2, lacks_avx512)");
    let [simd128, avx2, avx512] = match std::env::var("CARGO_CFG_TARGET_ARCH").as_deref() {
        Ok("x86_64") => x86_kernels(),
        Ok("aarch64" | "wasm32") => [true, false, false],
        _ => [false; 3],
    };
    for (kernel, is_present) in [("simd128", simd128), ("avx2", avx2), ("avx512", avx512)] {
        if !is_present {
            println!("cargo::rustc-cfg=lacks_{kernel}");
        }
    }
}

#[cfg(target_arch = "x86_64")]
fn x86_kernels() -> [bool; 3] {
    [
        is_x86_feature_detected!("sse4.1") && is_x86_feature_detected!("popcnt"),
        is_x86_feature_detected!("avx2") && is_x86_feature_detected!("bmi2"),
        is_x86_feature_detected!("avx512vbmi2") && is_x86_feature_detected!("avx512vpopcntdq"),
    ]
}

#[cfg(not(target_arch = "x86_64"))]
fn x86_kernels() -> [bool; 3] {
    [false; 3]
}
