//! Running a call away from Python's thread, which only waits, without the GIL, and watches for Ctrl-C.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, mpsc};
use std::time::Duration;

use gridlex::Cancel;
use gridlex::commands::{Hooks, Progress, Reply};
use pyo3::exceptions::PyOSError;
use pyo3::prelude::*;
use rayon::{ThreadPool, ThreadPoolBuilder};

const WATCH_EVERY: Duration = Duration::from_millis(50);

/// Each call has a pool to itself, so that a long one holds up no other. These are idle, each with
/// the process that started it. The lock is taken only under the GIL, so no fork can find it held.
static POOLS: Mutex<Vec<(u32, ThreadPool)>> = Mutex::new(Vec::new());

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

fn take_pool(_: Python) -> PyResult<ThreadPool> {
    while let Some((process, pool)) = lock(&POOLS).pop() {
        if process == std::process::id() {
            return Ok(pool);
        }
        // Its threads did not come through the fork, so it can be neither used nor ended.
        std::mem::forget(pool);
    }
    let pool = ThreadPoolBuilder::new().num_threads(gridlex::pool_size(None));
    pool.thread_name(|_| "gridlex".to_owned()).build().map_err(|cause| {
        PyOSError::new_err(format!("no threads can start: {cause}; set RAYON_NUM_THREADS lower"))
    })
}

/// Cancels the work when its caller stops waiting.
struct Interest(Arc<AtomicBool>);

impl Drop for Interest {
    fn drop(&mut self) {
        self.0.store(true, Ordering::Relaxed);
    }
}

/// Gives `None` if the work panicked.
pub fn run(
    py: Python,
    work: impl FnOnce(Hooks) -> Reply + Send + 'static,
    progress: Option<&Bound<PyAny>>,
) -> PyResult<Option<Reply>> {
    let is_unwanted = Arc::new(AtomicBool::new(false));
    let _interest = Interest(Arc::clone(&is_unwanted));
    let cancel = Cancel::when(move || is_unwanted.load(Ordering::Relaxed));
    let latest = Arc::new(Mutex::new(None));
    let reported = Arc::clone(&latest);
    let hooks = Hooks::new(cancel, move |Progress { done, total, .. }| {
        *lock(&reported) = Some((done, total.unwrap_or(0)));
    });
    let pool = take_pool(py)?;
    let (sender, mut receiver) = mpsc::channel();
    pool.spawn(move || {
        let reply = catch_unwind(AssertUnwindSafe(|| work(hooks))).ok();
        // Nobody is listening after Ctrl-C.
        let _ = sender.send(reply);
    });
    loop {
        let waiting = &mut receiver;
        let reply = py.detach(move || waiting.recv_timeout(WATCH_EVERY));
        let counts = lock(&latest).take();
        progress.zip(counts).map(|(progress, counts)| progress.call1(counts)).transpose()?;
        if let Ok(reply) = reply {
            lock(&POOLS).push((std::process::id(), pool));
            return Ok(reply);
        }
        py.check_signals()?;
    }
}
