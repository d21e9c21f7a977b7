/// Why a shader cannot be instrumented.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    #[error(transparent)]
    Module(#[from] crate::Error),
    #[error("it uses physical addressing, which is not for Vulkan")]
    Addressing,
    #[error("the block that ends at byte {offset} has no branch or return that vkscope knows")]
    UnknownTerminator { offset: usize },
    #[error("with the added code it would have more ids than SPIR-V allows")]
    TooLarge,
    #[error("it has no entry point")]
    NoEntryPoint,
    #[error("its output {name} has a type that cannot be recorded")]
    OutputType { name: String },
}
