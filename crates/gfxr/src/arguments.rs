//! Reads arguments in GFXReconstruct's encoding, which follows the declarations as the registry's tables do.
//!
//! The few fields that GFXReconstruct writes in a way of its own are in `foreign` and `template`.

mod foreign;
mod template;

use std::ptr;

use vkscope_registry::builder::{Builder, FieldContext, Owner};
use vkscope_registry::table::{Layout, Length, Role, Shape, Type};
use vkscope_registry::vk::{self, Next, Structure};
use vkscope_registry::{Arena, Command, Context, Encoded};

const IS_NULL: u32 = 0x1;
/// An array, a string, a wide string or an array of arrays.
const HAS_LENGTH: u32 = 0x4 | 0x8 | 0x10 | 0x100;
const HAS_ADDRESS: u32 = 0x40;
const HAS_DATA: u32 = 0x80;

/// Why the arguments of a GFXReconstruct call could not be read.
#[derive(Debug, thiserror::Error)]
pub enum ArgumentError {
    /// A chained struct has no length, so nothing after it can be found.
    #[error("it has a struct with the unknown sType {0}")]
    UnknownStructure(i32),
    #[error("{0}")]
    Malformed(String),
}

impl From<String> for ArgumentError {
    fn from(cause: String) -> Self {
        Self::Malformed(cause)
    }
}

type Result<T = ()> = std::result::Result<T, ArgumentError>;

/// Replaces `out` with the arguments in our own encoding. `context` is given GFXReconstruct's ids as handles.
///
/// Returns what the call had that GFXReconstruct did not write down.
pub fn convert(
    command: &'static Command,
    bytes: &[u8],
    context: &dyn Context,
    arena: &Arena,
    out: &mut Encoded,
) -> Result<Option<&'static str>> {
    let attempt = |is_early| {
        let mut reader = Reader { builder: Builder::new(arena, bytes.len()), bytes, context, is_early, lacks: None };
        let base = reader.allocate(1, command.layout.size)?;
        reader.structure(Owner { layout: &command.layout, base, role: Role::Used }, false)?;
        match reader.bytes {
            [] => Ok((base, reader.lacks)),
            _ => Err(ArgumentError::Malformed("there are bytes after its arguments".into())),
        }
    };
    // The encoding of some fields changed while the file's version did not.
    let (base, lacks) = attempt(false).or_else(|error| attempt(true).map_err(|_| error))?;
    // SAFETY: the reader has built all of the command's arguments.
    unsafe { out.encode_built(command, base, context) }?;
    Ok(lacks)
}

/// The reader makes only places in its builder's memory, and gives each what its field's type and shape call for.
trait Put {
    fn put<T>(self, value: T);
}

impl Put for FieldContext {
    fn put<T>(self, value: T) {
        // SAFETY: see the trait.
        unsafe { self.store(value) }
    }
}

struct Reader<'r> {
    builder: Builder<'r>,
    bytes: &'r [u8],
    context: &'r dyn Context,
    /// Host image copies are bare addresses, and layer settings are bytes.
    is_early: bool,
    lacks: Option<&'static str>,
}

fn named(owner: Owner, name: &str) -> Option<FieldContext> {
    owner.layout.fields.iter().find(|field| field.name == name).map(|field| owner.place(field))
}

/// The integer or handle of this name, or 0 if there is none of that size.
fn integer<T: Default>(owner: Owner, name: &str) -> T {
    let place = named(owner, name).filter(|place| place.field.ty.size() == size_of::<T>());
    // SAFETY: the field is one of this struct's, and has the size of the integer that callers ask for.
    place.map(|place| unsafe { place.field.read(owner.base) }).unwrap_or_default()
}

/// What comes before the data of a pointer.
#[derive(Default)]
struct Pointer {
    address: u64,
    /// `None` if no data follows.
    count: Option<usize>,
}

