//! Hands Python's calls to `gridlex_calls`. `gridlex/_calls.py` is the other side.

mod running;

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::PathBuf;

use gridlex_calls::{Attachment, Output};
use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedBytes;
use pyo3::types::{PyByteArray, PyBytes};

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

/// Gives the result, any fault as JSON, and the notes as JSON.
#[pyfunction]
fn call(
    py: Python,
    name: String,
    arguments: String,
    attachments: Vec<Attached>,
    progress: Option<Bound<PyAny>>,
) -> PyResult<(Py<PyAny>, Option<String>, String)> {
    let attachments = attachments.into_iter().map(Attachment::from).collect();
    let work = move |host: &_| gridlex_calls::call(&name, &arguments, attachments, host);
    let reply = running::run(py, work, progress.as_ref())?;
    let value = match reply.output {
        Err(fault) => return Ok((py.None(), Some(fault.0), reply.notes)),
        Ok(Output::Json(text) | Output::Text(text)) => text.into_py_any(py),
        Ok(Output::Bytes(bytes)) => PyBytes::new(py, &bytes).into_py_any(py),
        Ok(Output::Dictionary(dictionary)) => Handle(dictionary).into_py_any(py),
        Ok(Output::Totals(counts, scores)) => {
            (numbers(py, &counts)?, numbers(py, &scores)?).into_py_any(py)
        }
    };
    Ok((value?, None, reply.notes))
}

/// As NumPy lays out an array.
fn numbers<'py>(py: Python<'py>, values: &[u64]) -> PyResult<Bound<'py, PyByteArray>> {
    PyByteArray::new_with(py, size_of_val(values), |bytes| {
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
