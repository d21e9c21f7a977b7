//! Makes a vertex shader report the box around its vertices, in normalized device coordinates.
//!
//! The buffer starts as four zeros. They grow to the highest of -x, x, -y and y, each in steps from -1 to 1.

use spirv::Op;

use crate::instruction::Id;
use crate::instrument::editor::Editor;
use crate::instrument::function::Function;
use crate::instrument::spans::returns;
use crate::instrument::{Error, Output};
use crate::{EntryPoint, Module};

/// From -1 to 0. A step is under a pixel in any viewport.
const STEPS: f32 = 32768.0;

pub struct PositionBounds;

impl PositionBounds {
    pub const BUFFER_SIZE: u64 = 16;

    /// `None` if the shader writes no position.
    pub fn rewrite(
        (module, entry): (&Module, &EntryPoint),
        specialization: &[(u32, &[u8])],
        address: u64,
    ) -> Result<Option<Vec<u32>>, Error> {
        let outputs = Output::all(module, entry, specialization)?;
        let Some(position) = outputs.iter().find(|of| of.is_position && (of.count, of.component.bits) == (4, 32))
        else {
            return Ok(None);
        };
        let mut editor = Editor::new(module, entry)?;
        let float = editor.data_type(Op::TypeFloat, &[32]);
        let report = editor.function([], |function, []| {
            let &[x, y, _, w] = &position.load(function)[..] else { return };
            let ([x, y, w], buffer) =
                ([x, y, w].map(|bits| function.value(Op::Bitcast, float, &[bits])), function.buffer(address));
            for (axis, coordinate) in (0..).zip([x, y]) {
                let normalized = function.value(Op::FDiv, float, &[coordinate, w]);
                for (side, value) in (0..).zip([function.value(Op::FNegate, float, &[normalized]), normalized]) {
                    let (steps, index) = (steps(function, float, value, w), function.editor.constant(2 * axis + side));
                    let old = function.atomic_load(buffer, index);
                    let is_higher = function.boolean(Op::UGreaterThan, &[steps, old]);
                    function.when(is_higher, |function| _ = function.atomic(Op::AtomicUMax, buffer, index, steps));
                }
            }
        });
        returns(module, entry).into_iter().for_each(|position| editor.insert_call(position, report, &[]));
        editor.finish().map(Some)
    }

    /// The lowest and the highest x, and then y. `None` if no vertex has reported.
    pub fn read(buffer: &[u8]) -> Option<[[f64; 2]; 2]> {
        let words = buffer.as_chunks().0.first_chunk::<4>()?.map(u32::from_le_bytes);
        let [left, right, top, bottom] = words.map(|steps| f64::from(steps) / f64::from(STEPS) - 1.0);
        (words != [0; 4]).then_some([[-left, right], [-top, bottom]])
    }
}

/// Rounded up. A primitive with a vertex behind the eye may reach any edge.
fn steps(function: &mut Function, float: Id, value: Id, w: Id) -> Id {
    let [lowest, zero, one, steps] = [-1.0, 0.0, 1.0, STEPS].map(|number| {
        let bits = function.editor.constant(number.to_bits());
        function.value(Op::Bitcast, float, &[bits])
    });
    let conditions =
        [function.boolean(Op::FOrdLessThan, &[value, one]), function.boolean(Op::FOrdGreaterThan, &[w, zero])];
    let (is_short, is_past_start) =
        (function.boolean(Op::LogicalAnd, &conditions), function.boolean(Op::FOrdGreaterThan, &[value, lowest]));
    let value = function.value(Op::Select, float, &[is_past_start, value, lowest]);
    let value = function.value(Op::Select, float, &[is_short, value, one]);
    let distance = function.value(Op::FAdd, float, &[value, one]);
    let scaled = function.value(Op::FMul, float, &[distance, steps]);
    let whole = function.word(Op::ConvertFToU, &[scaled]);
    function.plus(whole, 1)
}
