//! Calls that the program never made.

use vkscope_registry::{Arguments, Command, Encoded, Error, RawCall, SameIds, vk};

/// Its pointers and arrays come from [`one`], a decoded call or an arena, and agree with their counts.
pub fn encode<'a, A: Arguments<'a>>(mut arguments: A) -> Result<Vec<u8>, Error> {
    let mut encoded = Encoded::default();
    // SAFETY: the arguments are this command's, and outlive the call.
    unsafe { RawCall::new(Command::of::<A>(), (&raw mut arguments).cast()) }.encode(&SameIds, true, &mut encoded)?;
    Ok(encoded.bytes)
}

pub fn one<T>(target: &T) -> vk::Pointer<'_, T> {
    // SAFETY: the pointer borrows its target.
    unsafe { vk::Pointer::from_raw(target) }
}
