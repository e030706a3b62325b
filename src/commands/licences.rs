//! `gridlex licences`

use super::command::{Command, Run};
use super::fault::Result;
use super::job::{Content, Job, Outcome};
use super::request::options;

pub(super) static COMMAND: Command = Command::new::<Licences>(
    "licences",
    "Print the licences and credits of gridlex, its word lists and its font",
)
.with_examples("Examples:\n  gridlex licences -o NOTICE.txt");

options! {
    struct Licences {}
}

impl Run for Licences {
    fn run(self, job: &mut Job) -> Result<Outcome> {
        job.answer(Content::Text, [crate::licences()])
    }
}
