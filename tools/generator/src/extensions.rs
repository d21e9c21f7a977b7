//! The extensions.

use crate::registry::{Registry, children, is_video, name};

pub fn emit(registry: &Registry) -> String {
    let mut rows: Vec<_> = children(registry.root, "extensions")
        .flat_map(|list| children(list, "extension"))
        .filter(|extension| !is_video(name(*extension)))
        .map(|extension| {
            let core =
                extension.attribute("promotedto").and_then(|to| to.strip_prefix("VK_VERSION_1_")?.parse::<u32>().ok());
            let depends = extension.attribute("depends").unwrap_or_default();
            let fields = format!("core_since: {core:?}, depends: {depends:?}");
            format!("    Extension {{ name: {:?}, {fields} }},\n", name(extension))
        })
        .collect();
    rows.sort();
    format!("static EXTENSIONS: &[Extension] = &[\n{}];\n", rows.concat())
}
