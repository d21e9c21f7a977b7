//! Turns text into records, by the registry's tables.
//!
//! A call is its name and then `member=value` pairs, with the names of the specification:
//!
//! - A value is a number, an id, the end of an enumerant's name, flags joined by `|`, a `{struct}` or an `[array]`. One
//!   value stands for an array of one. Each link of a `pNext` starts with its type.
//! - The members of a call's or a struct's only inner struct of their kind may stand beside its own.
//! - Counts and `sType` are filled in. So are the device, and the command buffer that was begun last. All else is zero.
//!
//! The words `frame`, `trim`, `frames`, `bytes=BUFFER` and `texels=IMAGE` stand for what is not a call.

use std::iter::Peekable;
use std::str::SplitWhitespace;

use vkscope_capture_format::Record;
use vkscope_registry::builder::{Builder, FieldContext, Owner};
use vkscope_registry::table::{Layout, Length, Names, Role, Shape, Type};
use vkscope_registry::{Arena, Command, Encoded, SameIds};

pub enum Line {
    Call(&'static Command, Vec<u8>),
    /// The trim point. The contents at it follow, and then the end of the snapshot.
    TrimPoint,
    Other(Record<'static>),
}

impl Line {
    pub fn record(&self) -> Record<'_> {
        match self {
            Self::Call(command, arguments) => Record::Call { thread: 1, command: command.id, arguments },
            Self::TrimPoint => Record::Note("trim"),
            Self::Other(record) => record.clone(),
        }
    }
}

#[derive(Debug)]
enum Value<'t> {
    Word(&'t str),
    Array(Vec<Value<'t>>),
    Struct(Members<'t>),
}

type Members<'t> = Vec<(&'t str, Value<'t>)>;
type Words<'t> = Peekable<SplitWhitespace<'t>>;

pub fn parse(text: &str) -> Vec<Line> {
    let spaced = ["{", "}", "[", "]", "="]
        .iter()
        .fold(text.replace(',', " "), |text, mark| text.replace(mark, &format!(" {mark} ")));
    let (mut words, mut lines, mut command_buffer) = (spaced.split_whitespace().peekable(), Vec::new(), "0");
    while let Some(word) = words.next() {
        let mut id = || words.nth(1).unwrap().parse().unwrap();
        lines.push(match word {
            "trim" => Line::TrimPoint,
            "frame" => Line::Other(Record::FrameEnd),
            "frames" => Line::Other(Record::SnapshotEnd { frame: 2 }),
            "bytes" => Line::Other(Record::BufferContents { buffer: id(), offset: 0, data: &[1; 256] }),
            "texels" => Line::Other(Record::ImageContents {
                image: id(),
                aspect: 1,
                mip: 0,
                layer: 0,
                layout: 1,
                data: &[1; 64],
            }),
            name => {
                let command = Command::by_name(name).unwrap_or_else(|| panic!("there is no command {name}"));
                let mut members = members(&mut words);
                match (command.layout.fields[0].name, members.first()) {
                    ("device", _) => members.push(("device", Value::Word("3"))),
                    (_, Some(("commandBuffer", Value::Word(id)))) => command_buffer = id,
                    ("commandBuffer", _) => members.push(("commandBuffer", Value::Word(command_buffer))),
                    _ => {}
                }
                Line::Call(command, encode(command, members))
            }
        });
    }
    lines
}

fn members<'t>(words: &mut Words<'t>) -> Members<'t> {
    let is_member =
        |word: &&str| !word.starts_with("vk") && !["}", "trim", "frame", "frames", "bytes", "texels"].contains(word);
    let mut members = Vec::new();
    while let Some(name) = words.next_if(is_member) {
        assert_eq!(words.next(), Some("="), "after {name}");
        members.push((name, value(words)));
    }
    members
}

fn value<'t>(words: &mut Words<'t>) -> Value<'t> {
    match words.next().unwrap() {
        "[" => Value::Array(std::iter::from_fn(|| words.next_if_eq(&"]").is_none().then(|| value(words))).collect()),
        "{" => {
            let members = members(words);
            assert_eq!(words.next(), Some("}"));
            Value::Struct(members)
        }
        word => Value::Word(word),
    }
}

fn encode(command: &'static Command, members: Members) -> Vec<u8> {
    let (arena, mut encoded) = (Arena::default(), Encoded::default());
    let mut filler = Filler(Builder::new(&arena, 1 << 20));
    let base = filler.allocate(1, command.layout.size);
    filler.whole(Owner { layout: &command.layout, base, role: Role::Used }, members);
    // SAFETY: the builder has made the arguments, and has ended each struct.
    unsafe { encoded.encode_built(command, base, &SameIds) }.unwrap();
    encoded.bytes
}

