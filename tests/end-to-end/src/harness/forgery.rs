//! Calls that are spelled out here, in the encoding of `docs/calls.md`.

use vkscope_capture_format::Record;
use vkscope_registry::Command;

use super::{CAPTURE, Run, Sandbox, Scene, Value, copy_records, number};

/// Each is an unsigned integer. A signed one is given as twice its value, and a pointer as 1 before its target.
pub fn encoded(numbers: &[usize]) -> Vec<u8> {
    let one = |&number: &usize| match number {
        ..=250 => vec![number as u8],
        251..=0xFFFF_FFFF => [&[0xFC][..], &(number as u32).to_le_bytes()].concat(),
        _ => [&[0xFD][..], &(number as u64).to_le_bytes()].concat(),
    };
    numbers.iter().flat_map(one).collect()
}

pub fn call<'a>(command: &str, arguments: &'a [u8]) -> Record<'a> {
    Record::Call { thread: 1, command: Command::by_name(command).unwrap().id, arguments }
}

/// A sound capture, and the ids in it.
pub struct Forgery {
    scene: &'static Scene,
    calls: Vec<Value>,
}

impl Forgery {
    pub fn of(scene: &str) -> Self {
        let scene = Scene::captured(scene);
        let log = scene.sandbox().without_driver("calls FILE --json").succeed().stdout;
        Self { scene, calls: log.lines().map(|line| serde_json::from_str(line).unwrap()).collect() }
    }

    fn first(&self, command: &str) -> &Value {
        self.calls.iter().find(|call| call["command"] == command).unwrap()
    }

    /// The argument at this JSON pointer, of the first call of the command.
    pub fn id(&self, command: &str, pointer: &str) -> usize {
        number(self.first(command)["arguments"].pointer(pointer).unwrap())
    }

    /// With the index that the first of the records gets.
    pub fn before(&self, command: &str, records: &[Record]) -> (Sandbox, usize) {
        let (sandbox, place) = (self.scene.sandbox(), number(&self.first(command)["call"]));
        copy_records(&sandbox.path(CAPTURE), |index, record, writer| {
            if index.0 as usize == place && matches!(record, Record::Call { .. }) {
                records.iter().for_each(|record| writer.append(record, &[]).unwrap());
            }
            writer.append(&record, &[]).unwrap();
        });
        (sandbox, place)
    }
}
