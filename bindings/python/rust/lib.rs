//! Hands Python's calls to `gridlex::commands`. `gridlex/_calls.py` is the other side.

mod running;

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::PathBuf;

use gridlex::commands::{self, Attachment, FrontEnd, Notice, Returned};
use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedBytes;
use pyo3::types::{PyByteArray, PyBytes};

const CRASH: &str = r#"{"kind": "crash", "message": "gridlex has a bug; please report this call"}"#;

/// A loaded dictionary.
#[pyclass(frozen, module = "gridlex._native")]
struct Handle(gridlex::Dictionary);

#[pymethods]
impl Handle {
    /// It gives None if the dictionary is damaged. A look-up is too quick to be worth a call.
    fn contains(&self, word: &str) -> Option<bool> {
        catch_unwind(AssertUnwindSafe(|| self.0.contains(word).ok())).ok()?
    }
}

#[derive(FromPyObject)]
enum Attached {
    Dictionary(Py<Handle>),
    File(String, PyBackedBytes),
    Path(PathBuf),
}

impl From<Attached> for Attachment {
    fn from(attached: Attached) -> Self {
        match attached {
            Attached::Dictionary(handle) => Self::Dictionary(handle.get().0.clone()),
            Attached::File(name, bytes) => Self::File { name, bytes: bytes.to_vec() },
            Attached::Path(path) => Self::Path(path),
        }
    }
}

/// Gives the result, any fault as JSON, and each note as JSON.
#[pyfunction]
fn call(
    py: Python,
    name: String,
    arguments: String,
    attachments: Vec<Attached>,
    progress: Option<Bound<PyAny>>,
) -> PyResult<(Py<PyAny>, Option<String>, Vec<String>)> {
    let attachments = attachments.into_iter().map(Attachment::from).collect();
    let work = move |hooks| commands::call(&name, &arguments, attachments, FrontEnd::Python, hooks);
    let Some(reply) = running::run(py, work, progress.as_ref())? else {
        return Ok((py.None(), Some(CRASH.to_owned()), Vec::new()));
    };
    let notes = reply.notes.iter().map(Notice::to_json).collect();
    let value = match reply.result {
        Err(fault) => return Ok((py.None(), Some(fault.to_json()), notes)),
        Ok(Returned::Json(text) | Returned::Text(text)) => text.into_py_any(py),
        Ok(Returned::Bytes(bytes)) => PyBytes::new(py, &bytes).into_py_any(py),
        Ok(Returned::Dictionary(dictionary)) => Handle(dictionary).into_py_any(py),
        Ok(Returned::Totals(totals)) => {
            let counts = numbers(py, totals.iter().map(|totals| totals.count as u64))?;
            let scores = numbers(py, totals.iter().map(|totals| totals.score))?;
            (counts, scores).into_py_any(py)
        }
    };
    Ok((value?, None, notes))
}

/// As NumPy lays out an array.
fn numbers(py: Python, values: impl ExactSizeIterator<Item = u64>) -> PyResult<Bound<PyByteArray>> {
    PyByteArray::new_with(py, values.len() * size_of::<u64>(), |bytes| {
        for (place, value) in bytes.as_chunks_mut().0.iter_mut().zip(values) {
            *place = value.to_ne_bytes();
        }
        Ok(())
    })
}

#[pymodule]
mod _native {
    #[pymodule_export]
    use super::{Handle, call};

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");
}
