//! Random arguments for any command, laid out as a program would, with a list of every value in them.

use bumpalo::Bump;
use vkscope_registry::Command;
use vkscope_registry::table::{Field, Layout, Length, Shape, Type};

use crate::program::{HOST_COPY_BYTES, Program};

const MAX_ELEMENTS: usize = HOST_COPY_BYTES;
const MAX_POINTERS: usize = 6;

/// The way to a value: the pointers to follow, each by its offset and name, and then an offset.
#[derive(Clone, Default)]
pub struct Path {
    pub pointers: Vec<(usize, &'static str)>,
    pub offset: usize,
}

#[derive(Clone)]
struct FieldContext {
    at: *mut u8,
    path: Path,
}

impl FieldContext {
    fn add(&self, bytes: usize) -> Self {
        Self { at: self.at.wrapping_add(bytes), path: Path { offset: self.path.offset + bytes, ..self.path.clone() } }
    }

    fn write(&self, bytes: &[u8]) {
        // SAFETY: a place has room for the type that it is filled with.
        unsafe { self.at.copy_from_nonoverlapping(bytes.as_ptr(), bytes.len()) }
    }

    fn read<T>(&self) -> T {
        // SAFETY: callers read the type that they wrote.
        unsafe { self.at.cast::<T>().read_unaligned() }
    }
}

pub struct RandomCall {
    pub command: &'static Command,
    pub values: Vec<(Path, Vec<u8>)>,
    arguments: *mut u8,
    memory: Bump,
    random: fastrand::Rng,
    /// Still to be hung on the first `pNext`.
    chain: Vec<&'static Layout>,
}

impl RandomCall {
    pub fn new(command: &'static Command, chain: &[&'static Layout], seed: u64) -> Self {
        let (memory, random) = (Bump::new(), fastrand::Rng::with_seed(seed));
        let arguments = allocate(&memory, command.layout.size);
        let mut call = Self { command, values: Vec::new(), arguments, memory, random, chain: chain.to_vec() };
        call.structure(&command.layout, &FieldContext { at: arguments, path: Path::default() });
        call
    }

    pub fn encode(&self) -> Vec<u8> {
        // SAFETY: the arguments were built from this command's table.
        unsafe { Program::default().encode(self.command, self.arguments) }
    }

    fn structure(&mut self, layout: &'static Layout, base: &FieldContext) {
        // Counts and selectors may come after what depends on them.
        let (independent, dependent): (Vec<_>, Vec<_>) = layout.fields.iter().enumerate().partition(|(_, field)| {
            matches!(field.shape, Shape::Value | Shape::Pointer) && !matches!(field.ty, Type::Selected(..))
        });
        for (position, field) in independent.into_iter().chain(dependent) {
            let mut place = base.add(field.offset);
            let Some(number) = self.constrained(layout, position) else {
                self.field(layout, field, base, &place);
                continue;
            };
            if matches!(field.shape, Shape::Pointer) {
                place = self.point(&place, field.name, field.ty.size());
            }
            self.set(&place, &number.to_le_bytes()[..field.ty.size()]);
        }
    }

    /// The value of a field that cannot hold just anything.
    fn constrained(&mut self, layout: &Layout, position: usize) -> Option<u64> {
        let field = &layout.fields[position];
        let is_this = |other: u8| usize::from(other) == position;
        let mut is_count =
            field.name.ends_with("Count") && matches!((field.ty, field.shape), (Type::U32, Shape::Value));
        for other in layout.fields {
            match (other.ty, other.shape) {
                (Type::Selected(union, selector), _) if is_this(selector) => {
                    return self.random.choice(union.selections.concat()).map(|value| value as u64);
                }
                (ty, Shape::Strided { stride, .. }) if is_this(stride) => return Some(ty.size() as u64),
                (_, shape) => {
                    is_count |=
                        matches!(length(shape), Some(Length::InField(of) | Length::WordsForBits(of)) if is_this(of));
                }
            }
        }
        match field.ty {
            Type::Tag => layout.tag.map(|tag| tag.0 as u64).or(Some(0)),
            // A call that failed has no outputs.
            Type::Enum(_) if field.name == "result" => Some(0),
            _ => is_count.then(|| self.random.usize(..=MAX_ELEMENTS) as u64),
        }
    }

    fn field(&mut self, layout: &'static Layout, field: &'static Field, base: &FieldContext, place: &FieldContext) {
        let size = field.ty.size();
        let count = length(field.shape).map_or(1, |length| count(layout, base, length));
        let is_null = place.path.pointers.len() >= MAX_POINTERS || !field.required && self.random.u8(..8) == 0;
        let first = match field.shape {
            Shape::Fixed { capacity, .. } if matches!(field.ty, Type::Char) => {
                return self.text(place, capacity.into());
            }
            Shape::Value | Shape::Fixed { .. } => place.clone(),
            _ if is_null || count == 0 => return,
            // Template data has no type until it is encoded.
            Shape::Array(Length::Ruled) if matches!(field.ty, Type::Struct(_)) => return,
            Shape::Nested { inner, .. } => {
                let rows = self.point(place, field.name, count * size_of::<usize>());
                for row in 0..count {
                    let row = self.point(&rows.add(row * size_of::<usize>()), field.name, MAX_ELEMENTS * size);
                    if !matches!(inner, Length::Ruled) {
                        self.value(layout, field, base, &row);
                    }
                }
                return;
            }
            _ => self.point(place, field.name, count * size),
        };
        (0..count).for_each(|position| self.value(layout, field, base, &first.add(position * size)));
    }

