//! The locations that an entry point's inputs and outputs occupy, by Vulkan's "Location and Component Assignment".

use std::collections::BTreeMap;

use rustc_hash::FxHashSet;
use spirv::{Decoration, ExecutionModel, StorageClass};

use crate::access::Accesses;
use crate::instruction::Id;
use crate::module::Variable;
use crate::types::{MAX_NESTING, Type, Types};
use crate::{EntryPoint, Error, Input};

/// Devices have a few dozen locations.
const MAX_LOCATIONS: usize = 4096;

/// One entry for each location of the variables of `class`, in order.
pub(crate) fn locations(
    types: &Types,
    accesses: &Accesses,
    entry_point: &EntryPoint,
    class: StorageClass,
) -> Result<Vec<Input>, Error> {
    let listed: FxHashSet<Id> = entry_point.variables.iter().copied().collect();
    let mut owners = BTreeMap::<u32, (&Variable, bool)>::new();
    for variable in &types.module.variables {
        if variable.class != Some(class) || !listed.contains(&variable.id) {
            continue;
        }
        let Some(data_type) = type_per_vertex(types, entry_point, variable)? else { continue };
        let mut walk = Walk {
            types,
            next: types.module.decorations.of(variable.id).value(Decoration::Location),
            occupied: Vec::new(),
        };
        walk.visit(data_type, 0)?;
        let used = accesses.of(variable.id).used();
        for location in walk.occupied {
            // Variables may share a location, by component or blend index. One that is used speaks for it.
            let owner = owners.entry(location).or_insert((variable, used));
            if used && !owner.1 {
                *owner = (variable, used);
            }
        }
        if owners.len() > MAX_LOCATIONS {
            return Err(Error::TypeTooLarge);
        }
    }
    let describe = |(location, (variable, used))| Ok(Input { location, name: types.name_of(variable)?, used });
    owners.into_iter().map(describe).collect()
}

/// The variable's type without the arrays over vertices and views, which take no locations.
pub fn type_per_vertex(types: &Types, entry_point: &EntryPoint, variable: &Variable) -> Result<Option<Id>, Error> {
    let Some(mut data_type) = variable.data_type else { return Ok(None) };
    let table = &types.module.decorations;
    let own = table.of(variable.id);
    // On a block these decorations may be on the members instead.
    let both = own.or(table.of_member(types.innermost_element(data_type)?.0, 0));
    let is_input = variable.class == Some(StorageClass::Input);
    let over_vertices = match entry_point.model {
        _ if both.has(Decoration::Patch) || both.has(Decoration::PerTaskNV) => false,
        Some(ExecutionModel::TessellationControl) => true,
        Some(ExecutionModel::TessellationEvaluation | ExecutionModel::Geometry) => is_input,
        Some(ExecutionModel::MeshEXT | ExecutionModel::MeshNV) => !is_input,
        _ => both.has(Decoration::PerVertexKHR),
    };
    for is_arrayed in [over_vertices, own.has(Decoration::PerViewNV)] {
        if let (true, Type::Array { element, .. }) = (is_arrayed, types.get(data_type)?) {
            data_type = element;
        }
    }
    Ok(Some(data_type))
}

struct Walk<'a> {
    types: &'a Types<'a>,
    /// `None` until a `Location` is met, and so throughout a built-in.
    next: Option<u32>,
    occupied: Vec<u32>,
}

impl Walk<'_> {
    fn visit(&mut self, id: Id, nesting: u32) -> Result<(), Error> {
        if nesting > MAX_NESTING {
            return Err(Error::TypeTooLarge);
        }
        match self.types.get(id)? {
            Type::Struct { members } => (0..).zip(members).try_for_each(|(index, &member)| {
                self.next =
                    self.types.module.decorations.of_member(id, index).value(Decoration::Location).or(self.next);
                self.visit(member, nesting + 1)
            }),
            Type::Array { element, length } => {
                (0..length.unwrap_or(1)).try_for_each(|_| self.visit(element, nesting + 1))
            }
            Type::Matrix { column, count } => (0..count).try_for_each(|_| self.visit(column, nesting + 1)),
            Type::Vector { component, count } => {
                let is_wide = count > 2 && matches!(self.types.get(component)?, Type::Scalar { width: 64 });
                (0..=u32::from(is_wide)).try_for_each(|_| self.occupy())
            }
            _ => self.occupy(),
        }
    }

    fn occupy(&mut self) -> Result<(), Error> {
        if let Some(location) = self.next {
            self.occupied.push(location);
            self.next = location.checked_add(1);
        }
        if self.occupied.len() > MAX_LOCATIONS { Err(Error::TypeTooLarge) } else { Ok(()) }
    }
}
