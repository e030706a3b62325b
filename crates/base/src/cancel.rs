//! Stopping long work from outside.

use std::fmt;
use std::panic::AssertUnwindSafe;
use std::sync::Arc;

use crate::error::{Error, ErrorExt, ErrorKind, Result};

type Callback = AssertUnwindSafe<Box<dyn Fn() -> bool + Send + Sync>>;

/// A way to stop a search, which then fails with [`ErrorKind::Cancelled`]. The default never does.
#[derive(Clone, Default)]
pub struct Cancel(Option<Arc<Callback>>);

impl Cancel {
    /// Stops once `is_cancelled` says so. Any worker thread may ask it, for each board or guess and
    /// every millisecond or so within one, so it should be quick. No lock is held meanwhile. O(1).
    pub fn when(is_cancelled: impl Fn() -> bool + Send + Sync + 'static) -> Self {
        Self(Some(Arc::new(AssertUnwindSafe(Box::new(is_cancelled)))))
    }
}

/// Polls a [`Cancel`]. It is a trait so that it stays out of the API of `gridlex`.
pub trait CancelExt: Sized {
    /// Whether the caller has asked to stop.
    fn is_due(&self) -> bool;
    /// Fails if the caller has asked to stop.
    fn check(&self) -> Result<()>;
}

impl CancelExt for Cancel {
    #[inline]
    fn is_due(&self) -> bool {
        self.0.as_ref().is_some_and(|callback| (callback.0)())
    }

    #[inline]
    fn check(&self) -> Result<()> {
        if self.is_due() { Err(cancelled()) } else { Ok(()) }
    }
}

pub fn cancelled() -> Error {
    Error::new(ErrorKind::Cancelled, "the search was cancelled")
}

impl fmt::Debug for Cancel {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Cancel").finish_non_exhaustive()
    }
}
