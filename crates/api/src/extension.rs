//! The extensions whose commands and structs are in the tables: all that vk.xml has, less video coding.

pub struct Extension {
    pub name: &'static str,
    /// The minor version of Vulkan 1 that it was promoted to.
    pub core_since: Option<u32>,
    /// What must be enabled with it, as vk.xml writes it: `+` is "and", `,` is "or".
    pub depends: &'static str,
}

impl Extension {
    pub fn all() -> &'static [Extension] {
        EXTENSIONS
    }

    pub fn by_name(name: &str) -> Option<&'static Extension> {
        EXTENSIONS.binary_search_by_key(&name, |extension| extension.name).ok().map(|position| &EXTENSIONS[position])
    }
}

include!("generated/extensions.rs");
