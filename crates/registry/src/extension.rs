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

    /// Whether all that it needs is there. `has` is asked about versions and extensions, by their names.
    pub fn can_be_enabled(&self, has: &dyn Fn(&str) -> bool) -> bool {
        evaluate(self.depends, has)
    }
}

include!("generated/extensions.rs");

/// Evaluates vk.xml's dependency expressions: `+` is "and", `,` is "or", from left to right.
fn evaluate(expression: &str, has: &dyn Fn(&str) -> bool) -> bool {
    let mut depth = 0;
    for (position, symbol) in expression.char_indices().rev() {
        match symbol {
            ')' => depth += 1,
            '(' => depth -= 1,
            '+' if depth == 0 => {
                return evaluate(&expression[..position], has) && evaluate(&expression[position + 1..], has);
            }
            ',' if depth == 0 => {
                return evaluate(&expression[..position], has) || evaluate(&expression[position + 1..], has);
            }
            _ => {}
        }
    }
    match expression.strip_prefix('(').and_then(|inner| inner.strip_suffix(')')) {
        Some(inner) => evaluate(inner, has),
        None => expression.is_empty() || has(expression),
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn dependencies_follow_their_brackets() {
        let holds = |expression| super::evaluate(expression, &|name| name == "yes");
        assert!(holds("") && holds("(no,yes)+yes") && holds("(yes+no),yes") && holds("((yes))"));
        assert!(!holds("no") && !holds("(no,yes)+no") && !holds("yes+(no,no)"));
    }
}
