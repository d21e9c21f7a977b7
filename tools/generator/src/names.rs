//! Rust names for the registry's names.

use heck::{ToShoutySnakeCase, ToSnakeCase};

/// `VkImageUsageFlagBits` and `VkImageUsageFlags` are both `ImageUsageFlags`.
pub fn type_name(name: &str) -> String {
    name[2..].replace("FlagBits", "Flags")
}

pub fn handle_name(name: &str) -> String {
    format!("{}Id", without_vendor(&name[2..]).0) + without_vendor(name).1
}

/// `pAttachments` is `attachments`, unless `keep_prefix` asks for `p_attachments`.
pub fn field_name(name: &str, keep_prefix: bool) -> String {
    let snake = name.to_snake_case();
    let bare = snake.strip_prefix("p_").or(snake.strip_prefix("pp_")).filter(|_| !keep_prefix).unwrap_or(&snake);
    if bare == "type" { "ty".to_owned() } else { bare.to_owned() }
}

/// `VK_IMAGE_USAGE_SAMPLED_BIT` of `VkImageUsageFlagBits` is `SAMPLED`.
pub fn constant_name(enumeration: &str, name: &str) -> String {
    let stem = without_vendor(enumeration).0.replace("FlagBits", "");
    let digits = stem.trim_end_matches(|c: char| c.is_ascii_digit()).len();
    let prefix = format!("{}_{}", stem[..digits].to_shouty_snake_case(), &stem[digits..]);
    let prefix = format!("{}_", prefix.trim_end_matches('_'));
    let bare = name.strip_prefix(&prefix).unwrap_or(&name[3..]);
    let bare =
        if enumeration.contains("FlagBits") { format!("{bare}_").replace("_BIT_", "_") } else { bare.to_owned() };
    let bare = bare.trim_end_matches('_').to_uppercase();
    if bare.starts_with(|c: char| c.is_ascii_digit()) { format!("TYPE_{bare}") } else { bare }
}

fn without_vendor(name: &str) -> (&str, &str) {
    let stem = name.trim_end_matches(|c: char| c.is_ascii_uppercase());
    if name.len() - stem.len() < 2 { (name, "") } else { name.split_at(stem.len()) }
}
