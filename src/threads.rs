//! Making sure that there is a pool to run parallel work on.

use std::error::Error;
use std::sync::OnceLock;

use rayon::ThreadPoolBuilder;

/// How many threads parallel work will use: those of the current rayon pool, which this starts if
/// need be. Where no thread can be started, rayon would panic; after this call it does the work on
/// the calling thread instead.
pub fn threads() -> usize {
    static HAS_GLOBAL_POOL: OnceLock<bool> = OnceLock::new();
    // An error with no source only says that the pool exists already.
    let start = || {
        ThreadPoolBuilder::new().build_global().err().is_none_or(|error| error.source().is_none())
    };
    // On WebAssembly rayon falls back by itself.
    let has_pool = cfg!(target_family = "wasm")
        || rayon::current_thread_index().is_some()
        || *HAS_GLOBAL_POOL.get_or_init(start);
    if !has_pool {
        // This thread stays a member of the pool for good.
        std::mem::forget(ThreadPoolBuilder::new().num_threads(1).use_current_thread().build());
    }
    rayon::current_num_threads()
}