struct Filler<'a>(Builder<'a>);

impl Filler<'_> {
    fn allocate(&mut self, count: usize, size: usize) -> *mut u8 {
        self.0.allocate(count, size).unwrap()
    }

    fn whole(&mut self, owner: Owner, mut members: Members) {
        self.structure(owner, &mut members);
        assert!(members.is_empty(), "{} has no {members:?}", owner.layout.name);
    }

    /// Takes the members that the struct has.
    fn structure(&mut self, owner: Owner, members: &mut Members) {
        self.0.begin_struct().unwrap();
        for field in owner.layout.fields {
            let place = owner.place(field);
            let given = members.iter().position(|(name, _)| *name == field.name).map(|at| members.remove(at).1);
            match (given, field.shape, field.ty) {
                (Some(value), Shape::Value, _) => self.value(place, value),
                (Some(Value::Array(values)), ..) => self.array(place, values),
                (Some(value), ..) => self.array(place, vec![value]),
                (None, _, Type::Tag) => store(place, owner.layout.tag.unwrap().0 as u64),
                (None, Shape::Value, Type::Struct(layout)) => self.structure(place.inner(layout), members),
                (None, Shape::Pointer, Type::Struct(layout)) if field.required => {
                    let inner = self.point(place, 1).inner(layout);
                    self.structure(inner, members);
                }
                _ => {}
            }
        }
        // SAFETY: the struct is complete, and its pointers come from the builder.
        unsafe { self.0.end_struct(owner, false) }.unwrap();
    }

    /// Points a field at a new array, and gives the place of its first element.
    fn point(&mut self, place: FieldContext, count: usize) -> FieldContext {
        let at = self.allocate(count, place.field.ty.size());
        store_pointer(place, at);
        FieldContext { at, ..place }
    }

    fn array(&mut self, place: FieldContext, values: Vec<Value>) {
        assert!(matches!(place.field.shape, Shape::Pointer | Shape::Array(_)), "{}", place.field.name);
        if let Shape::Array(Length::InField(position)) = place.field.shape {
            let count = place.owner.place(&place.owner.layout.fields[usize::from(position)]);
            let count = if matches!(count.field.shape, Shape::Pointer) { self.point(count, 1) } else { count };
            store(count, values.len() as u64);
        }
        let first = self.point(place, values.len());
        for (position, value) in values.into_iter().enumerate() {
            self.value(FieldContext { at: first.at.wrapping_add(position * place.field.ty.size()), ..first }, value);
        }
    }

    fn value(&mut self, place: FieldContext, value: Value) {
        match (value, place.field.ty) {
            (Value::Struct(members), Type::Struct(layout)) => self.whole(place.inner(layout), members),
            (Value::Struct(mut members), Type::Chain) => {
                let ("type", Value::Word(name)) = members.remove(0) else { panic!("a link starts with its type") };
                let layout = Layout::all().iter().find(|layout| layout.name == name).unwrap();
                let base = self.allocate(1, layout.size);
                store_pointer(place, base);
                self.whole(Owner { layout, base, role: place.role }, members);
            }
            (Value::Word(text), Type::CString) => store_pointer(place, self.0.text(text.as_bytes()).unwrap()),
            (Value::Word(words), Type::Enum(names) | Type::Flags(names) | Type::Flags64(names)) => {
                store(place, words.split('|').fold(0, |all, word| all | enumerant(names(), word)));
            }
            (Value::Word("WHOLE"), _) => store(place, u64::MAX),
            (Value::Word(number), _) => store(place, number.parse().unwrap()),
            (value, _) => panic!("{} cannot be {value:?}", place.field.name),
        }
    }
}

/// The one with the shortest name that ends in the word.
fn enumerant(names: &Names, word: &str) -> u64 {
    let fits = |name: &str| name.trim_end_matches("_BIT").ends_with(&format!("_{word}"));
    let found = names.0.iter().filter(|(_, name)| fits(name)).min_by_key(|(_, name)| name.len());
    found.unwrap_or_else(|| panic!("nothing is called {word}")).0
}

fn store(place: FieldContext, number: u64) {
    // SAFETY: each place is in the arena, and has the size of its type.
    unsafe {
        match place.field.ty.size() {
            1 => place.store(number as u8),
            4 => place.store(number as u32),
            8 => place.store(number),
            _ => panic!("{} is no number", place.field.name),
        }
    }
}

fn store_pointer(place: FieldContext, pointer: *mut u8) {
    // SAFETY: callers pass the place of a pointer, in the arena.
    unsafe { place.store(pointer) }
}
