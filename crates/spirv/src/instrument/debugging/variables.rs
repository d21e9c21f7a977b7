//! What a pointer or a handle leads to: a name such as `lights[2].color`, a descriptor, and an offset.

use std::fmt::Write;
use std::sync::Arc;

use rustc_hash::FxHashMap;
use spirv::{BuiltIn, Decoration, Op, StorageClass};

use super::Descriptor;
use crate::decorations::Decorations;
use crate::instruction::Id;
use crate::instrument::lines::Lines;
use crate::types::{MAX_NESTING, Type, Types};

const DEBUG_GLOBAL_VARIABLE: u32 = 18;
const DEBUG_LOCAL_VARIABLE: u32 = 26;
const DEBUG_DECLARE: u32 = 28;

/// The way from a variable to a part of it. Its indices are known only as the shader runs.
#[derive(Debug, Clone)]
pub struct Path {
    pub root: Id,
    pub class: Option<StorageClass>,
    name: Arc<str>,
    descriptor: Option<Descriptor>,
    parts: Vec<Part>,
}

#[derive(Debug, Clone)]
enum Part {
    Member {
        index: u32,
        name: Arc<str>,
        offset: Option<u64>,
    },
    Element {
        index: Id,
        stride: Option<u64>,
    },
    /// Of an array of descriptors of this length.
    Descriptor {
        index: Id,
        length: u32,
    },
    /// What comes after it lies where a loaded address points.
    Address,
}

/// A path with its indices filled in.
#[derive(Debug, Clone)]
pub struct Variable {
    pub name: String,
    /// The id of the variable, which for a parameter is the caller's, and then the index of each part.
    pub location: Option<Vec<u64>>,
    pub descriptor: Option<Descriptor>,
    /// From the start of the descriptor's range.
    pub offset: Option<u64>,
}

impl Path {
    pub fn indices(&self) -> impl Iterator<Item = Id> {
        self.parts.iter().filter_map(|part| match *part {
            Part::Element { index, .. } | Part::Descriptor { index, .. } => Some(index),
            _ => None,
        })
    }

    /// `argument` is what the caller passed, if the root is a parameter.
    pub fn resolve(&self, argument: Option<&Variable>, value_of: impl Fn(Id) -> Option<u64>) -> Variable {
        let mut name = self.name.to_string();
        let (mut descriptor, mut offset) = argument.map_or((self.descriptor, Some(0)), |it| (it.descriptor, it.offset));
        let mut location = argument.map_or(Some(vec![self.root.into()]), |it| it.location.clone());
        for part in &self.parts {
            let index = match *part {
                Part::Member { index, .. } => Some(index.into()),
                Part::Element { index, .. } | Part::Descriptor { index, .. } => value_of(index),
                Part::Address => None,
            };
            location = location.zip(index).map(|(outer, index)| [outer, vec![index]].concat());
            let mut append = |index| {
                let index = value_of(index);
                // Writing to a string cannot fail.
                let _ = write!(name, "[{}]", index.map_or("?".into(), |index| index.to_string()));
                index
            };
            let step = match *part {
                // Slang wraps the array of a buffer in this.
                Part::Member { name: ref member, offset, .. } if &**member == "__member0" => offset,
                Part::Member { name: ref member, offset, .. } => {
                    name = if name.is_empty() { member.to_string() } else { format!("{name}.{member}") };
                    offset
                }
                Part::Element { index, stride } => {
                    append(index).zip(stride).and_then(|(at, each)| at.checked_mul(each))
                }
                Part::Descriptor { index, length } => {
                    descriptor = descriptor.zip(append(index)).map(|(outer, index)| Descriptor {
                        element: outer.element.wrapping_mul(length).wrapping_add(index as u32),
                        ..outer
                    });
                    Some(0)
                }
                Part::Address => {
                    descriptor = None;
                    None
                }
            };
            offset = offset.zip(step).and_then(|(offset, step)| offset.checked_add(step));
        }
        Variable { name, location, descriptor, offset: offset.filter(|_| descriptor.is_some()) }
    }
}

pub struct Paths<'t> {
    types: &'t Types<'t>,
    /// From the debug information, for variables and for its own descriptions of them.
    debug_names: FxHashMap<Id, Arc<str>>,
}

fn built_in_name(decorations: Decorations) -> Option<Arc<str>> {
    decorations.value(Decoration::BuiltIn).and_then(BuiltIn::from_u32).map(|it| format!("gl_{it:?}").into())
}

impl<'t> Paths<'t> {
    pub fn new(types: &'t Types<'t>, lines: &Lines) -> Self {
        let mut debug_names = FxHashMap::default();
        for instruction in types.module.instructions() {
            let named = match (lines.debug_instruction(instruction), instruction.operand(1)) {
                (Some((DEBUG_LOCAL_VARIABLE, &[name, ..])), Ok(id)) => lines.string(name).map(|name| (id, name)),
                (Some((DEBUG_GLOBAL_VARIABLE, &[name, _, _, _, _, _, _, id, ..])), _) => {
                    lines.string(name).map(|name| (id, name))
                }
                (Some((DEBUG_DECLARE, &[described, id, _])), _) => {
                    debug_names.get(&described).cloned().map(|name| (id, name))
                }
                _ => None,
            };
            debug_names.extend(named.filter(|(_, name)| !name.is_empty()));
        }
        Self { types, debug_names }
    }

