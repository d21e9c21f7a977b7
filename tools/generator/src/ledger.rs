//! The names and numbers that a newer vk.xml must not change.
//!
//! The ledger only grows. A command's id is its position among the commands, and a command or enumerant keeps the
//! name under which it was first seen, even when its extension is promoted.

use std::collections::HashSet;

const HEADER: &str = "# Kept by tools/generator. Never remove or reorder a line: captures and JSON depend on them.\n";

pub struct Ledger {
    commands: Vec<String>,
    enumerants: Vec<String>,
    known_enumerants: HashSet<String>,
}

impl Ledger {
    pub fn parse(text: &str) -> Self {
        let starting = |prefix| text.lines().filter(move |line| line.starts_with(prefix)).map(str::to_owned);
        Self {
            commands: starting("vk").collect(),
            enumerants: starting("VK_").collect(),
            known_enumerants: starting("VK_").collect(),
        }
    }

    /// The id and lasting name of the command with these spellings, the registry's own first.
    pub fn command(&mut self, spellings: &[&str]) -> (usize, String) {
        let id = self.commands.iter().position(|name| spellings.contains(&name.as_str())).unwrap_or_else(|| {
            self.commands.push(spellings[0].to_owned());
            self.commands.len() - 1
        });
        (id, self.commands[id].clone())
    }

    /// The lasting name of the enumerant with these spellings, the registry's own first.
    pub fn enumerant<'a>(&mut self, spellings: &[&'a str]) -> &'a str {
        spellings.iter().copied().find(|name| self.known_enumerants.contains(*name)).unwrap_or_else(|| {
            self.known_enumerants.insert(spellings[0].to_owned());
            self.enumerants.push(spellings[0].to_owned());
            spellings[0]
        })
    }

    pub fn text(&self) -> String {
        format!("{HEADER}{}\n{}\n", self.commands.join("\n"), self.enumerants.join("\n"))
    }
}

#[cfg(test)]
mod tests {
    use super::Ledger;

    #[test]
    fn promotion_changes_neither_id_nor_name() {
        let mut ledger = Ledger::parse("vkOld\nvkFooEXT\nVK_FOO_EXT\n");
        assert_eq!(ledger.command(&["vkNew"]), (2, "vkNew".to_owned()));
        assert_eq!(ledger.command(&["vkFoo", "vkFooEXT"]), (1, "vkFooEXT".to_owned()));
        assert_eq!(ledger.enumerant(&["VK_FOO", "VK_FOO_EXT"]), "VK_FOO_EXT");
    }
}
