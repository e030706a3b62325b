//! Ctrl-C. Until something here is called, it simply ends the process.

use std::fs::File;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, Once, PoisonError};

/// What a shell reports for a process that Ctrl-C ended.
const INTERRUPTED: i32 = 130;

static GRACEFUL: AtomicBool = AtomicBool::new(false);
static ASKED_TO_STOP: AtomicBool = AtomicBool::new(false);
static UNFINISHED_FILE: Mutex<Option<PathBuf>> = Mutex::new(None);

fn install() {
    static INSTALLED: Once = Once::new();
    INSTALLED.call_once(|| {
        // Without a handler Ctrl-C still ends the run, and the target file is still whole.
        let _ = ctrlc::set_handler(|| {
            if GRACEFUL.load(Ordering::SeqCst) && !ASKED_TO_STOP.swap(true, Ordering::SeqCst) {
                return;
            }
            if let Some(path) = UNFINISHED_FILE.lock().ok().and_then(|mut file| file.take()) {
                let _ = std::fs::remove_file(path);
            }
            std::process::exit(INTERRUPTED);
        });
    });
}

/// Creates a new file that Ctrl-C will remove before the process ends.
pub fn create_scratch_file(path: &Path) -> io::Result<File> {
    install();
    let mut unfinished = UNFINISHED_FILE.lock().unwrap_or_else(PoisonError::into_inner);
    let file = File::create_new(path)?;
    *unfinished = Some(path.to_owned());
    Ok(file)
}

/// Has the first Ctrl-C only raise the returned flag.
pub fn stop_flag() -> &'static AtomicBool {
    GRACEFUL.store(true, Ordering::SeqCst);
    install();
    &ASKED_TO_STOP
}