    pub fn name(&self, id: Id) -> Option<Arc<str>> {
        // glslang appends a function's parameter types to its name.
        let own = || self.types.module.name(id)?.split('(').next().map(Arc::from);
        self.debug_names.get(&id).cloned().or_else(own)
    }

    /// As SPIRV-Cross would call it, if it has no name.
    pub fn name_or_number(&self, id: Id) -> Arc<str> {
        self.name(id).unwrap_or_else(|| format!("_{id}").into())
    }

    /// `described` is a variable of the debug information.
    pub fn of_debug_value(&self, described: Id, indices: &[Id]) -> Path {
        let parts = indices.iter().map(|&index| Part::Element { index, stride: None }).collect();
        Path { root: described, class: None, name: self.name_or_number(described), descriptor: None, parts }
    }

    pub fn of(&self, value: Id) -> Path {
        self.follow(value, 0)
    }

    fn follow(&self, value: Id, nesting: u32) -> Path {
        let module = self.types.module;
        let (definition, class) = (module.definition(value), module.storage_class_of(value));
        let inner = |id| self.follow(id, nesting + 1);
        let path = match definition.filter(|_| nesting < MAX_NESTING).and_then(|it| Some((it.op?, it.operands_from(2))))
        {
            Some((Op::AccessChain | Op::InBoundsAccessChain, &[base, ref indices @ ..])) => {
                self.extend(inner(base), self.pointee(base), indices)
            }
            Some((Op::UntypedAccessChainKHR | Op::UntypedInBoundsAccessChainKHR, &[of, base, ref indices @ ..])) => {
                self.extend(inner(base), Some(of), indices)
            }
            Some((Op::Load, &[pointer, ..])) => {
                let mut path = inner(pointer);
                path.parts.extend(class.map(|_| Part::Address));
                path
            }
            Some((Op::CopyObject | Op::SampledImage | Op::Image | Op::ImageTexelPointer, &[from, ..])) => inner(from),
            _ => self.root(value),
        };
        Path { class: class.or(path.class), ..path }
    }

    fn pointee(&self, pointer: Id) -> Option<Id> {
        self.types.module.type_of(pointer)?.operand(2).ok()
    }

    fn root(&self, id: Id) -> Path {
        let (module, decorations) = (self.types.module, self.types.module.decorations.of(id));
        // The members of a block with no instance name stand alone.
        let has_named_members = self.pointee(id).is_some_and(|block| {
            module.member_name(block, 0).is_some() || module.decorations.of_member(block, 0).has(Decoration::BuiltIn)
        });
        let name = self.name(id).or_else(|| built_in_name(decorations));
        let name = name.unwrap_or_else(|| if has_named_members { "".into() } else { self.name_or_number(id) });
        let set = decorations.value(Decoration::DescriptorSet).unwrap_or(0);
        let descriptor = decorations.value(Decoration::Binding).map(|binding| Descriptor { set, binding, element: 0 });
        Path { root: id, class: None, name, descriptor, parts: Vec::new() }
    }

    fn extend(&self, mut path: Path, mut of: Option<Id>, indices: &[Id]) -> Path {
        let module = self.types.module;
        for &index in indices.iter().take(MAX_NESTING as usize) {
            let Some((id, Ok(data_type))) = of.map(|id| (id, self.types.get(id))) else { break };
            let constant = self.types.constants.value(index).and_then(|value| u32::try_from(value).ok());
            let is_outermost = path.parts.iter().all(|part| matches!(part, Part::Descriptor { .. }));
            let (part, inner) = match (data_type, constant) {
                (Type::Struct { members }, Some(member)) => {
                    let decorations = module.decorations.of_member(id, member);
                    let name = module.member_name(id, member).map(Arc::from).or_else(|| built_in_name(decorations));
                    let (name, offset) =
                        (name.unwrap_or_else(|| format!("_m{member}").into()), decorations.value(Decoration::Offset));
                    (
                        Part::Member { index: member, name, offset: offset.map(u64::from) },
                        members.get(member as usize).copied(),
                    )
                }
                (Type::Array { element, length }, _) if path.descriptor.is_some() && is_outermost => {
                    (Part::Descriptor { index, length: length.unwrap_or(0) }, Some(element))
                }
                (Type::Array { element, .. }, _) => {
                    let stride = module.decorations.of(id).value(Decoration::ArrayStride).map(u64::from);
                    (Part::Element { index, stride }, Some(element))
                }
                (Type::Matrix { column, .. }, _) => (Part::Element { index, stride: None }, Some(column)),
                (Type::Vector { component, .. }, _) => {
                    let stride = self.types.scalar(component).map(|scalar| scalar.bytes());
                    let named = constant.and_then(|at| Some((["x", "y", "z", "w"].get(at as usize)?, u64::from(at))));
                    let member = |(name, at): (&&str, u64)| Part::Member {
                        index: at as u32,
                        name: Arc::from(*name),
                        offset: stride.map(|stride| stride * at),
                    };
                    (named.map_or(Part::Element { index, stride }, member), Some(component))
                }
                _ => break,
            };
            path.parts.push(part);
            of = inner;
        }
        path
    }
}
