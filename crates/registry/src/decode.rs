//! The walker's reading half: one `DeserializeSeed` that builds arguments in C layout, ready for a driver.
//!
//! The bytes may come from anyone. Every length is held against the bytes that there are, an allocation budget and the
//! count that a driver would go by.

pub(crate) mod gfxr;

use std::fmt;
use std::ptr;

use bumpalo::Bump;
use serde::Deserialize;
use serde::de::{DeserializeSeed, Deserializer, Error, SeqAccess, Visitor};

use crate::call::Output;
use crate::encode::object_type;
use crate::table::{Field, Layout, Length, Role, Shape, Type};
use crate::view::{Array, Link, Next, decoded_length};
use crate::vk::{ObjectType, Structure, StructureType};

/// Structs inside structs. The deepest real call has about eight.
const MAX_DEPTH: usize = 32;

/// Decoded arguments may be this much larger than their bytes, which is more than the sparsest real struct is.
const MAX_GROWTH: usize = 128;
const FREE_BYTES: usize = 1 << 20;
/// Of an array of anything but bytes. The longest real ones, of descriptors, have a million elements.
const MAX_ELEMENTS: usize = 1 << 24;

/// Holds decoded calls until it is reset.
#[derive(Default)]
pub struct Arena(Bump);

impl Arena {
    pub fn reset(&mut self) {
        self.0.reset();
    }

    /// A copy that lives as long as the decoded calls, laid out as their arrays are.
    pub fn array<T: Copy>(&self, values: &[T]) -> Array<'_, T> {
        const { assert!(align_of::<T>() <= 8) };
        let first = self.allocate(values.len(), size_of_val(values)).cast::<T>();
        // SAFETY: the room is new, aligned and large enough, and has its length before it.
        unsafe {
            ptr::copy_nonoverlapping(values.as_ptr(), first, values.len());
            Array::from_raw(first)
        }
    }

    /// As [`array`](Self::array), at an address that is a multiple of 16.
    pub fn bytes_aligned_to_16(&self, bytes: &[u8]) -> Array<'_, u8> {
        let words = self.0.alloc_slice_fill_copy(bytes.len() / 8 + 3, 0u64);
        // The length comes first, so it is the word after it that must be aligned.
        let skipped = usize::from(words.as_ptr().addr().is_multiple_of(16));
        let first = Self::counted(&mut words[skipped..], bytes.len());
        // SAFETY: the room is new and large enough, and has its length before it.
        unsafe {
            ptr::copy_nonoverlapping(bytes.as_ptr(), first, bytes.len());
            Array::from_raw(first)
        }
    }

    /// Zeroed room for `bytes` and a terminator, with `count` before it.
    #[inline]
    pub(crate) fn allocate(&self, count: usize, bytes: usize) -> *mut u8 {
        Self::counted(self.0.alloc_slice_fill_copy(bytes / 8 + 2, 0), count)
    }

    /// For a size that a file has chosen.
    #[inline]
    fn try_allocate(&self, count: usize, bytes: usize) -> Option<*mut u8> {
        Some(Self::counted(self.0.try_alloc_slice_fill_copy(bytes / 8 + 2, 0).ok()?, count))
    }

    #[inline]
    fn counted(words: &mut [u64], count: usize) -> *mut u8 {
        words[0] = count as u64;
        words.as_mut_ptr().wrapping_add(1).cast()
    }
}

/// Changes a call while it is decoded.
pub trait Adapter {
    /// What stands in place of an id that is not an output and not 0.
    fn handle(&mut self, kind: ObjectType, id: u64, role: Role) -> Result<u64, String>;

    /// Whether the call will be invoked. If so, opaque pointers become null and required ones must be there.
    fn is_for_driver(&self) -> bool {
        false
    }

    /// Whether a struct stays in its `pNext` chain.
    fn keeps(&mut self, _layout: &'static Layout) -> bool {
        true
    }

    fn enumerant(&mut self, _field: &Field, value: i32) -> i32 {
        value
    }

    fn device_address(&mut self, address: u64) -> u64 {
        address
    }

    /// Sees each struct when it is complete, the inner ones first.
    fn structure(&mut self, _item: Item<'_>) -> Result<(), String> {
        Ok(())
    }
}

