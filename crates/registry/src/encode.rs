//! The walker's writing half: one `Serialize` over a pointer and a table, which gives both the wire bytes and JSON.
//!
//! It walks a program's memory with a [`Context`](crate::Context) and the rules, or a decoded call with neither.
//! An imported call has both, and arrays that know their lengths.

use std::ffi::CStr;
use std::fmt;

use serde::ser::{Error, SerializeSeq, SerializeStruct, SerializeTuple};
use serde::{Serialize, Serializer};

use crate::rules::{self, Verdict};
use crate::scope::Scope;
use crate::table::{Field, Layout, Length, Role, Shape, Type};
use crate::view::{Link, Next, decoded_length};
use crate::vk::{DebugReportObjectTypeEXT, ObjectType, StructureType};

/// JSON shows a longer byte array by its size alone.
const SHOWN_BYTES: usize = 4096;

impl Serialize for Scope<'_> {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        let is_text = out.is_human_readable();
        let mut fields = out.serialize_struct(self.layout.name, self.layout.fields.len())?;
        for field in self.layout.fields {
            let is_implied = match field.ty {
                Type::Tag => !self.is_link,
                // SAFETY: the field is a pointer of this layout.
                Type::Chain => self.is_link || is_text && unsafe { field.read::<*const Link>(self.base) }.is_null(),
                _ => false,
            };
            if !is_implied {
                fields.serialize_field(field.name, &Member { scope: self, field })?;
            }
        }
        fields.end()
    }
}

struct Member<'s> {
    scope: &'s Scope<'s>,
    field: &'s Field,
}

impl Serialize for Member<'_> {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        let Self { scope, field } = *self;
        let role = if field.role == Role::Used { scope.role } else { field.role };
        let is_absent = role.is_output() && !scope.has_outputs;
        let value = |at| Value { scope, ty: field.ty, at, role };
        let at = scope.base.wrapping_add(field.offset);
        let (length, stride) = match field.shape {
            Shape::Value if is_absent => return out.collect_seq([(); 0]),
            Shape::Value => return value(at).serialize(out),
            Shape::Fixed { capacity, used } => {
                let count = scope.length(used).unwrap_or(0).min(capacity.into());
                return Elements { first: value(at), count, stride: field.ty.size() }.serialize(out);
            }
            Shape::Pointer => (Length::Always(1), field.ty.size()),
            Shape::Array(length) | Shape::Nested { outer: length, .. } => (length, field.ty.size()),
            Shape::Strided { length, stride } => (length, scope.sibling::<u32>(stride) as usize),
        };

        // SAFETY: every other shape is a pointer.
        let target = unsafe { field.read::<*const u8>(scope.base) };
        if target.is_null() || is_absent {
            return out.serialize_none();
        }
        let has_ruled_length =
            matches!(field.shape, Shape::Array(Length::Ruled) | Shape::Nested { inner: Length::Ruled, .. });
        let is_judged = scope.context.is_some() && !(scope.is_decoded && has_ruled_length);
        let verdict = if is_judged { rules::judge(field, scope, target) } else { Verdict::Follow };
        // SAFETY: the decoder made the array.
        let decoded = |array| scope.is_decoded.then(|| unsafe { decoded_length(array) });
        let elements = |at, count| Elements { first: value(at), count, stride };
        match (verdict, field.shape) {
            (Verdict::Ignore, _) => out.serialize_none(),
            (Verdict::Unknown(cause), _) => Err(S::Error::custom(format_args!("{}: {cause}", field.name))),
            (Verdict::Writes(writes), _) => out.serialize_some(&elements(writes.as_ptr(), writes.len())),
            (Verdict::Length(count), _) => out.serialize_some(&elements(target, count)),
            (_, Shape::Pointer) => out.serialize_some(&value(target)),
            (verdict, shape) => match (decoded(target).or_else(|| scope.length(length)).unwrap_or(0), shape) {
                (0, _) => out.serialize_none(),
                (count, Shape::Nested { inner, .. }) => {
                    let row = |position| {
                        // SAFETY: the array has `count` pointers.
                        let row = unsafe { target.cast::<*const u8>().add(position).read() };
                        let ruled = if let Verdict::Lengths(lengths) = &verdict {
                            lengths.get(position).copied()
                        } else {
                            None
                        };
                        (!row.is_null())
                            .then(|| elements(row, decoded(row).or(ruled).or(scope.length(inner)).unwrap_or(0)))
                    };
                    out.serialize_some(&(0..count).map(row).collect::<Vec<_>>())
                }
                (count, _) => out.serialize_some(&elements(target, count)),
            },
        }
    }
}

struct Elements<'s> {
    first: Value<'s>,
    count: usize,
    stride: usize,
}

impl Serialize for Elements<'_> {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        if matches!(self.first.ty, Type::U8 | Type::Char) {
            // SAFETY: the array has `count` bytes.
            let bytes = unsafe { std::slice::from_raw_parts(self.first.at, self.count) };
            return match self.first.ty {
                Type::Char => serialize_text(bytes.split(|byte| *byte == 0).next().unwrap_or(bytes), out),
                _ if !out.is_human_readable() => out.serialize_bytes(bytes),
                _ if bytes.len() <= SHOWN_BYTES => out.collect_str(&Hex(bytes)),
                _ => out.collect_map([("bytes", bytes.len())]),
            };
        }
        let mut elements = out.serialize_seq(Some(self.count))?;
        for position in 0..self.count {
            elements
                .serialize_element(&Value { at: self.first.at.wrapping_add(position * self.stride), ..self.first })?;
        }
        elements.end()
    }
}

