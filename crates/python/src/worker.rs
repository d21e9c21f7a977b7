//! The worker process that holds a capture's session, or a dump.

use std::ffi::OsString;
use std::path::PathBuf;
use std::{mem, process};

use pyo3::create_exception;
use pyo3::exceptions::PyException;
use pyo3::prelude::*;
use pyo3::types::{PyByteArray, PyBytes};
use std::sync::{Mutex, PoisonError};
use tempfile::TempDir;
use vkscope_system::worker::{Client, Error, Refusal, Setup};

create_exception!(_native, WorkerError, PyException, "Its arguments are a kind, a message and a list of suggestions.");

fn exception(error: Error) -> PyErr {
    let Refusal { message, suggestions, kind } = match error {
        Error::Refused(refusal) | Error::Ended(refusal) => refusal,
        other => other.to_string().into(),
    };
    WorkerError::new_err((kind, message, suggestions))
}

/// Ends its process when it is dropped.
#[pyclass(frozen, module = "vkscope._native")]
pub struct Worker {
    /// The folder comes last, so that it outlasts the process that writes there.
    owned: Mutex<Option<(Client, TempDir)>>,
    parent: u32,
}

#[pymethods]
impl Worker {
    #[new]
    fn new(program: PathBuf, path: PathBuf, device: Option<OsString>) -> PyResult<Self> {
        let folder = vkscope_system::private_folder("vkscope-python-")?;
        let task = ["session".into(), path.clone().into()].into_iter().chain(device).collect();
        let mut setup = Setup { temporary: Some(folder.path().into()), task, ..Setup::default() };
        if path.is_dir() { &mut setup.input_folders } else { &mut setup.inputs }.push(path);
        Ok(Self { owned: Some((Client::new(program, setup), folder)).into(), parent: process::id() })
    }

    fn is_running(&self, python: Python) -> bool {
        self.with_client(python, |client| Ok(client.is_running())).unwrap_or(false)
    }

    fn send(&self, python: Python, question: &str) -> PyResult<()> {
        self.with_client(python, |client| client.send(question.as_bytes())).map_err(exception)
    }

    /// Returns whether the reply is the last, its JSON and its bytes. Ctrl-C kills the process.
    fn receive<'p>(&self, python: Python<'p>) -> PyResult<(bool, Bound<'p, PyBytes>, Bound<'p, PyByteArray>)> {
        let mut signalled = Ok(());
        let goes_on = || {
            signalled = Python::attach(|python| python.check_signals());
            signalled.is_ok()
        };
        let reply = self.with_client(python, |client| client.receive(goes_on));
        let reply = signalled.and(reply.map_err(exception))?;
        Ok((reply.is_last(), PyBytes::new(python, reply.json()), PyByteArray::new(python, reply.bytes())))
    }
}

impl Worker {
    /// Other Python threads run meanwhile.
    fn with_client<T: Send>(
        &self,
        python: Python,
        work: impl FnOnce(&mut Client) -> Result<T, Error> + Send,
    ) -> Result<T, Error> {
        python.detach(|| {
            let mut owned = self.owned.lock().unwrap_or_else(PoisonError::into_inner);
            work(&mut owned.as_mut().ok_or(Error::Interrupted)?.0)
        })
    }
}

impl Drop for Worker {
    fn drop(&mut self) {
        // After a fork, the process and the folder are still the parent's.
        if process::id() != self.parent {
            mem::forget(self.owned.get_mut().unwrap_or_else(PoisonError::into_inner).take());
        }
    }
}