/// The adapter that changes nothing.
pub struct KeepIds;

impl Adapter for KeepIds {
    fn handle(&mut self, _: ObjectType, id: u64, _: Role) -> Result<u64, String> {
        Ok(id)
    }
}

/// A struct that has just been decoded.
pub struct Item<'a> {
    pub layout: &'static Layout,
    pub arena: &'a Arena,
    pub(crate) base: *mut u8,
}

impl<'a> Item<'a> {
    pub fn as_ptr(&self) -> *mut u8 {
        self.base
    }
    /// # Safety
    /// The call is not serialized after a change to a union's selector or to `sType`.
    pub unsafe fn get<T: Structure<'a>>(&mut self) -> Option<&mut T> {
        // SAFETY: the layout tells the type.
        ptr::eq(self.layout, T::layout()).then(|| unsafe { &mut *self.base.cast() })
    }
}

pub(crate) struct Decoder<'a, 'd> {
    arena: &'a Arena,
    adapter: &'d mut dyn Adapter,
    is_for_driver: bool,
    input_bytes: usize,
    budget: usize,
    depth: usize,
    outputs: Vec<Output>,
    destroyed: Vec<(ObjectType, u64)>,
}

impl<'a, 'd> Decoder<'a, 'd> {
    pub fn new(arena: &'a Arena, adapter: &'d mut dyn Adapter, input_bytes: usize) -> Self {
        let budget = input_bytes.saturating_mul(MAX_GROWTH).saturating_add(FREE_BYTES);
        Self {
            arena,
            is_for_driver: adapter.is_for_driver(),
            adapter,
            input_bytes,
            budget,
            depth: 0,
            outputs: Vec::new(),
            destroyed: Vec::new(),
        }
    }

    pub fn arguments<'s>(&'s mut self, layout: &'static Layout) -> Arguments<'s, 'a, 'd> {
        Arguments { decoder: self, layout }
    }

    pub fn outputs(&self) -> &'a [Output] {
        self.arena.0.alloc_slice_copy(&self.outputs)
    }

    pub fn destroyed(&self) -> &'a [(ObjectType, u64)] {
        self.arena.0.alloc_slice_copy(&self.destroyed)
    }

    fn allocate<E: Error>(&mut self, count: usize, size: usize) -> Result<*mut u8, E> {
        let bytes = count.saturating_mul(size);
        if count > MAX_ELEMENTS && size > 1 {
            return Err(E::custom(format_args!("an array has {count} elements, and the limit is {MAX_ELEMENTS}")));
        }
        if count > self.input_bytes.max(1) || bytes > self.budget {
            return Err(E::custom(format_args!("an array of {count} elements is longer than the call could hold")));
        }
        self.budget -= bytes;
        self.arena
            .try_allocate(count, bytes)
            .ok_or_else(|| E::custom(format_args!("no memory is left for {bytes} bytes")))
    }

    fn text<E: Error>(&mut self, bytes: &[u8]) -> Result<*mut u8, E> {
        let room = self.allocate(bytes.len(), 1)?;
        // SAFETY: the room is new, and large enough.
        unsafe { ptr::copy_nonoverlapping(bytes.as_ptr(), room, bytes.len()) };
        Ok(room)
    }

    /// Holds the arrays of a complete struct against the counts that a driver would go by.
    fn check(&self, owner: Owner) -> Result<(), String> {
        for field in owner.layout.fields {
            let length = match field.shape {
                Shape::Array(length) | Shape::Strided { length, .. } | Shape::Nested { outer: length, .. } => length,
                Shape::Pointer => Length::Always(1),
                Shape::Value | Shape::Fixed { .. } => continue,
            };
            // SAFETY: the struct is complete, and the field is a pointer that `allocate` gave, or null.
            let (counted, found) = unsafe {
                let array = field.read::<*const u8>(owner.base);
                (length.read(owner.layout, owner.base), (!array.is_null()).then(|| decoded_length(array)))
            };
            match (counted, found) {
                (Some(counted), Some(found)) if counted != found => {
                    return Err(format!("{} has {found} elements, but its count says {counted}", field.name));
                }
                (Some(1..), None) if field.required && self.is_for_driver => {
                    return Err(format!("{} is null", field.name));
                }
                _ => {}
            }
            if let Shape::Strided { stride, .. } = field.shape {
                // The elements were recorded without their gaps.
                owner.place(&owner.layout.fields[usize::from(stride)]).write(field.ty.size() as u32);
            }
        }
        Ok(())
    }
}

