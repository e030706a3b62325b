//! Ctrl-C, Ctrl-Break and a closing console.

/// What Windows reports for a process that Ctrl-C ended.
const STATUS_CONTROL_C_EXIT: u32 = 0xC000_013A;

pub fn install() {
    // Without a handler Ctrl-C still ends the run, and the target file is still whole.
    let _ = ctrlc::set_handler(|| {
        super::respond(true, || std::process::exit(STATUS_CONTROL_C_EXIT.cast_signed()));
    });
}
