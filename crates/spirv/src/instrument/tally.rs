//! A fragment shader that counts the fragments on each pixel.

use crate::Module;
use spirv::{AddressingModel, BuiltIn, Capability, ExecutionMode, ExecutionModel, MemoryModel, Op};

use crate::instrument::Error;
use crate::instrument::editor::{Editor, encode};
use crate::instrument::spans::first_statement;

/// Its entry point is `main`. The buffer at `address` has one word for each pixel, row by row. A fragment that fails
/// the depth or the stencil test is not counted.
pub fn tallying_shader(address: u64, [width, height]: [u32; 2]) -> Result<Vec<u32>, Error> {
    let module = empty_shader()?;
    let entry = module.entry_points().first().ok_or(Error::TooLarge)?;
    let mut editor = Editor::new(&module, entry)?;
    editor.add_mode(ExecutionMode::EarlyFragmentTests);
    let float = editor.data_type(Op::TypeFloat, &[32]);
    let (vector, [width, height, one]) =
        (editor.data_type(Op::TypeVector, &[float, 4]), [width, height, 1].map(|it| editor.constant(it)));
    let tally = editor.function([], |function, []| {
        let (variable, _) = function.editor.input(BuiltIn::FragCoord, vector, &[]);
        let position = function.value(Op::Load, vector, &[variable]);
        let [x, y] = [0, 1].map(|axis| {
            let coordinate = function.value(Op::CompositeExtract, float, &[position, axis]);
            function.word(Op::ConvertFToU, &[coordinate])
        });
        let within = [[x, width], [y, height]].map(|pair| function.boolean(Op::ULessThan, &pair));
        let is_inside = function.boolean(Op::LogicalAnd, &within);
        function.when(is_inside, |function| {
            let row = function.word(Op::IMul, &[y, width]);
            let (index, buffer) = (function.word(Op::IAdd, &[row, x]), function.buffer(address));
            function.atomic(Op::AtomicIAdd, buffer, index, one);
        });
    });
    editor.insert_call(first_statement(&module, entry)?, tally, &[]);
    editor.finish()
}

/// A fragment shader that does nothing. Its entry point is `main`.
pub fn empty_shader() -> Result<Module, Error> {
    let [main, void, signature, label, bound] = [1, 2, 3, 4, 5];
    let mut words = vec![spirv::MAGIC_NUMBER, 0x0001_0000, 0, bound, 0];
    encode(&mut words, Op::Capability, &[Capability::Shader as u32]);
    encode(&mut words, Op::MemoryModel, &[AddressingModel::Logical as u32, MemoryModel::GLSL450 as u32]);
    encode(&mut words, Op::EntryPoint, &[ExecutionModel::Fragment as u32, main, u32::from_le_bytes(*b"main"), 0]);
    encode(&mut words, Op::ExecutionMode, &[main, ExecutionMode::OriginUpperLeft as u32]);
    encode(&mut words, Op::TypeVoid, &[void]);
    encode(&mut words, Op::TypeFunction, &[signature, void]);
    encode(&mut words, Op::Function, &[void, main, 0, signature]);
    encode(&mut words, Op::Label, &[label]);

    encode(&mut words, Op::Return, &[]);
    encode(&mut words, Op::FunctionEnd, &[]);
    Ok(Module::parse(&Vec::from_iter(words.iter().flat_map(|word| word.to_le_bytes())))?)
}