/// A struct being filled.
#[derive(Clone, Copy)]
struct Owner {
    layout: &'static Layout,
    base: *mut u8,
    role: Role,
}

impl Owner {
    fn place(self, field: &'static Field) -> FieldContext {
        let role = if field.role == Role::Used { self.role } else { field.role };
        FieldContext { owner: self, field, at: self.base.wrapping_add(field.offset), role }
    }

    fn selector(self, position: u8) -> (&'static Field, i32) {
        let field = &self.layout.fields[usize::from(position)];
        // SAFETY: a selector is an enumeration of this struct.
        (field, unsafe { field.read(self.base) })
    }
}

/// Where a field, or one of its elements, goes.
#[derive(Clone, Copy)]
struct FieldContext {
    owner: Owner,
    field: &'static Field,
    at: *mut u8,
    role: Role,
}

impl FieldContext {
    fn write<T>(self, value: T) {
        // SAFETY: a place is in the arena, with room for what its field's type and shape call for.
        unsafe { self.at.cast::<T>().write_unaligned(value) }
    }

    fn inner(self, layout: &'static Layout) -> Owner {
        Owner { layout, base: self.at, role: self.role }
    }
}

/// What comes next in the bytes, and where it goes.
#[derive(Clone, Copy)]
enum Step {
    Struct(Owner),
    Member(FieldContext),
    Value(FieldContext),
    /// An array behind a pointer; of pointers to arrays if `nested`.
    Array {
        place: FieldContext,
        nested: bool,
    },
    Fixed(FieldContext, usize),
    /// An option of an `Array`.
    Row(FieldContext),
    Words(FieldContext, usize),
    Chain(FieldContext),
    /// One struct of a chain, to be hung on the pointer at this place.
    Link(FieldContext),
}

struct Seed<'s, 'a, 'd>(&'s mut Decoder<'a, 'd>, Step);

pub(crate) struct Arguments<'s, 'a, 'd> {
    decoder: &'s mut Decoder<'a, 'd>,
    layout: &'static Layout,
}

impl<'de> DeserializeSeed<'de> for Arguments<'_, '_, '_> {
    type Value = *mut u8;

    fn deserialize<D: Deserializer<'de>>(self, input: D) -> Result<*mut u8, D::Error> {
        let base = self.decoder.allocate(1, self.layout.size)?;
        Seed(self.decoder, Step::Struct(Owner { layout: self.layout, base, role: Role::Used })).deserialize(input)?;
        Ok(base)
    }
}

impl<'de> DeserializeSeed<'de> for Seed<'_, '_, '_> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, input: D) -> Result<(), D::Error> {
        let Self(decoder, step) = self;
        let is_bytes = |place: FieldContext| matches!(place.field.ty, Type::U8 | Type::Char);
        match step {
            Step::Value(place) => value(decoder, place, input),
            Step::Member(place) => match place.field.shape {
                Shape::Value => value(decoder, place, input),
                Shape::Fixed { capacity, .. } => Seed(decoder, Step::Fixed(place, capacity.into())).deserialize(input),
                _ => input.deserialize_option(Seed(decoder, step)),
            },
            Step::Row(_) => input.deserialize_option(Seed(decoder, step)),
            Step::Array { place, nested: false } if is_bytes(place) => {
                place.write(decoder.text(<&[u8]>::deserialize(input)?)?);
                Ok(())
            }
            Step::Fixed(place, capacity) if is_bytes(place) => {
                let bytes = <&[u8]>::deserialize(input)?;
                fits(place, bytes.len(), capacity)?;
                // SAFETY: the bytes fit the field.
                unsafe { ptr::copy_nonoverlapping(bytes.as_ptr(), place.at, bytes.len()) };
                Ok(())
            }
            Step::Array { .. } | Step::Fixed(..) | Step::Chain(_) => input.deserialize_seq(Seed(decoder, step)),
            Step::Words(_, count) => input.deserialize_tuple(count, Seed(decoder, step)),
            // Fields follow each other with no framing, and a link's tag tells how many.
            Step::Struct(_) | Step::Link(_) => input.deserialize_tuple(usize::MAX, Seed(decoder, step)),
        }
    }
}

