//! A fast path past the walker for commands that take only numbers and handles, or arrays of them. Those are most of
//! any frame. It gives the walker's bytes and values, and leaves every error to the walker.

use std::sync::LazyLock;

use bincode::enc::write::Writer;

use crate::table::{Field, Length, Role, Shape, Type};
use crate::{Adapter, Arena, Command, Context, Encoded, Item, Level, rules};

pub fn is_flat(command: &Command) -> bool {
    static BY_ID: LazyLock<Vec<bool>> = LazyLock::new(|| {
        let is_flat = |command: &Command| {
            command.level == Level::Recorded && command.layout.fields.iter().enumerate().all(is_flat_field)
        };
        (0..Command::id_limit() as u32).map(|id| Command::by_id(id).is_some_and(is_flat)).collect()
    });
    BY_ID[command.id as usize]
}

fn is_flat_field((position, field): (usize, &Field)) -> bool {
    use Type::{Bool32, Enum, Flags, Handle, I32, U8, U32, U64};
    let is_number = matches!(field.ty, U32 | Bool32 | Flags(_) | U64 | I32 | Enum(_) | Handle(_));
    let has_flat_shape = match field.shape {
        Shape::Value => is_number,
        Shape::Array(Length::InField(count)) => usize::from(count) < position && (is_number || matches!(field.ty, U8)),
        _ => false,
    };
    has_flat_shape && field.role == Role::Used && !rules::has_rule(field)
}

/// # Safety
/// The command is flat, and `base` points at a program's valid arguments for it.
pub unsafe fn encode(command: &Command, base: *const u8, context: &dyn Context, out: &mut Encoded) {
    for field in command.layout.fields {
        // SAFETY: by the contract above, each field is a number, or a pointer to as many as its length says.
        unsafe {
            let Shape::Array(length) = field.shape else {
                put(number(field.ty, base.add(field.offset), context), &mut out.bytes);
                continue;
            };
            let first = field.read::<*const u8>(base);
            let count = if first.is_null() { 0 } else { length.read(&command.layout, base).unwrap_or(0) };
            out.bytes.push((count > 0).into());
            if count == 0 {
                continue;
            }
            put(count as u64, &mut out.bytes);
            if matches!(field.ty, Type::U8) {
                let _never_fails = out.write(std::slice::from_raw_parts(first, count));
            } else {
                for position in 0..count {
                    put(number(field.ty, first.add(position * field.ty.size()), context), &mut out.bytes);
                }
            }
        }
    }
}

/// The unsigned integer that stands for a value.
///
/// # Safety
/// `at` points at a value of `ty`.
#[inline]
unsafe fn number(ty: Type, at: *const u8, context: &dyn Context) -> u64 {
    // SAFETY: by the contract above.
    unsafe {
        match ty {
            Type::Handle(kind) => match at.cast::<u64>().read_unaligned() {
                0 => 0,
                handle => context.id(kind, handle, Role::Used),
            },
            Type::U64 => at.cast::<u64>().read_unaligned(),
            Type::I32 | Type::Enum(_) => {
                let signed = at.cast::<i32>().read_unaligned();
                ((signed << 1) ^ (signed >> 31)).cast_unsigned().into()
            }
            _ => at.cast::<u32>().read_unaligned().into(),
        }
    }
}

#[inline]
fn put(number: u64, out: &mut Vec<u8>) {
    let [a, b, c, d, e, f, g, h] = number.to_le_bytes();
    match number {
        0..0xFB => out.push(a),
        0xFB..=0xFFFF => out.extend_from_slice(&[0xFB, a, b]),
        0x1_0000..=0xFFFF_FFFF => out.extend_from_slice(&[0xFC, a, b, c, d]),
        _ => out.extend_from_slice(&[0xFD, a, b, c, d, e, f, g, h]),
    }
}

#[inline]
pub fn take(input: &mut &[u8], is_wide: bool) -> Option<u64> {
    Some(match *input.split_off_first()? {
        small @ 0..0xFB => small.into(),
        0xFB => u16::from_le_bytes(input.split_off(..2)?.try_into().ok()?).into(),
        0xFC => u32::from_le_bytes(input.split_off(..4)?.try_into().ok()?).into(),
        0xFD if is_wide => u64::from_le_bytes(input.split_off(..8)?.try_into().ok()?),
        _ => return None,
    })
}

