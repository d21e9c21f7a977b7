//! Worker processes, in which a driver or a C library can crash, or be taken over, and harm nothing.
//!
//! A worker is the `vkscope` program, so whoever starts one says where that is. On Linux it confines itself before it
//! opens a capture, as `docs/trust.md` describes. The rest of this library works in the caller's own process.

pub mod confinement;
mod glsl;
pub mod inside;
mod reflection;
pub(crate) mod session;
mod shaders;

pub use reflection::{ReflectedBinding, ReflectedBlock, ReflectedEntryPoint, ReflectedVariable, Reflection};
pub use shaders::ShaderWorker;

/// Why a worker gave no answer. The next question starts a new worker if it needs one.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    #[error("cannot start a worker process: {0}")]
    Start(String),
    /// The worker lives, and says why there is no answer.
    #[error("{0}")]
    Refused(String),
    /// The worker crashed or was killed. This is its last error, or else how it ended.
    #[error("{0}")]
    Ended(String),
    /// The caller stopped waiting, and the worker was killed.
    #[error("interrupted")]
    Interrupted,
}

impl Error {
    fn of(error: vkscope_system::worker::Error) -> Self {
        use vkscope_system::worker::Error as Inner;
        match error {
            Inner::Start(cause) => Self::Start(cause),
            Inner::Refused(refusal) => Self::Refused(refusal.to_string()),
            Inner::Ended(refusal) => Self::Ended(refusal.to_string()),
            Inner::Interrupted => Self::Interrupted,
        }
    }
}
