use crate::{BadCall, State};
use vkscope_registry::vk;

/// Why a capture could not be trimmed.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    #[error(transparent)]
    File(#[from] vkscope_capture_format::Error),
    #[error(transparent)]
    Call(#[from] vkscope_registry::Error),
    #[error(
        "the frames use acceleration structure {structure}, which cannot be built again at the trim point: {cause}"
    )]
    AccelerationStructure { structure: String, cause: String },
    #[error("the inputs of acceleration structures cannot be kept in a temporary file: {0}")]
    Inputs(std::io::Error),
    #[error(
        "the frames copy results that query pool {pool} got before the trim point, \
         and those of {ty:?} cannot be restored"
    )]
    Query { pool: u64, ty: vk::QueryType },
}

impl From<BadCall> for Error {
    fn from(call: BadCall) -> Self {
        Self::Call(call.cause)
    }
}

impl Error {
    pub(crate) fn structure(state: &State, id: vk::AccelerationStructureIdKHR, cause: &str) -> Self {
        let structure = state.name_of(id).map_or_else(|| id.0.to_string(), |name| format!("{} \"{name}\"", id.0));
        Self::AccelerationStructure { structure, cause: cause.into() }
    }
}
