//! A block as a NumPy array whose dtype has the block's members.
//!
//! A dtype cannot have gaps between the elements of an array or the columns of a matrix, so the values are packed.

use std::fmt::Write as _;
use std::io::{self, Write};

use vkscope_spirv::{DataType, Member, Scalar, ScalarKind};

use super::values::member_names;

const ADDRESS: Scalar = Scalar { scalar: ScalarKind::Uint, bits: 64 };

/// The type with the lengths that `size` bytes give its arrays. What lies outside them is left out.
pub(super) fn fitted(data_type: &DataType, size: u64) -> Option<DataType> {
    match data_type {
        DataType::Array { element, length, stride } => {
            let steps = size.checked_sub(element.size()).filter(|_| element.size() > 0)?;
            let room = u32::try_from(steps / element.size().max((*stride).into()) + 1).unwrap_or(u32::MAX);
            let element = Box::new(fitted(element, element.size())?);
            Some(DataType::Array { element, length: Some(length.map_or(room, |own| own.min(room))), stride: *stride })
        }
        DataType::Struct { name, members } => {
            let member = |of: &Member| {
                Some(Member { data_type: fitted(&of.data_type, size.checked_sub(of.offset.into())?)?, ..of.clone() })
            };
            let members = Vec::from_iter(members.iter().filter_map(member));
            (!members.is_empty()).then(|| DataType::Struct { name: name.clone(), members })
        }
        DataType::Opaque => None,
        other => (other.size() <= size).then(|| other.clone()),
    }
}

/// A block that is nothing but one array becomes that array. A matrix has the shape `(columns, rows)`.
pub fn write_npy(data_type: &DataType, bytes: &[u8], mut out: impl Write) -> io::Result<()> {
    let is_one_array = |members: &[Member]| matches!(members, [Member { data_type: DataType::Array { .. }, .. }]);
    let (data_type, bytes) = match data_type {
        DataType::Struct { members, .. } if is_one_array(members) => {
            (&members[0].data_type, bytes.get(members[0].offset as usize..).unwrap_or_default())
        }
        other => (other, bytes),
    };
    let too_short = || io::Error::other(format!("{} bytes do not hold one value of its type", bytes.len()));
    let data_type = fitted(data_type, bytes.len() as u64).ok_or_else(too_short)?;
    let (dtype, shape) = dtype(&data_type);
    vkscope_image::write_npy_header(&dtype, &shape, &mut out)?;
    pack(&data_type, bytes, &mut out)?;
    out.flush()
}

/// As a Python literal, and with the shape that it is repeated in.
fn dtype(data_type: &DataType) -> (String, Vec<u64>) {
    match data_type {
        DataType::Scalar(scalar) => (scalar_dtype(*scalar), Vec::new()),
        DataType::Vector { component, count } => (scalar_dtype(*component), vec![(*count).into()]),
        DataType::Matrix { component, columns, rows, .. } => {
            (scalar_dtype(*component), vec![(*columns).into(), (*rows).into()])
        }
        DataType::Array { element, length, .. } => {
            let (inner, shape) = dtype(element);
            (inner, [length.unwrap_or(0).into()].into_iter().chain(shape).collect())
        }
        DataType::Struct { members, .. } => {
            let field = |(name, member): (std::borrow::Cow<str>, &Member)| {
                let (inner, shape) = dtype(&member.data_type);
                format!(
                    "({}, {inner}, ({}))",
                    python_text(&name),
                    String::from_iter(shape.iter().map(|side| format!("{side},")))
                )
            };
            (format!("[{}]", Vec::from_iter(member_names(members).zip(members).map(field)).join(", ")), Vec::new())
        }
        DataType::Address { .. } | DataType::Opaque => (scalar_dtype(ADDRESS), Vec::new()),
    }
}

/// NumPy has no other floats, so those give their bits.
fn scalar_dtype(scalar: Scalar) -> String {
    let letter = match (scalar.scalar, scalar.bits) {
        (ScalarKind::Float, 16 | 32 | 64) => 'f',
        (ScalarKind::Int, _) => 'i',
        _ => 'u',
    };
    format!("'<{letter}{}'", scalar.bytes())
}

/// The header is Python source, and a name is the user's own text.
fn python_text(text: &str) -> String {
    let mut literal = String::from("'");
    for letter in text.chars() {
        match letter {
            ' '..='~' if !matches!(letter, '\'' | '\\') => literal.push(letter),
            _ => _ = write!(literal, "\\U{:08x}", u32::from(letter)),
        }
    }
    literal + "'"
}

/// `data_type` has been [`fitted`] to the bytes.
fn pack(data_type: &DataType, bytes: &[u8], out: &mut impl Write) -> io::Result<()> {
    let from = |offset: u64| bytes.get(offset as usize..).unwrap_or_default();
    let mut copy =
        |offset: u64, size: u64| out.write_all(from(offset).get(..size as usize).ok_or(io::ErrorKind::UnexpectedEof)?);
    match *data_type {
        DataType::Matrix { component, columns, rows, stride, row_major } => {
            let line = u64::from(stride).max(component.bytes() * u64::from(if row_major { columns } else { rows }));
            let (across, down) = if row_major { (component.bytes(), line) } else { (line, component.bytes()) };
            let places = (0..columns.into())
                .flat_map(|column: u64| (0..rows.into()).map(move |row: u64| column * across + row * down));
            places.into_iter().try_for_each(|offset| copy(offset, component.bytes()))
        }
        DataType::Array { ref element, length, stride } => {
            let step = element.size().max(stride.into());
            (0..length.unwrap_or(0).into()).try_for_each(|index: u64| pack(element, from(index * step), out))
        }
        DataType::Struct { ref members, .. } => {
            members.iter().try_for_each(|of| pack(&of.data_type, from(of.offset.into()), out))
        }
        ref other => copy(0, other.size()),
    }
}