    fn value(&mut self, layout: &'static Layout, field: &'static Field, base: &FieldContext, place: &FieldContext) {
        match field.ty {
            Type::Struct(inner) => self.structure(inner, place),
            Type::Selected(union, selector) => {
                let selector = base.add(layout.fields[usize::from(selector)].offset).read();
                if let Some(member) = union.member(selector) {
                    self.field(&union.layout, member, place, place);
                }
            }
            Type::Chain => {
                if let Some(link) = self.chain.pop() {
                    self.structure(link, &self.point(place, field.name, link.size));
                }
            }
            Type::CString => self.text(&self.point(place, field.name, 8), 8),
            Type::Bool32 => self.choose(place, &[0, 1]),
            Type::Enum(names) => {
                self.choose(place, &names().0.iter().map(|(value, _)| *value as i32).collect::<Vec<_>>())
            }
            ty => {
                let mut bytes = vec![0; ty.size()];
                // Small numbers have a shorter encoding.
                let significant = self.random.usize(1..=bytes.len());
                self.random.fill(&mut bytes[..significant]);
                self.set(place, &bytes);
            }
        }
    }

    fn choose(&mut self, place: &FieldContext, values: &[i32]) {
        let value = self.random.choice(values).copied().unwrap_or(0);
        self.set(place, &value.to_le_bytes());
    }

    fn text(&mut self, place: &FieldContext, capacity: usize) {
        let length = self.random.usize(..capacity);
        let text: Vec<_> = (0..length).map(|_| self.random.alphanumeric() as u8).chain([0]).collect();
        self.set(place, &text);
    }

    fn set(&mut self, place: &FieldContext, bytes: &[u8]) {
        place.write(bytes);
        self.values.push((place.path.clone(), bytes.to_vec()));
    }

    /// Points the pointer at `place` to new memory.
    fn point(&self, place: &FieldContext, name: &'static str, bytes: usize) -> FieldContext {
        let at = allocate(&self.memory, bytes);
        place.write(&(at as usize).to_ne_bytes());
        let pointers = [&place.path.pointers[..], &[(place.path.offset, name)]].concat();
        FieldContext { at, path: Path { pointers, offset: 0 } }
    }
}

fn allocate(memory: &Bump, bytes: usize) -> *mut u8 {
    memory.alloc_slice_fill_copy(bytes / 8 + 1, 0u64).as_mut_ptr().cast()
}

fn length(shape: Shape) -> Option<Length> {
    match shape {
        Shape::Value | Shape::Pointer => None,
        Shape::Fixed { used: length, .. }
        | Shape::Array(length)
        | Shape::Strided { length, .. }
        | Shape::Nested { outer: length, .. } => Some(length),
    }
}

fn count(layout: &Layout, base: &FieldContext, length: Length) -> usize {
    let field = |position: u8| &layout.fields[usize::from(position)];
    let target = |field: &Field| {
        let place = base.add(field.offset);
        let at = if matches!(field.shape, Shape::Pointer) { place.read() } else { place.at };
        (!at.is_null()).then_some(FieldContext { at, ..place })
    };
    // Counts are small, so their first byte tells.
    let number = |position| target(field(position)).map_or(0, |place| usize::from(place.read::<u8>()));
    match length {
        Length::Always(count) => count.into(),
        Length::InField(position) => number(position),
        Length::WordsForBits(position) => number(position).div_ceil(32),
        Length::InMember(position, member) => match (field(position).ty, target(field(position))) {
            (Type::Struct(inner), Some(place)) => count(inner, &place, Length::InField(member)),
            _ => 0,
        },
        Length::Ruled => MAX_ELEMENTS,
    }
}

/// One call of each command, then one for each struct that has an `sType`, in a chain before another.
pub fn all(seed: u64) -> impl Iterator<Item = RandomCall> {
    let commands =
        Command::all().iter().map(move |command| RandomCall::new(command, &[], seed << 32 | u64::from(command.id)));
    let host = Command::by_name("vkCreateFence").expect("a core command");
    // The size of a host copy comes from the struct around it, which a chain would lack.
    let is_link = |layout: &&Layout| layout.tag.is_some() && layout.name != "VkMemoryToImageCopy";
    let links: Vec<_> = Layout::all().iter().copied().filter(is_link).collect();
    let mut random = fastrand::Rng::with_seed(seed);
    let chains = (0..links.len()).map(move |position| {
        RandomCall::new(host, &[links[random.usize(..links.len())], links[position]], random.u64(..))
    });
    commands.chain(chains)
}
