//! The source line of each instruction, from `OpLine` and from `NonSemantic.Shader.DebugInfo.100`.

use std::sync::Arc;

use rustc_hash::FxHashMap;
use spirv::Op;

use crate::Module;
use crate::instruction::{Id, Instruction, literal_bytes};
use crate::module::InstructionSet;

const DEBUG_SOURCE: u32 = 35;
const DEBUG_LINE: u32 = 103;
const DEBUG_NO_LINE: u32 = 104;
/// In the header's generator word: glslang itself, and shaderc around it.
const GLSLANG: [u32; 2] = [8, 13];
/// One name is repeated for many lines.
const MAX_NAME_BYTES: usize = 4096;

#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct SourceLocation {
    pub file: Arc<str>,
    pub line: u32,
}

/// Is shown each instruction of a function in turn.
pub struct Lines<'m> {
    module: &'m Module,
    /// By the id of a string or of a `DebugSource`.
    files: FxHashMap<Id, Arc<str>>,
    debug_set: Option<Id>,
    printf_set: Option<Id>,
    current: Option<SourceLocation>,
    /// The line was stated in an earlier block.
    is_inherited: bool,
    /// A line ends with its block, but glslang states one only when it changes.
    inherits: bool,
}

impl<'m> Lines<'m> {
    pub fn new(module: &'m Module) -> Self {
        let inherits = module.words().get(2).is_some_and(|generator| GLSLANG.contains(&(generator >> 16)));
        let (mut files, mut debug_set, mut printf_set) = (FxHashMap::<Id, Arc<str>>::default(), None, None);
        let text = |words| Vec::from_iter(literal_bytes(words).take(MAX_NAME_BYTES));
        for instruction in module.declarations() {
            match (instruction.op, instruction.operands) {
                (Some(Op::ExtInstImport), &[id, ref name @ ..]) => match &text(name)[..] {
                    b"NonSemantic.Shader.DebugInfo.100" => debug_set = Some(id),
                    b"NonSemantic.DebugPrintf" => printf_set = Some(id),
                    _ => {}
                },
                (Some(Op::String), &[id, ref name @ ..]) => {
                    files.insert(id, String::from_utf8_lossy(&text(name)).into());
                }
                (Some(Op::ExtInst), &[_, id, set, DEBUG_SOURCE, name, ..]) if Some(set) == debug_set => {
                    files.extend(files.get(&name).cloned().map(|name| (id, name)));
                }
                _ => {}
            }
        }
        Self { module, files, debug_set, printf_set, current: None, is_inherited: false, inherits }
    }

    pub fn start_function(&mut self) {
        self.current = None;
    }

    /// The number and the operands of an instruction of `NonSemantic.Shader.DebugInfo.100`.
    #[cfg(feature = "inspect")]
    pub fn debug_instruction<'i>(&self, instruction: Instruction<'i>) -> Option<(u32, &'i [Id])> {
        match (instruction.op?, instruction.operands) {
            (Op::ExtInst, &[_, _, set, number, ref rest @ ..]) if Some(set) == self.debug_set => Some((number, rest)),
            _ => None,
        }
    }

    /// The format and the arguments of a `debugPrintfEXT`.
    #[cfg(feature = "inspect")]
    pub fn print<'i>(&self, instruction: Instruction<'i>) -> Option<(Arc<str>, &'i [Id])> {
        match (instruction.op?, instruction.operands) {
            (Op::ExtInst, &[_, _, set, _, format, ref rest @ ..]) if Some(set) == self.printf_set => {
                Some((self.string(format)?, rest))
            }
            _ => None,
        }
    }

    #[cfg(feature = "inspect")]
    pub fn string(&self, id: Id) -> Option<Arc<str>> {
        self.files.get(&id).cloned()
    }

    /// Returns whether the instruction is only debug information.
    pub fn follow(&mut self, instruction: Instruction) -> bool {
        match (instruction.op, instruction.operands) {
            (Some(Op::Label), _) => {
                self.is_inherited = true;
                return false;
            }
            (Some(Op::Line), &[file, line, ..]) => self.set(file, Some(line)),
            (Some(Op::NoLine), _) => self.current = None,
            (Some(Op::ExtInst | Op::ExtInstWithForwardRefsKHR), &[_, _, set, number, ref operands @ ..])
                if self.module.instruction_sets.get(&set) == Some(&InstructionSet::NonSemantic) =>
            {
                match (number, operands) {
                    _ if Some(set) != self.debug_set => return Some(set) != self.printf_set,
                    (DEBUG_LINE, &[source, line, ..]) => {
                        self.set(source, self.module.definition(line).and_then(|constant| constant.operand(2).ok()));
                    }
                    (DEBUG_NO_LINE, _) => self.current = None,
                    _ => {}
                }
            }
            _ => return false,
        }
        true
    }

    fn set(&mut self, file: Id, line: Option<u32>) {
        let (file, line) = (self.files.get(&file).cloned(), line.filter(|&line| line != 0));
        (self.current, self.is_inherited) = (file.zip(line).map(|(file, line)| SourceLocation { file, line }), false);
    }

    pub fn place_of(&self, instruction: Instruction) -> Option<SourceLocation> {
        // These join the paths of a statement, and would lend their count to whichever line happens to precede them.
        let is_glue = matches!(instruction.op, Some(Op::Branch | Op::Return | Op::Unreachable | Op::Phi));
        self.current.clone().filter(|_| !self.is_inherited || (self.inherits && !is_glue))
    }
}
