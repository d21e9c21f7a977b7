//! One call: its command in two bytes, and then its arguments.

use vkscope_registry::{Adapter, Arena, Call, Command, Role, vk};

use crate::Mutator;

struct ForDriver;

impl Adapter for ForDriver {
    fn handle(&mut self, _: vk::ObjectType, id: u64, _: Role) -> Result<u64, String> {
        Ok(id)
    }

    fn is_for_driver(&self) -> bool {
        true
    }
}

pub fn run(input: &[u8]) -> bool {
    let Some((command, bytes)) = input.split_first_chunk() else { return false };
    let (command, arena) = (u16::from_le_bytes(*command).into(), Arena::default());
    let for_driver = Call::decode_with(command, bytes, &arena, &mut ForDriver);
    let Ok(call) = Call::decode(command, bytes, &arena) else {
        assert!(for_driver.is_err(), "a driver would get a call that cannot be listed");
        return false;
    };
    serde_json::to_writer(std::io::sink(), &call).expect("a decoded call can be listed");
    true
}

pub fn change(input: &[u8], mutator: &mut Mutator) -> Option<Vec<u8>> {
    let (command, bytes) = input.split_at_checked(2)?;
    Some(match mutator.random.u8(..16) {
        // Zeros are null pointers and empty lists, so some number of them is a call of any command.
        0 => [&mutator.random.u16(..Command::id_limit() as u16).to_le_bytes(), &[0; 40][mutator.random.usize(..40)..]]
            .concat(),
        // A struct for a chain: most have a tag of this form.
        1 => {
            let tag = 1_000_000_000 + 1000 * mutator.random.u32(..700) + mutator.random.u32(..4);
            let (before, after) = bytes.split_at(mutator.random.usize(..=bytes.len()));
            let members = vec![0; mutator.random.usize(..12)];
            [command, before, &[1, 0xFC], &(2 * tag).to_le_bytes(), &members, after.get(1..)?].concat()
        }
        _ => [command, &mutator.with_other_number(bytes)].concat(),
    })
}
