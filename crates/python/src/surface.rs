//! The bytes of one subresource as the elements of an array.

use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::types::PyByteArray;
use vkscope_image::Aspect;
use vkscope_registry::vk::Format;

pub fn value_error(cause: impl ToString) -> PyErr {
    PyValueError::new_err(cause.to_string())
}

#[pyclass(frozen, module = "vkscope._native")]
pub struct Surface(vkscope_image::Surface);

#[pymethods]
impl Surface {
    /// `format` is the image's, and `view` that of the view through which it is bound.
    #[new]
    fn new(format: &str, view: &str, aspect: Option<&str>, extent: [u32; 3], samples: u32) -> PyResult<Self> {
        let named = |name| Format::names().value(name).map(Format);
        let format = named(format).ok_or_else(|| value_error(format_args!("the format {format} is unknown")))?;
        let aspect = aspect.map(str::parse).transpose().map_err(value_error)?;
        let aspect = aspect.or(Aspect::of(format).first().copied()).unwrap_or(Aspect::Color);
        let own = vkscope_image::Surface { format, aspect, extent, samples };
        Ok(Self(named(view).map_or(own, |view| own.viewed_as(view))))
    }

    /// The format of its bytes alone.
    fn format(&self) -> Option<&'static str> {
        Format::names().of(self.0.stored_format()?.0)
    }

    fn byte_size(&self) -> Option<u64> {
        self.0.byte_size()
    }

    /// As JSON.
    fn array_type(&self) -> PyResult<String> {
        serde_json::to_string(&self.0.array_type().map_err(value_error)?).map_err(value_error)
    }

    fn array<'p>(&self, bytes: &Bound<'p, PyByteArray>) -> PyResult<Bound<'p, PyByteArray>> {
        /// Converting fewer bytes is over before another thread would notice.
        const QUICK_BYTES: usize = 4 << 20;
        let python = bytes.py();
        if bytes.len() > QUICK_BYTES || self.0.is_coded() {
            let bytes = bytes.to_vec();
            return Ok(PyByteArray::new(python, &python.detach(|| self.0.array(&bytes)).map_err(value_error)?));
        }
        // SAFETY: this thread holds the GIL, and runs no Python code before it is done with the bytes.
        let elements = self.0.array(unsafe { bytes.as_bytes() }).map_err(value_error)?;
        Ok(PyByteArray::new(python, &elements))
    }
}
