//! A module as the text that `spirv-as` reads.
//!
//! rspirv decodes one instruction at a time, so one that is new or damaged spoils only its own line. Those whose
//! operands depend on other instructions are decoded here.

use std::fmt::Write;

use rspirv::binary::{self, Consumer, Disassemble, ParseAction};
use rspirv::dr::{self, Operand};
use rspirv::grammar::{ExtInstOp, InstructionTable, ext_inst_table};
use rustc_hash::{FxHashMap, FxHashSet};
use spirv::{Op, StorageClass};

use crate::inspect::Value;
use crate::inspect::grammar::{id_operands, known, literal};
use crate::inspect::live_code::{joined, switch_cases};
use crate::instruction::{Id, Instruction};
use crate::types::Types;
use crate::{Module, Scalar};

/// A name is repeated at each use.
const MAX_NAME_LETTERS: usize = 48;

pub fn disassemble(module: &Module) -> String {
    let mut text = format!("; SPIR-V 1.{}\n; ids below {}\n", module.minor_version(), module.id_bound());
    for (instruction, result, rest) in lines(module) {
        let gap = if instruction.op == Some(Op::Function) { "\n" } else { "" };
        // Writing to a string cannot fail.
        let _ = writeln!(text, "{gap}{result:>16} {rest}");
    }
    text
}

/// Each with its position, in words.
pub fn disassembled_instructions(module: &Module) -> impl Iterator<Item = (usize, String)> {
    lines(module).map(|(instruction, result, rest)| (instruction.position, format!("{result} {rest}").trim().into()))
}

/// Each instruction, what comes before its opcode, and the rest.
fn lines(module: &Module) -> impl Iterator<Item = (Instruction<'_>, String, String)> {
    let mut writer = Writer { types: Types::new(module, &[]), names: FxHashMap::default(), sets: FxHashMap::default() };
    writer.read_declarations();
    module.instructions().map(move |instruction| {
        let (result, words) = writer.words(instruction).unwrap_or_else(|| (None, undecoded(instruction)));
        (instruction, result.map_or(String::new(), |id| format!("{} =", writer.id(id))), words.join(" "))
    })
}

fn undecoded(instruction: Instruction) -> Vec<String> {
    let name = instruction.op.and_then(known).map_or("unknown", |it| it.name);
    let words = instruction.operands.iter().map(u32::to_string);
    [format!("; at byte {}, undecoded ({name}):", instruction.position * 4)].into_iter().chain(words).collect()
}

struct Writer<'a> {
    types: Types<'a>,
    names: FxHashMap<Id, String>,
    sets: FxHashMap<Id, &'static InstructionTable<ExtInstOp>>,
}

