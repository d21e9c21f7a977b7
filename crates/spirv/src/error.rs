/// Why a module, or one entry point of it, cannot be read.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    #[error("this is not SPIR-V: it does not start with the SPIR-V header")]
    NotSpirv,
    #[error("the SPIR-V module is cut short or damaged at byte {offset}")]
    Damaged { offset: usize },
    #[error("the SPIR-V module declares {bound} ids, more than SPIR-V allows")]
    TooManyIds { bound: u32 },
    #[error("the SPIR-V module has no entry point \"{name}\" for shader stage {stage:#x}")]
    NoEntryPoint { name: String, stage: u32 },
    #[error("the SPIR-V module refers to %{id}, which it does not define")]
    Undefined { id: u32 },
    #[error("the SPIR-V module has a type that contains itself, or is far larger than any device allows")]
    TypeTooLarge,
}
