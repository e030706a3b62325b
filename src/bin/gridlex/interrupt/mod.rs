//! Ctrl-C and other signals. Until [`install`] is called, they simply end the process.

#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod system;

use std::fs::File;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, MutexGuard, PoisonError};

pub use system::install;

static GRACEFUL: AtomicBool = AtomicBool::new(false);
static ASKED_TO_STOP: AtomicBool = AtomicBool::new(false);
static SCRATCH_FILE: Mutex<Option<PathBuf>> = Mutex::new(None);

fn scratch_file() -> MutexGuard<'static, Option<PathBuf>> {
    SCRATCH_FILE.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Cleans up and calls `die`, unless this is a Ctrl-C that only stops a hunt.
fn respond(is_ctrl_c: bool, die: impl FnOnce()) {
    if is_ctrl_c && GRACEFUL.load(Ordering::SeqCst) && !ASKED_TO_STOP.swap(true, Ordering::SeqCst) {
        return;
    }
    // The lock is held to the end, so that no file is begun or put in place meanwhile.
    let scratch = scratch_file();
    if let Some(path) = &*scratch {
        let _ = std::fs::remove_file(path);
    }
    die();
}

/// Creates a new file that a signal will remove before the process ends.
pub fn create_scratch_file(path: &Path) -> io::Result<File> {
    let mut scratch = scratch_file();
    let file = File::create_new(path)?;
    *scratch = Some(path.to_owned());
    Ok(file)
}

/// Runs `rename`, which gives that file its real name, with no signal answered meanwhile.
pub fn retire_scratch_file(rename: impl FnOnce() -> io::Result<()>) -> io::Result<()> {
    let mut scratch = scratch_file();
    *scratch = None;
    rename()
}

/// Has the first Ctrl-C only raise the returned flag.
pub fn stop_flag() -> &'static AtomicBool {
    GRACEFUL.store(true, Ordering::SeqCst);
    &ASKED_TO_STOP
}