impl<'de> Visitor<'de> for Seed<'_, '_, '_> {
    type Value = ();

    fn expecting(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str("the arguments of a Vulkan call")
    }

    fn visit_none<E: Error>(self) -> Result<(), E> {
        Ok(())
    }

    fn visit_some<D: Deserializer<'de>>(self, input: D) -> Result<(), D::Error> {
        let step = match self.1 {
            Step::Member(place) if matches!(place.field.shape, Shape::Pointer) => {
                let at = self.0.allocate(1, place.field.ty.size())?;
                place.write(at);
                Step::Value(FieldContext { at, ..place })
            }
            Step::Member(place) => Step::Array { place, nested: matches!(place.field.shape, Shape::Nested { .. }) },
            Step::Row(place) => Step::Array { place, nested: false },
            _ => return Err(D::Error::custom("an option is out of place")),
        };
        Seed(self.0, step).deserialize(input)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut input: A) -> Result<(), A::Error> {
        let Self(decoder, step) = self;
        let count = input.size_hint().unwrap_or(0);
        let (first, size, element): (FieldContext, usize, fn(FieldContext) -> Step) = match step {
            Step::Struct(owner) => return fields(decoder, owner, false, &mut input),
            Step::Link(place) => return link(decoder, place, &mut input),
            Step::Chain(place) => return chain(decoder, place, &mut input),
            Step::Words(place, count) => {
                for word in 0..count {
                    FieldContext { at: place.at.wrapping_add(word * 4), ..place }
                        .write(input.next_element::<u32>()?.unwrap_or(0));
                }
                return Ok(());
            }
            Step::Fixed(place, capacity) => {
                fits(place, count, capacity)?;
                (place, place.field.ty.size(), Step::Value)
            }
            Step::Array { place, nested } => {
                let size = if nested { size_of::<usize>() } else { place.field.ty.size() };
                let at = decoder.allocate(count, size)?;
                place.write(at);
                (FieldContext { at, ..place }, size, if nested { Step::Row } else { Step::Value })
            }
            _ => return Err(A::Error::custom("a list is out of place")),
        };
        for position in 0..count {
            input.next_element_seed(Seed(
                decoder,
                element(FieldContext { at: first.at.wrapping_add(position * size), ..first }),
            ))?;
        }
        Ok(())
    }
}

fn fits<E: Error>(place: FieldContext, count: usize, capacity: usize) -> Result<(), E> {
    let too_long = || E::custom(format_args!("{} has {count} elements, but room for {capacity}", place.field.name));
    if count <= capacity { Ok(()) } else { Err(too_long()) }
}

fn fields<'de, A: SeqAccess<'de>>(
    decoder: &mut Decoder,
    owner: Owner,
    is_link: bool,
    input: &mut A,
) -> Result<(), A::Error> {
    decoder.depth += 1;
    if decoder.depth > MAX_DEPTH {
        return Err(A::Error::custom(format_args!("structs are nested more than {MAX_DEPTH} deep")));
    }
    for field in owner.layout.fields {
        match field.ty {
            Type::Tag => owner.place(field).write(owner.layout.tag.unwrap_or_default()),
            Type::Chain if is_link => {}
            _ => drop(input.next_element_seed(Seed(decoder, Step::Member(owner.place(field))))?),
        }
    }
    decoder.depth -= 1;
    decoder.check(owner).map_err(A::Error::custom)?;
    decoder
        .adapter
        .structure(Item { layout: owner.layout, arena: decoder.arena, base: owner.base })
        .map_err(A::Error::custom)
}

fn chain<'de, A: SeqAccess<'de>>(decoder: &mut Decoder, mut tail: FieldContext, input: &mut A) -> Result<(), A::Error> {
    if input.size_hint().unwrap_or(0) > Next::MOST {
        return Err(A::Error::custom(format_args!("a pNext chain has more than {} structs", Next::MOST)));
    }
    while input.next_element_seed(Seed(decoder, Step::Link(tail)))?.is_some() {
        // SAFETY: the tail is a pointer, which `link` has set unless the struct was dropped.
        let added = unsafe { tail.at.cast::<*mut u8>().read() };
        if !added.is_null() {
            tail.at = added.wrapping_add(std::mem::offset_of!(Link, next));
        }
    }
    Ok(())
}

