//! The part of vk.xml that Vulkan proper requires, with aliases resolved.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use anyhow::{Context, Result};
use roxmltree::Node;

pub type Element<'a> = Node<'a, 'a>;

pub struct Registry<'a> {
    pub root: Element<'a>,
    pub header_version: &'a str,
    pub types: BTreeMap<&'a str, Element<'a>>,
    pub commands: Vec<Element<'a>>,
    /// Every `<require>` block of a core version or a supported extension, video coding included.
    pub requirements: Vec<Element<'a>>,
    pub constants: HashMap<&'a str, Element<'a>>,
    aliases: BTreeMap<&'a str, &'a str>,
    spellings: HashMap<&'a str, Vec<&'a str>>,
    /// The core versions and extensions that bring a type or command. What only video coding brings is absent.
    providers: HashMap<&'a str, BTreeSet<&'a str>>,
}

impl<'a> Registry<'a> {
    pub fn read(root: Element<'a>) -> Result<Self> {
        let all_types = children(root, "types").flat_map(|types| children(types, "type"));
        let all_commands = children(root, "commands").flat_map(|commands| children(commands, "command"));
        let extensions = children(root, "extensions").flat_map(|list| children(list, "extension"));
        let requirements: Vec<_> =
            children(root, "feature").chain(extensions).flat_map(|source| children(source, "require")).collect();
        let enumerants = children(root, "enums").chain(requirements.clone()).flat_map(|list| children(list, "enum"));

        let aliases = all_types.clone().chain(all_commands.clone()).chain(enumerants.clone());
        let is_definition = |element: &Element| !element.has_attribute("alias");
        let types: BTreeMap<_, _> = all_types.filter(is_definition).map(|ty| (name(ty), ty)).collect();
        let version = types.get("VK_HEADER_VERSION").and_then(|define| define.last_child()?.text());
        let mut registry = Self {
            root,
            header_version: version.context("no VK_HEADER_VERSION")?.trim(),
            types,
            commands: all_commands.filter(is_definition).collect(),
            constants: enumerants.filter(|e| e.has_attribute("value")).map(|e| (name(e), e)).collect(),
            aliases: aliases.filter_map(|element| Some((name(element), element.attribute("alias")?))).collect(),
            requirements,
            spellings: HashMap::new(),
            providers: HashMap::new(),
        };
        for alias in registry.aliases.clone().into_keys() {
            registry.spellings.entry(registry.resolve(alias)).or_default().push(alias);
        }
        for block in registry.requirements.clone() {
            let source = block.parent().context("<require> has no parent")?;
            if is_video(name(source)) || block.attribute("depends").is_some_and(is_video) {
                continue;
            }
            for item in children(block, "type").chain(children(block, "command")) {
                let provider = source.attribute("number").filter(|_| source.has_tag_name("feature"));
                let provided = registry.resolve(name(item));
                registry.providers.entry(provided).or_default().insert(provider.unwrap_or(name(source)));
            }
        }
        Ok(registry)
    }

    pub fn resolve(&self, name: &'a str) -> &'a str {
        self.aliases.get(name).map_or(name, |target| self.resolve(target))
    }

    /// A name, then its aliases.
    pub fn spellings(&self, name: &'a str) -> Vec<&'a str> {
        std::iter::once(name).chain(self.spellings.get(name).into_iter().flatten().copied()).collect()
    }

    pub fn is_required(&self, name: &str) -> bool {
        self.providers.contains_key(name)
    }

    /// Who brings a type or command, as the Rust expression of a `Providers`.
    pub fn providers(&self, name: &str) -> String {
        let (versions, extensions): (Vec<&str>, Vec<&str>) =
            self.providers.get(name).into_iter().flatten().partition(|provider| !provider.starts_with("VK_"));
        let minor = versions.first().and_then(|version| version.strip_prefix("1."));
        format!("by({}, &{extensions:?})", minor.map_or("None".to_owned(), |minor| format!("Some({minor})")))
    }

    pub fn category(&self, name: &str) -> Option<&'a str> {
        self.types.get(name)?.attribute("category")
    }

    pub fn types_of(&self, category: &'a str) -> impl Iterator<Item = (&'a str, Element<'a>)> {
        self.types.iter().filter(move |(_, ty)| ty.attribute("category") == Some(category)).map(|(n, ty)| (*n, *ty))
    }

    /// The value of a number or of a named constant.
    pub fn number(&self, text: &'a str) -> Result<usize> {
        let constant = self.constants.get(self.resolve(text.trim())).and_then(|constant| constant.attribute("value"));
        constant.unwrap_or(text).trim().parse().with_context(|| format!("{text} is not a number"))
    }
}

/// Video coding's structs point into codec headers that vk.xml does not describe.
pub fn is_video(extension: &str) -> bool {
    extension.contains("_video_")
}

/// The child elements with this tag, less those that are for Vulkan SC or are disabled.
pub fn children<'a>(parent: Element<'a>, tag: &'a str) -> impl Iterator<Item = Element<'a>> + Clone {
    parent.children().filter(move |child| {
        let apis = child.attribute("api").or(child.attribute("supported"));
        child.has_tag_name(tag) && apis.is_none_or(|apis| apis.split(',').any(|api| api == "vulkan"))
    })
}

pub fn child_text<'a>(parent: Element<'a>, tag: &'a str) -> Option<&'a str> {
    children(parent, tag).next()?.text()
}

pub fn name<'a>(element: Element<'a>) -> &'a str {
    let in_prototype = || child_text(children(element, "proto").next()?, "name");
    element.attribute("name").or_else(|| child_text(element, "name")).or_else(in_prototype).unwrap_or_default()
}
