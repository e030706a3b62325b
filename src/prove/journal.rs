//! The progress file: a line that says what is being proved, and then one for each finished part.
//!
//! A part's line is written in one piece and ends in a checksum. One that was cut short or damaged
//! is passed over, so its part is only searched again.

use std::collections::HashMap;
use std::fs::{File, TryLockError};
use std::io::{self, BufRead, BufReader, Read, Write};
use std::path::Path;

use gridlex_base::prelude::*;
use xxhash_rust::xxh3::{xxh3_64, xxh3_64_with_seed};

use super::problem::{Find, Problem};
use crate::error::{Error, ErrorKind, Result};
use crate::message::At;

/// It must change if the parts do, or their numbers.
const FORMAT: &str = "gridlex-proof-1";
/// No first line of ours is longer.
const MAX_HEADING_BYTES: u64 = 1024;

pub(super) struct Journal {
    name: String,
    file: File,
    /// That of the heading. It seeds each line's, so a line from another proof's file never counts.
    checksum: u64,
    /// The finds of each part that the file had when it was opened.
    pub finished: HashMap<usize, Vec<Find>>,
}

impl Journal {
    pub(super) fn open(path: &Path, problem: &Problem, shard: (usize, usize)) -> Result<Self> {
        let name = path.display().to_string();
        let refusal = |cause: &str| Error::input(cause.to_owned()).at(At::Input(&name));
        let unreadable = |cause| Error::io(&name, cause);
        if path.metadata().is_ok_and(|metadata| !metadata.is_file()) {
            return Err(refusal("this is no ordinary file; name one that is"));
        }
        let opened = File::options().read(true).append(true).create(true).open(path);
        let file = opened.map_err(|cause| unwritable(&name, cause))?;
        // Some shared file systems have no locks. Two runs there only repeat each other's lines.
        if let Err(TryLockError::WouldBlock) = file.try_lock() {
            return Err(refusal("another run is using this file; give each run its own"));
        }
        let fields = heading_fields(problem, shard);
        let values = fields.iter().map(|(_, value)| format!("\t{value}"));
        let heading = format!("{FORMAT}{}\n", String::from_iter(values));
        let mut reader = BufReader::new(&file);
        let mut first = Vec::new();
        reader
            .by_ref()
            .take(MAX_HEADING_BYTES)
            .read_until(b'\n', &mut first)
            .map_err(unreadable)?;
        let Some(unwritten) = heading.as_bytes().strip_prefix(&first[..]) else {
            return Err(refusal(&difference(&String::from_utf8_lossy(&first), &fields)));
        };
        let checksum = xxh3_64(heading.as_bytes());
        let mut finished = HashMap::new();
        for line in reader.split(b'\n') {
            finished.extend(parse(&line.map_err(unreadable)?, checksum));
        }
        let mut journal = Self { name, file, checksum, finished };
        journal.append(unwritten)?;
        Ok(journal)
    }

    pub(super) fn record(&mut self, part: usize, finds: &[Find]) -> Result<()> {
        let mut text = part.to_string();
        for Find { score, faces } in finds {
            text.push_str(&format!(" {score}"));
            text.extend(faces.iter().map(|face| format!(",{face}")));
        }
        let checksum = xxh3_64_with_seed(text.as_bytes(), self.checksum);
        // The line break comes first, to end any line that was cut short.
        self.append(format!("\n{text}\t{checksum:016x}").as_bytes())
    }

    fn append(&mut self, bytes: &[u8]) -> Result<()> {
        self.file.write_all(bytes).map_err(|cause| unwritable(&self.name, cause))
    }
}

fn unwritable(name: &str, cause: io::Error) -> Error {
    let message = format!("cannot be written: {cause}; check its folder and the room on the disk");
    Error::new(ErrorKind::Io, message).caused_by(cause).at(At::Input(name))
}

/// All that decides a part's finds, each with what to call a file that differs in it.
fn heading_fields(problem: &Problem, (number, count): (usize, usize)) -> [(&str, String); 5] {
    let Problem { dictionary, layout, at_least, .. } = problem;
    let mut rules = problem.rules;
    rules.step_limit = true;
    let rules = format!("{} {}", rules.to_toml(), dictionary.language());
    [
        ("another size", format!("{}x{}", layout.cells.len() / layout.columns, layout.columns)),
        ("another score", at_least.to_string()),
        ("another shard", format!("{number}/{count}")),
        ("another dictionary", dictionary.fingerprint()),
        ("other rules, or another language", format!("{:016x}", xxh3_64(rules.as_bytes()))),
    ]
}

/// Why a file with this first line is not of this proof.
fn difference(first: &str, fields: &[(&str, String)]) -> String {
    let mut written = first.trim_end().split('\t');
    let is_ours = written.next() == Some(FORMAT);
    match written.zip(fields).find(|(found, (_, wanted))| found != wanted) {
        Some((found, (what, _))) if is_ours => {
            // A hash would tell the reader nothing.
            let is_hash = found.len() >= 16;
            let value =
                if is_hash { String::new() } else { format!(" ({})", found.escape_debug()) };
            format!(
                "this is the progress of a proof with {what}{value}; name another file for this \
                 proof, or go on with the options of that one"
            )
        }
        _ => "this is not the progress of a proof, and is left as it is; name another file"
            .to_owned(),
    }
}

fn parse(line: &[u8], seed: u64) -> Option<(usize, Vec<Find>)> {
    let (text, checksum) = str::from_utf8(line).ok()?.split_once('\t')?;
    if checksum != format!("{:016x}", xxh3_64_with_seed(text.as_bytes(), seed)) {
        return None;
    }
    let find = |text: &str| {
        let (score, faces) = text.split_once(',')?;
        let faces = faces.split(',').map(|face| face.parse().ok()).collect::<Option<_>>()?;
        Some(Find { score: score.parse().ok()?, faces })
    };
    let mut items = text.split(' ');
    Some((items.next()?.parse().ok()?, items.map(find).collect::<Option<_>>()?))
}
