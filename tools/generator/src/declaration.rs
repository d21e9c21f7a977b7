//! One C declaration of vk.xml: a member or a parameter.

use anyhow::{Context, Result};

use crate::registry::{Element, Registry, child_text, children, name};

pub struct Declaration<'a> {
    pub element: Element<'a>,
    pub name: String,
    pub ty: &'a str,
    pub indirections: usize,
    pub is_const: bool,
    /// The element count of a fixed-size array; a matrix is flat.
    pub fixed: Option<usize>,
}

impl<'a> Declaration<'a> {
    /// The members of a struct or the parameters of a command. Bit-fields that share a word become one member.
    pub fn list(registry: &Registry<'a>, owner: Element<'a>) -> Result<Vec<Self>> {
        let mut list: Vec<Self> = Vec::new();
        let mut bits_used = 0;
        for element in children(owner, "member").chain(children(owner, "param")) {
            let (mut declaration, width) = Self::parse(registry, element)?;
            match list.last_mut() {
                Some(word) if width.is_some() && bits_used % 32 != 0 => word.name += &format!("_{}", declaration.name),
                _ => {
                    declaration.ty = if width.is_some() { "uint32_t" } else { declaration.ty };
                    list.push(declaration);
                }
            }
            bits_used = width.map_or(0, |width| bits_used + width);
        }
        Ok(list)
    }

    fn parse(registry: &Registry<'a>, element: Element<'a>) -> Result<(Self, Option<usize>)> {
        let pieces = element.children().filter(|piece| !piece.has_tag_name("comment")).filter_map(|piece| piece.text());
        let text: String = pieces.clone().collect();
        let dimensions = pieces.skip_while(|piece| !piece.contains('[')).flat_map(|piece| piece.split(['[', ']']));
        let dimensions: Vec<_> = dimensions
            .filter(|size| !size.trim().is_empty())
            .map(|size| registry.number(size))
            .collect::<Result<_>>()?;
        let declaration = Self {
            element,
            name: name(element).to_owned(),
            ty: registry.resolve(child_text(element, "type").with_context(|| format!("{text} has no type"))?),
            indirections: text.matches('*').count(),
            is_const: text.trim_start().starts_with("const"),
            fixed: (!dimensions.is_empty()).then(|| dimensions.iter().product()),
        };
        Ok((declaration, text.split_once(':').map(|(_, width)| width.trim().parse()).transpose()?))
    }

    pub fn attribute(&self, name: &str) -> Option<&'a str> {
        self.element.attribute(name)
    }
}