/// The arguments of a flat command, or `None` if anything is wrong with them.
pub fn decode(
    command: &'static Command,
    mut input: &[u8],
    arena: &Arena,
    adapter: &mut dyn Adapter,
) -> Option<*mut u8> {
    let (layout, input) = (&command.layout, &mut input);
    let base = arena.allocate(1, layout.size);
    for field in layout.fields {
        // SAFETY: `base` has room for the layout, and each array is given room for its elements.
        unsafe {
            let Shape::Array(length) = field.shape else {
                decode_number(field, input, base.add(field.offset), adapter)?;
                continue;
            };
            let count = length.read(layout, base)?;
            match *input.split_off_first()? {
                0 if count == 0 || !field.required => continue,
                1 if take(input, true)? == count as u64 && count <= input.len() => {}
                _ => return None,
            }
            let first = arena.allocate(count, count * field.ty.size());
            base.add(field.offset).cast::<*mut u8>().write_unaligned(first);
            if matches!(field.ty, Type::U8) {
                first.copy_from_nonoverlapping(input.split_off(..count)?.as_ptr(), count);
            } else {
                for position in 0..count {
                    decode_number(field, input, first.add(position * field.ty.size()), adapter)?;
                }
            }
        }
    }
    (input.is_empty() && adapter.structure(Item { layout, arena, base }).is_ok()).then_some(base)
}

/// # Safety
/// `at` has room for a value of the field's type.
#[inline]
unsafe fn decode_number(field: &Field, input: &mut &[u8], at: *mut u8, adapter: &mut dyn Adapter) -> Option<()> {
    let number = take(input, matches!(field.ty, Type::Handle(_) | Type::U64))?;
    let signed = || (number >> 1) as i32 ^ -((number & 1) as i32);
    // SAFETY: by the contract above.
    unsafe {
        match field.ty {
            Type::Handle(kind) if number != 0 => {
                at.cast::<u64>().write_unaligned(adapter.handle(kind, number, Role::Used).ok()?);
            }
            Type::Handle(_) | Type::U64 => at.cast::<u64>().write_unaligned(number),
            Type::I32 => at.cast::<i32>().write_unaligned(signed()),
            Type::Enum(_) => at.cast::<i32>().write_unaligned(adapter.enumerant(field, signed())),
            _ => at.cast::<u32>().write_unaligned(number as u32),
        }
    }
    Some(())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::call::walk;
    use crate::{Call, KeepIds, args};

    #[test]
    fn the_commands_of_a_draw_are_flat() {
        let of_a_draw = [
            Command::of::<args::CmdBindPipeline>(),
            Command::of::<args::CmdBindDescriptorSets>(),
            Command::of::<args::CmdBindVertexBuffers>(),
            Command::of::<args::CmdBindIndexBuffer>(),
            Command::of::<args::CmdPushConstants>(),
            Command::of::<args::CmdDrawIndexed>(),
        ];
        of_a_draw.iter().for_each(|command| assert!(is_flat(command), "{}", command.name));
    }

    #[test]
    fn whatever_the_fast_path_takes_the_walker_takes_alike() {
        const BYTES: [u8; 12] = [0, 0, 0, 1, 1, 1, 1, 2, 0xFA, 0xFB, 0xFC, 0xFD];
        let (mut random, mut arena, mut taken) = (fastrand::Rng::with_seed(1), Arena::default(), 0);
        for command in Command::all().iter().filter(|command| is_flat(command)) {
            for _ in 0..2000 {
                arena.reset();
                let bytes = Vec::from_iter((0..random.usize(..20)).map(|_| BYTES[random.usize(..BYTES.len())]));
                if decode(command, &bytes, &arena, &mut KeepIds).is_some() {
                    let calls = [Call::decode(command.id, &bytes, &arena), walk(command, &bytes, &arena, &mut KeepIds)];
                    let [short, walked] = calls.map(|call| serde_json::to_string(&call.unwrap()).unwrap());
                    assert_eq!(short, walked, "{} {bytes:?}", command.name);
                    taken += 1;
                }
            }
        }
        assert!(taken > 1000, "{taken}");
    }
}
