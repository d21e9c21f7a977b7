/// Why a shader cannot be inspected or translated.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    #[error(transparent)]
    Module(#[from] crate::Error),
    #[error("the SPIR-V module has no entry point \"{name}\"; it has {}", listed(.others))]
    NoEntryPoint { name: String, others: Vec<String> },
    #[error("the SPIR-V module has no entry point")]
    NoEntryPoints,
    #[error("the SPIR-V module has {count} entry points, too many for its size to inspect at once; name one")]
    TooManyEntryPoints { count: usize },
    #[error("the SPIR-V module has a function that calls itself, or calls that nest or branch too much to follow")]
    TooComplex,
    #[error("the SPIR-V module has no specialization constant \"{name}\"")]
    NoConstant { name: String },
    #[error("\"{text}\" is not a value of the {scalar} constant {name}")]
    BadValue { name: String, scalar: String, text: String },
    #[error("SPIRV-Cross cannot write it as {language}: {cause}")]
    Untranslatable { language: &'static str, cause: String },
}

fn listed(names: &[String]) -> String {
    if names.is_empty() { "none".into() } else { names.join(", ") }
}
