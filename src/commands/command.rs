//! What a front end knows of a command, and the way into one.

use std::sync::OnceLock;

use gridlex_lists::PartSearch;

use super::fault::{Notice, Result};
use super::job::{Host, Job, Outcome};
use super::request::{Attachment, Field, OptionSpec, Request};

/// The typed options of a command, which know how to run it.
pub(super) trait Run: Field {
    fn run(self, job: &mut Job) -> Result<Outcome>;
}

/// One thing that gridlex can be asked to do.
#[derive(Debug)]
#[non_exhaustive]
pub struct Command {
    /// Such as `solve` or `dict build`.
    pub name: &'static str,
    /// What it does, in one line.
    pub about: &'static str,
    /// The end of the program's help. It is `None` for a command that only the packages have.
    pub examples: Option<&'static str>,
    describe: fn(&'static str, &'static str, &mut Vec<OptionSpec>),
    /// It is filled on first use, since a run of the program needs only one command's.
    options: OnceLock<Vec<OptionSpec>>,
    start: fn(&mut Request, &mut Job) -> Result<Outcome>,
}

impl Command {
    pub(super) const fn new<Options: Run>(name: &'static str, about: &'static str) -> Self {
        let start = |request: &mut Request, job: &mut Job| Options::take("", request)?.run(job);
        Self {
            name,
            about,
            examples: None,
            describe: Options::describe,
            options: OnceLock::new(),
            start,
        }
    }

    /// The same command, offered by the program too.
    pub(super) const fn with_examples(mut self, examples: &'static str) -> Self {
        self.examples = Some(examples);
        self
    }

    /// Its options, in the order of the program's help.
    pub fn options(&self) -> &[OptionSpec] {
        self.options.get_or_init(|| {
            let mut options = Vec::new();
            (self.describe)("", "", &mut options);
            options
        })
    }

    /// Checks the options in `request`, does the work, and writes the result to `host`.
    pub fn run(
        &self,
        request: &str,
        attachments: Vec<Attachment>,
        host: &mut dyn Host,
    ) -> Result<Outcome, Notice> {
        let front_end = host.front_end();
        let run = |mut request: Request| {
            let parts = PartSearch::new(request.peek("part")?);
            let outcome = (self.start)(&mut request, &mut Job::new(host, parts.clone()))?;
            // Some results are returned, and never written.
            parts.check()?;
            Ok(outcome)
        };
        Request::new(request, attachments, self.options(), front_end)
            .and_then(run)
            .map_err(|fault| fault.worded(front_end))
    }
}
