//! Values of Vulkan's enums, in a form that outlives any one version of the registry.

use std::fmt;

use vkscope_registry::table::Names;

/// A value of one of Vulkan's enums, such as a format.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Constant {
    /// As ash's `from_raw` takes it.
    pub value: i32,
    /// As the specification spells it. `None` if it is newer than this version of vkscope.
    pub name: Option<&'static str>,
}

impl Constant {
    #[doc(hidden)]
    pub fn new(value: i32, names: &'static Names) -> Self {
        Self { value, name: names.of(value) }
    }
}

impl fmt::Display for Constant {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.name {
            Some(name) => name.fmt(out),
            None => self.value.fmt(out),
        }
    }
}

impl serde::Serialize for Constant {
    fn serialize<S: serde::Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        out.collect_str(self)
    }
}
