//! Making sure that there is a pool to run parallel work on.

use std::error::Error;
use std::num::NonZero;
use std::sync::OnceLock;

use rayon::ThreadPoolBuilder;

/// How many threads a pool should have, if the user asked for so many. `None` and 0 mean what
/// `RAYON_NUM_THREADS` says, or else one a core. It is never more than the cores, since no work
/// waits for anything, and rayon's idle threads search one another for work in quadratic time.
pub fn pool_size(asked: Option<usize>) -> usize {
    let cores = std::thread::available_parallelism().map_or(1, NonZero::get);
    let from_environment = || std::env::var("RAYON_NUM_THREADS").ok()?.parse().ok();
    let asked = asked.and_then(NonZero::new).or_else(from_environment);
    asked.map_or(cores, |asked| asked.get().min(cores))
}

/// How many threads parallel work will use: those of the current rayon pool, which this starts if
/// need be. Where no thread can be started, rayon would panic; after this call it does the work on
/// the calling thread instead.
pub(crate) fn threads() -> usize {
    static HAS_GLOBAL_POOL: OnceLock<bool> = OnceLock::new();
    // An error with no source only says that the pool exists already.
    let start = || {
        let pool = ThreadPoolBuilder::new().num_threads(pool_size(None));
        pool.build_global().err().is_none_or(|error| error.source().is_none())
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

#[cfg(test)]
mod tests {
    #[test]
    fn a_pool_has_no_more_threads_than_there_are_cores() {
        let cores = std::thread::available_parallelism().unwrap().get();
        assert_eq!([1, usize::MAX].map(|asked| super::pool_size(Some(asked))), [1, cores]);
    }
}