fn link<'de, A: SeqAccess<'de>>(decoder: &mut Decoder, tail: FieldContext, input: &mut A) -> Result<(), A::Error> {
    let tag = StructureType(input.next_element()?.unwrap_or(-1));
    let layout =
        Layout::tagged(tag).ok_or_else(|| A::Error::custom(format_args!("structure type {tag:?} is unknown")))?;
    let base = decoder.allocate(1, layout.size)?;
    let owner = Owner { layout, base, role: tail.role };
    if decoder.adapter.keeps(layout) {
        tail.write(base);
        return fields(decoder, owner, true, input);
    }
    // The adapter is not asked about what it does not want: its handles may mean nothing to it.
    let mut ids = KeepIds;
    let mut skipper =
        Decoder { adapter: &mut ids, is_for_driver: false, outputs: Vec::new(), destroyed: Vec::new(), ..*decoder };
    fields(&mut skipper, owner, true, input)?;
    decoder.budget = skipper.budget;
    Ok(())
}

fn value<'de, D: Deserializer<'de>>(decoder: &mut Decoder, place: FieldContext, input: D) -> Result<(), D::Error> {
    match place.field.ty {
        Type::Char | Type::U8 => place.write(u8::deserialize(input)?),
        Type::U16 => place.write(u16::deserialize(input)?),
        Type::U32 | Type::Bool32 | Type::Flags(_) => place.write(u32::deserialize(input)?),
        Type::U64 | Type::Flags64(_) => place.write(u64::deserialize(input)?),
        Type::I32 | Type::Tag => place.write(i32::deserialize(input)?),
        Type::I64 => place.write(i64::deserialize(input)?),
        Type::F32 => place.write(f32::deserialize(input)?),
        Type::F64 => place.write(f64::deserialize(input)?),
        Type::Size => place.write(u64::deserialize(input)? as usize),
        Type::DeviceAddress => place.write(decoder.adapter.device_address(u64::deserialize(input)?)),
        Type::Enum(_) => place.write(decoder.adapter.enumerant(place.field, i32::deserialize(input)?)),
        Type::Opaque => {
            let address = u64::deserialize(input)? as usize;
            place.write(if decoder.is_for_driver { 0 } else { address });
        }
        Type::Handle(kind) => handle(decoder, place, kind, u64::deserialize(input)?)?,
        Type::AnyHandle(kind) => {
            let (field, kind) = place.owner.selector(kind);
            handle(decoder, place, object_type(field, kind), u64::deserialize(input)?)?;
        }
        Type::CString => match Option::<&[u8]>::deserialize(input)? {
            Some(bytes) => place.write(decoder.text(bytes)?),
            None if place.field.required && decoder.is_for_driver => {
                return Err(D::Error::custom(format_args!("{} is null", place.field.name)));
            }
            None => {}
        },
        Type::Struct(layout) => Seed(decoder, Step::Struct(place.inner(layout))).deserialize(input)?,
        Type::Chain => Seed(decoder, Step::Chain(place)).deserialize(input)?,
        Type::Overlaid(union) => Seed(decoder, Step::Words(place, union.layout.size / 4)).deserialize(input)?,
        Type::Selected(union, selector) => {
            if let Some(member) = union.member(place.owner.selector(selector).1) {
                Seed(decoder, Step::Member(place.inner(&union.layout).place(member))).deserialize(input)?;
            }
        }
    }
    Ok(())
}

fn handle<E: Error>(decoder: &mut Decoder, place: FieldContext, kind: ObjectType, id: u64) -> Result<(), E> {
    if place.role.is_output() {
        decoder.outputs.push(Output { kind, id, slot: place.at.cast() });
        place.write(if decoder.is_for_driver { 0 } else { id });
    } else if id != 0 {
        if place.role == Role::Destroyed {
            decoder.destroyed.push((kind, id));
        }
        let handle = decoder.adapter.handle(kind, id, place.role);
        place.write(handle.map_err(|cause| E::custom(format_args!("{}: {cause}", place.field.name)))?);
    }
    Ok(())
}
