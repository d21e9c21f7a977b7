//! Why a replay stopped.

use vkscope_capture_format::CallIndex;

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error(transparent)]
    File(#[from] vkscope_capture_format::Error),
    /// The calls make no sense, whatever the device.
    #[error("{0}")]
    Capture(String),
    #[error("{0}")]
    NoDriver(String),
    #[error("no device matches \"{wanted}\"; there is {}", available.join(", "))]
    NoSuchDevice { wanted: String, available: Vec<String> },
    /// The device could not do it.
    #[error("{0}")]
    Device(String),
    #[error(transparent)]
    Observer(#[from] std::io::Error),
    #[error("call {index} ({command}): {cause}")]
    InCall { index: CallIndex, command: &'static str, cause: Box<Error> },
}

impl From<vkscope_state::BadCall> for Error {
    fn from(vkscope_state::BadCall { index, command, cause }: vkscope_state::BadCall) -> Self {
        Self::from(cause).in_call(index, command)
    }
}

impl Error {
    /// Whether the device is to blame, and not the capture.
    pub fn is_the_devices(&self) -> bool {
        match self {
            Self::InCall { cause, .. } => cause.is_the_devices(),
            _ => matches!(self, Self::Device(_) | Self::NoDriver(_)),
        }
    }

    /// Names the call, unless a nearer one has been named or no call is to blame.
    pub fn in_call(self, index: CallIndex, command: &'static str) -> Self {
        match self {
            Self::Capture(_) | Self::Device(_) => Self::InCall { index, command, cause: Box::new(self) },
            _ => self,
        }
    }
}

impl From<ash::vk::Result> for Error {
    fn from(result: ash::vk::Result) -> Self {
        Self::Device(format!("the driver answered {:?}", vkscope_registry::vk::Result(result.as_raw())))
    }
}

impl From<gpu_allocator::AllocationError> for Error {
    fn from(error: gpu_allocator::AllocationError) -> Self {
        Self::Device(format!("memory could not be allocated: {error}"))
    }
}

impl From<vkscope_registry::Error> for Error {
    fn from(error: vkscope_registry::Error) -> Self {
        Self::Capture(match error {
            vkscope_registry::Error::Arguments { cause, .. } => cause,
            unknown => unknown.to_string(),
        })
    }
}