impl<'r> Reader<'r> {
    fn take(&mut self, count: usize) -> Result<&'r [u8]> {
        self.bytes.split_off(..count).ok_or_else(|| ArgumentError::Malformed("its arguments end too early".into()))
    }

    fn chunk<const N: usize>(&mut self) -> Result<[u8; N]> {
        let mut chunk = [0; N];
        chunk.copy_from_slice(self.take(N)?);
        Ok(chunk)
    }

    fn u32(&mut self) -> Result<u32> {
        self.chunk().map(u32::from_le_bytes)
    }

    fn u64(&mut self) -> Result<u64> {
        self.chunk().map(u64::from_le_bytes)
    }

    fn count(&mut self) -> Result<usize> {
        Ok(usize::try_from(self.u64()?).unwrap_or(usize::MAX))
    }

    fn pointer(&mut self) -> Result<Pointer> {
        let attributes = self.u32()?;
        if attributes & IS_NULL != 0 {
            return Ok(Pointer::default());
        }
        let address = if attributes & HAS_ADDRESS != 0 { self.u64()? } else { 0 };
        let count = if attributes & HAS_LENGTH != 0 { self.count()? } else { 1 };
        Ok(Pointer { address, count: (attributes & HAS_DATA != 0).then_some(count) })
    }

    fn allocate(&mut self, count: usize, size: usize) -> Result<*mut u8> {
        Ok(self.builder.allocate(count, size)?)
    }

    /// A link's `sType` and `pNext` have been read by `chain`.
    fn structure(&mut self, owner: Owner, is_link: bool) -> Result {
        self.builder.begin_struct()?;
        for field in owner.layout.fields {
            if !(is_link && matches!(field.ty, Type::Tag | Type::Chain)) {
                self.member(owner.place(field))?;
            }
        }
        // SAFETY: each field has been filled, and each array comes from the builder.
        Ok(unsafe { self.builder.end_struct(owner, false) }?)
    }

    /// Each link is written inside the one before it, so their other fields come in reverse order.
    fn chain(&mut self, mut tail: FieldContext) -> Result {
        let mut links = Vec::new();
        while self.pointer()?.count.is_some() {
            if links.len() == Next::MOST {
                return Err(format!("a pNext chain has more than {} structs", Next::MOST).into());
            }
            let tag = vk::StructureType(self.u32()?.cast_signed());
            let layout = Layout::tagged(tag).ok_or(ArgumentError::UnknownStructure(tag.0))?;
            let link = Owner { layout, base: self.allocate(1, layout.size)?, role: tail.role };
            tail.put(link.base);
            link.place(&layout.fields[0]).put(tag);
            tail = link.place(&layout.fields[1]);
            links.push(link);
        }
        links.into_iter().rev().try_for_each(|link| self.structure(link, true))
    }

    fn member(&mut self, place: FieldContext) -> Result {
        match (place.field.shape, place.field.ty) {
            (Shape::Value, _) => self.value(place),
            (Shape::Fixed { capacity, .. }, _) => {
                let count = self.pointer()?.count.unwrap_or(0);
                place.check_capacity(count, capacity.into())?;
                self.elements(place, count)
            }
            (Shape::Nested { .. }, _) => {
                let Some(count) = self.pointer()?.count else { return Ok(()) };
                let rows = self.allocate(count, size_of::<usize>())?;
                place.put(rows);
                (0..count).try_for_each(|row| {
                    self.array(FieldContext { at: rows.wrapping_add(row * size_of::<usize>()), ..place })
                })
            }
            (Shape::Array(Length::Ruled), Type::Struct(_)) => self.template_data(place),
            (Shape::Array(Length::Ruled), _) if self.is_early => {
                self.lacks = Some("the texels of a host image copy");
                self.u64().map(drop)
            }
            _ => self.array(place),
        }
    }

    fn array(&mut self, place: FieldContext) -> Result {
        let Some(count) = self.pointer()?.count else { return Ok(()) };
        if matches!(place.field.shape, Shape::Pointer) && count != 1 {
            return Err(format!("{} has {count} elements, but points at one", place.field.name).into());
        }
        // The tables have a module's code as bytes, and GFXReconstruct as words.
        let is_code = ptr::eq(place.owner.layout, vk::ShaderModuleCreateInfo::layout());
        self.pointee(place, if is_code { count.saturating_mul(4) } else { count })
    }

    /// Points the field at the next `count` values.
    fn pointee(&mut self, place: FieldContext, count: usize) -> Result {
        let at = self.allocate(count, place.field.ty.size())?;
        place.put(at);
        self.elements(FieldContext { at, ..place }, count)
    }

    fn elements(&mut self, first: FieldContext, count: usize) -> Result {
        if matches!(first.field.ty, Type::U8 | Type::Char) {
            return self.copy(first, count);
        }
        let size = first.field.ty.size();
        (0..count)
            .try_for_each(|position| self.value(FieldContext { at: first.at.wrapping_add(position * size), ..first }))
    }

    /// The place has room for `count` bytes.
    fn copy(&mut self, place: FieldContext, count: usize) -> Result {
        let bytes = self.take(count)?;
        // SAFETY: callers have allocated the room, or held the count against the field's size.
        unsafe { ptr::copy_nonoverlapping(bytes.as_ptr(), place.at, count) };
        Ok(())
    }

    fn value(&mut self, place: FieldContext) -> Result {
        match place.field.ty {
            Type::Tag => {
                self.u32()?;
                place.put(place.owner.layout.tag.unwrap_or_default());
            }
            Type::Size => place.put(self.u64()? as usize),
            Type::Opaque => place.put(self.address(place)? as usize),
            Type::CString => {
                if let Some(length) = self.pointer()?.count {
                    let text = self.take(length)?;
                    place.put(self.builder.text(text)?);
                }
            }
            Type::Chain => self.chain(place)?,
            Type::Struct(layout) => self.structure(place.inner(layout), false)?,
            Type::Overlaid(union) => {
                // A clear value is written as an array of its words, and an address as it is.
                let size = union.layout.size;
                if size != 8 && self.pointer()?.count != Some(size / 4) {
                    return Err(format!("{} does not have {} words", place.field.name, size / 4).into());
                }
                self.copy(place, size)?;
            }
            Type::Selected(union, selector) => {
                // SAFETY: the tables name the selector, which is in the struct being filled.
                let member = union.member(unsafe { place.owner.selector(selector) }.1);
                let is_padded = matches!(
                    union.layout.name,
                    "VkPipelineExecutableStatisticValueKHR" | "VkPerformanceValueDataINTEL"
                );
                match member {
                    _ if is_padded && !member.is_some_and(|member| matches!(member.ty, Type::CString)) => {
                        self.copy(place, 8)?
                    }
                    Some(member) => self.member(place.inner(&union.layout).place(member))?,
                    None => {}
                }
            }
            plain => self.copy(place, plain.size())?,
        }
        Ok(())
    }
}
