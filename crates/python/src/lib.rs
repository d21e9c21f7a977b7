//! `vkscope._native`: the connection to a worker, and texels as arrays. The rest of the module is Python.
//!
//! It opens no capture and loads no driver, so nothing that those do can end the interpreter.

mod image_files;
mod surface;
mod worker;

use pyo3::prelude::*;

#[pymodule]
fn _native(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add("VERSION", env!("CARGO_PKG_VERSION"))?;
    module.add("KIND_VARIABLE", vkscope_system::worker::KIND_VARIABLE)?;
    module.add("WorkerError", module.py().get_type::<worker::WorkerError>())?;
    module.add_class::<worker::Worker>()?;
    module.add_class::<surface::Surface>()?;
    module.add_function(wrap_pyfunction!(image_files::read_image_file, module)?)?;
    module.add_function(wrap_pyfunction!(image_files::write_png, module)?)
}