impl Writer<'_> {
    fn read_declarations(&mut self) {
        let mut taken = FxHashSet::default();
        for instruction in self.types.module.declarations() {
            if let (Some(Op::ExtInstImport), &[id, ref name @ ..]) = (instruction.op, instruction.operands) {
                // `spirv-as` knows the other non-semantic instructions only by number.
                let name = Some(literal(name)).filter(|it| !it.starts_with("NonSemantic.") || it.contains("DebugInfo"));
                self.sets.extend(name.and_then(|name| ext_inst_table(&name)).map(|table| (id, table)));
            }
            let Some((id, wish)) = self.wished_name(instruction).filter(|(id, _)| !self.names.contains_key(id)) else {
                continue;
            };
            // glslang appends a function's parameter types to its name.
            let letters = wish.chars().take_while(|&letter| letter != '(').take(MAX_NAME_LETTERS);
            let mut name: String = letters.map(|it| if it.is_ascii_alphanumeric() { it } else { '_' }).collect();
            if name.starts_with(|letter: char| letter.is_ascii_digit()) || name.is_empty() {
                name.insert(0, '_');
            }
            if taken.contains(&name) {
                name = format!("{name}_{id}");
            }
            if taken.insert(name.clone()) {
                self.names.insert(id, name);
            }
        }
    }

    fn wished_name(&self, instruction: Instruction) -> Option<(Id, String)> {
        let name = |id| self.names.get(&id);
        match (instruction.op?, instruction.operands) {
            (Op::Name, &[id, ..]) => Some((id, self.types.module.name(id)?.into())),
            (Op::TypeVoid, &[id]) => Some((id, "void".into())),
            (Op::TypeBool | Op::TypeInt | Op::TypeFloat | Op::TypeVector | Op::TypeMatrix, &[id, ..]) => {
                Some((id, self.types.data_type(id).ok()?.to_string()))
            }
            (Op::TypePointer, &[id, class, to]) => {
                Some((id, format!("ptr_{:?}_{}", StorageClass::from_u32(class)?, name(to)?)))
            }
            (Op::Constant, &[data_type, id, ref words @ ..]) => {
                let value = Value::new(self.types.scalar(data_type)?, joined(words)).to_string().replace('-', "n");
                Some((id, format!("{}_{value}", name(data_type)?)))
            }
            _ => None,
        }
    }

    fn id(&self, id: Id) -> String {
        self.names.get(&id).map_or_else(|| format!("%{id}"), |name| format!("%{name}"))
    }

    /// Its result, and what follows that.
    fn words(&self, instruction: Instruction) -> Option<(Option<Id>, Vec<String>)> {
        let op = instruction.op?;
        let mut words = vec![format!("Op{}", known(op)?.name)];
        let result = match (op, instruction.operands) {
            (Op::Constant | Op::SpecConstant, &[data_type, result, ref value @ ..]) if matches!(value.len(), 1 | 2) => {
                words.extend([self.id(data_type), number(self.types.scalar(data_type)?, value)]);
                Some(result)
            }
            (Op::SpecConstantOp, &[data_type, result, operation, ref operands @ ..]) => {
                let ids = id_operands(instruction);
                words.extend([self.id(data_type), known(Op::from_u32(operation)?)?.name.into()]);
                words.extend(
                    ids.iter().map(|&id| self.id(id)).chain(operands.iter().skip(ids.len()).map(u32::to_string)),
                );
                Some(result)
            }
            (Op::Switch, &[selector, default, ..]) => {
                let scalar = self.types.scalar(self.types.module.type_of(selector)?.operand(0).ok()?)?;
                words.extend([self.id(selector), self.id(default)]);
                for (case, target) in switch_cases(self.types.module, instruction) {
                    words.extend([Value::new(scalar, case).to_string(), self.id(target)]);
                }
                None
            }
            (Op::Constant | Op::SpecConstant | Op::SpecConstantOp | Op::Switch, _) => return None,
            _ => {
                let decoded = decode(self.types.module, instruction)?;
                words.extend(decoded.result_type.map(|id| self.id(id)));
                words.extend(decoded.operands.iter().map(|operand| self.operand(operand, instruction)));
                decoded.result_id
            }
        };
        Some((result, words))
    }

    fn operand(&self, operand: &Operand, instruction: Instruction) -> String {
        match *operand {
            Operand::IdRef(id) | Operand::IdScope(id) | Operand::IdMemorySemantics(id) => self.id(id),
            Operand::LiteralString(ref text) => format!("\"{}\"", text.replace('\\', "\\\\").replace('"', "\\\"")),
            Operand::LiteralExtInstInteger(number) => {
                let set = instruction.operands.get(2).and_then(|set| self.sets.get(set));
                set.and_then(|set| set.lookup_opcode(number)).map_or(number.to_string(), |it| it.opname.into())
            }
            _ => operand.disassemble(),
        }
    }
}

/// What has no decimal form is written as raw words.
fn number(scalar: Scalar, words: &[u32]) -> String {
    match Value::new(scalar, joined(words)) {
        value if value.is_finite() => value.to_string(),
        value => format!("{} ; {value}", Vec::from_iter(words.iter().map(|word| format!("!{word:#x}"))).join(" ")),
    }
}

fn decode(module: &Module, instruction: Instruction) -> Option<dr::Instruction> {
    struct Only(Option<dr::Instruction>);
    impl Consumer for Only {
        fn initialize(&mut self) -> ParseAction {
            ParseAction::Continue
        }
        fn finalize(&mut self) -> ParseAction {
            ParseAction::Continue
        }
        fn consume_header(&mut self, _: dr::ModuleHeader) -> ParseAction {
            ParseAction::Continue
        }
        fn consume_instruction(&mut self, instruction: dr::Instruction) -> ParseAction {
            self.0 = Some(instruction);
            ParseAction::Continue
        }
    }
    let (words, mut only) = (module.words(), Only(None));
    binary::parse_words([words.get(..5)?, words.get(instruction.position..instruction.end())?].concat(), &mut only)
        .ok()?;
    only.0
}
