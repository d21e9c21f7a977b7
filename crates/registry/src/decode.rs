//! The walker's reading half: one `DeserializeSeed` that builds arguments in C layout, ready for a driver.
//!
//! The bytes may come from anyone, so all memory comes from a [`Builder`], which checks each length.

use std::fmt;
use std::ptr;

use serde::Deserialize;
use serde::de::{DeserializeSeed, Deserializer, Error, SeqAccess, Visitor};

use crate::arena::Arena;
use crate::builder::{Builder, FieldContext, Owner};
use crate::encode::object_type;
use crate::table::{Field, Layout, Role, Shape, Type};
use crate::view::{Link, Next};
use crate::vk::{ObjectType, Structure, StructureType};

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

/// A handle that a call gave back.
#[derive(Clone, Copy)]
pub struct Output {
    pub kind: ObjectType,
    pub id: u64,
    pub(crate) slot: *const u64,
}

impl Output {
    /// What the driver wrote in the handle's place, once the call has been invoked.
    ///
    /// # Safety
    /// The arena of the call has not been reset.
    pub unsafe fn written(&self) -> u64 {
        // SAFETY: the slot is in that arena.
        unsafe { self.slot.read() }
    }
}

pub(crate) struct Decoder<'a, 'd> {
    builder: Builder<'a>,
    adapter: &'d mut dyn Adapter,
    is_for_driver: bool,
    outputs: Vec<Output>,
    destroyed: Vec<(ObjectType, u64)>,
}

impl<'a, 'd> Decoder<'a, 'd> {
    pub fn new(arena: &'a Arena, adapter: &'d mut dyn Adapter, input_bytes: usize) -> Self {
        Self {
            builder: Builder::new(arena, input_bytes),
            is_for_driver: adapter.is_for_driver(),
            adapter,
            outputs: Vec::new(),
            destroyed: Vec::new(),
        }
    }

    pub fn arguments<'s>(&'s mut self, layout: &'static Layout) -> Arguments<'s, 'a, 'd> {
        Arguments { decoder: self, layout }
    }

    pub fn outputs(&self) -> &'a [Output] {
        self.builder.arena.copy(&self.outputs)
    }

    pub fn destroyed(&self) -> &'a [(ObjectType, u64)] {
        self.builder.arena.copy(&self.destroyed)
    }

    fn allocate<E: Error>(&mut self, count: usize, size: usize) -> Result<*mut u8, E> {
        self.builder.allocate(count, size).map_err(E::custom)
    }

    fn text<E: Error>(&mut self, bytes: &[u8]) -> Result<*mut u8, E> {
        self.builder.text(bytes).map_err(E::custom)
    }
}

/// The decoder makes only places that are in its arena, and gives each what its field's type and shape call for.
impl FieldContext {
    fn write<T>(self, value: T) {
        // SAFETY: see above.
        unsafe { self.store(value) }
    }

    /// The selector at this position of the same struct.
    fn selector(self, position: u8) -> (&'static Field, i32) {
        // SAFETY: see above.
        unsafe { self.owner.selector(position) }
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
                place.check_capacity(bytes.len(), capacity).map_err(D::Error::custom)?;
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
                place.check_capacity(count, capacity).map_err(A::Error::custom)?;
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

fn fields<'de, A: SeqAccess<'de>>(
    decoder: &mut Decoder,
    owner: Owner,
    is_link: bool,
    input: &mut A,
) -> Result<(), A::Error> {
    decoder.builder.begin_struct().map_err(A::Error::custom)?;
    for field in owner.layout.fields {
        match field.ty {
            Type::Tag => owner.place(field).write(owner.layout.tag.unwrap_or_default()),
            Type::Chain if is_link => {}
            _ => drop(input.next_element_seed(Seed(decoder, Step::Member(owner.place(field))))?),
        }
    }
    // SAFETY: each field has been filled, and each array comes from the builder.
    unsafe { decoder.builder.end_struct(owner, decoder.is_for_driver) }.map_err(A::Error::custom)?;
    decoder
        .adapter
        .structure(Item { layout: owner.layout, arena: decoder.builder.arena, base: owner.base })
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
    let mut skipper = Decoder {
        adapter: &mut ids,
        is_for_driver: false,
        outputs: Vec::new(),
        destroyed: Vec::new(),
        builder: decoder.builder.clone(),
    };
    fields(&mut skipper, owner, true, input)?;
    decoder.builder = skipper.builder;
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
            let (field, kind) = place.selector(kind);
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
            if let Some(member) = union.member(place.selector(selector).1) {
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
