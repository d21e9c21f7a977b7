/// Why a cut could not be made.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    #[error(transparent)]
    File(#[from] vkscope_format::Error),
    #[error(transparent)]
    Call(#[from] vkscope_api::Error),
    #[error("the frames use acceleration structure {structure}, which cannot be built again at the cut: {cause}")]
    AccelerationStructure { structure: String, cause: String },
    #[error(
        "the frames copy results that query pool {pool} got before the cut, and those of {ty:?} cannot be restored"
    )]
    Query { pool: u64, ty: vkscope_api::vk::QueryType },
}