#[derive(Clone, Copy)]
struct Value<'s> {
    scope: &'s Scope<'s>,
    ty: Type,
    at: *const u8,
    role: Role,
}

impl Value<'_> {
    fn read<T>(&self) -> T {
        // SAFETY: `at` points at a value of `ty`, and `serialize` reads it as the matching Rust type.
        unsafe { self.at.cast::<T>().read_unaligned() }
    }

    fn id(&self, kind: ObjectType) -> u64 {
        match (self.read(), self.scope.context) {
            (0, _) => 0,
            (handle, Some(context)) => context.id(kind, handle, self.role),
            (id, None) => id,
        }
    }

    fn chain(&self) -> Vec<Scope<'_>> {
        let known = |link: &Link| {
            let layout = Layout::tagged(link.tag);
            let is_loaders = [StructureType::LOADER_INSTANCE_CREATE_INFO, StructureType::LOADER_DEVICE_CREATE_INFO]
                .contains(&link.tag);
            if let (None, false, Some(context)) = (layout, is_loaders, self.scope.context) {
                context.unknown_structure(link.tag);
            }
            Some(Scope { is_link: true, ..self.scope.enter(layout?, std::ptr::from_ref(link).cast(), self.role) })
        };
        Next::from_raw(self.read()).links().filter_map(known).collect()
    }
}

impl Serialize for Value<'_> {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        let is_text = out.is_human_readable();
        match self.ty {
            Type::Bool32 if is_text => out.serialize_bool(self.read::<u32>() != 0),
            Type::Enum(names) if is_text => names().serialize_value(self.read(), out),
            Type::Tag if is_text => self.read::<StructureType>().serialize(out),
            Type::Flags(names) if is_text => out.collect_seq(names().bits(self.read::<u32>().into())),
            Type::Flags64(names) if is_text => out.collect_seq(names().bits(self.read())),
            Type::Overlaid(union) if is_text => self.scope.enter(&union.layout, self.at, self.role).serialize(out),

            Type::Char | Type::U8 => out.serialize_u8(self.read()),
            Type::U16 => out.serialize_u16(self.read()),
            Type::U32 | Type::Bool32 | Type::Flags(_) => out.serialize_u32(self.read()),
            Type::U64 | Type::DeviceAddress | Type::Flags64(_) => out.serialize_u64(self.read()),
            Type::I32 | Type::Enum(_) | Type::Tag => out.serialize_i32(self.read()),
            Type::I64 => out.serialize_i64(self.read()),
            Type::F32 => out.serialize_f32(self.read()),
            Type::F64 => out.serialize_f64(self.read()),
            Type::Size | Type::Opaque => out.serialize_u64(self.read::<usize>() as u64),
            Type::Handle(kind) => out.serialize_u64(self.id(kind)),
            Type::AnyHandle(kind) => out.serialize_u64(
                self.id(object_type(&self.scope.layout.fields[usize::from(kind)], self.scope.sibling(kind))),
            ),
            Type::CString => {
                let text = self.read::<*const std::ffi::c_char>();
                // SAFETY: a string that is not null ends with a zero.
                (!text.is_null()).then(|| Text(unsafe { CStr::from_ptr(text) }.to_bytes())).serialize(out)
            }
            Type::Struct(layout) => self.scope.enter(layout, self.at, self.role).serialize(out),
            Type::Chain => self.chain().serialize(out),
            Type::Selected(union, selector) => {
                let scope = self.scope.enter(&union.layout, self.at, self.role);
                let mut members = out.serialize_struct(union.layout.name, 1)?;
                if let Some(field) = union.member(self.scope.sibling(selector)) {
                    members.serialize_field(field.name, &Member { scope: &scope, field })?;
                }
                members.end()
            }
            Type::Overlaid(union) => {
                let mut words = out.serialize_tuple(union.layout.size / 4)?;
                for offset in (0..union.layout.size).step_by(4) {
                    words.serialize_element(&Value { at: self.at.wrapping_add(offset), ty: Type::U32, ..*self })?;
                }
                words.end()
            }
        }
    }
}

/// The type that a `VkObjectType` or `VkDebugReportObjectTypeEXT` field names. The two agree but for a few values.
pub(crate) fn object_type(field: &Field, value: i32) -> ObjectType {
    let is_debug_report =
        matches!(field.ty, Type::Enum(names) if names().of(0) == DebugReportObjectTypeEXT::names().of(0));
    let by_name = || {
        let name =
            DebugReportObjectTypeEXT::names().of(value)?.strip_prefix("VK_DEBUG_REPORT_")?.strip_suffix("_EXT")?;
        let (kind, _) = ObjectType::names().0.iter().find(|(_, known)| known.strip_prefix("VK_") == Some(name))?;
        Some(ObjectType(*kind as i32))
    };
    is_debug_report.then(by_name).flatten().unwrap_or(ObjectType(value))
}

struct Text<'t>(&'t [u8]);

impl Serialize for Text<'_> {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        serialize_text(self.0, out)
    }
}

fn serialize_text<S: Serializer>(bytes: &[u8], out: S) -> Result<S::Ok, S::Error> {
    if out.is_human_readable() {
        out.serialize_str(&String::from_utf8_lossy(bytes))
    } else {
        out.serialize_bytes(bytes)
    }
}

/// Bytes as JSON shows them.
pub struct Hex<'b>(pub &'b [u8]);

impl fmt::Display for Hex<'_> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|byte| write!(out, "{byte:02x}"))
    }
}
