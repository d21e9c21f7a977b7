//! Parses a type in GLSL's words, and lays it out by the rules of the Vulkan specification's "Offset and Stride
//! Assignment".

use vkscope_spirv::{DataType, Member, Scalar, ScalarKind};

use super::{Packing, TypeError};

const MAX_NESTING: usize = 32;
/// What std140 rounds the alignment of arrays, matrices and structs up to.
const EXTENDED_ALIGNMENT: u32 = 16;

/// A type with its place in memory.
#[derive(Clone)]
struct Laid {
    data_type: DataType,
    alignment: u32,
    /// With the padding at its end. `None` if it ends in an array without a length.
    size: Option<u32>,
}

struct Parser<'t> {
    text: &'t str,
    rest: &'t str,
    packing: Packing,
    nesting: usize,
}

pub(super) fn parse(text: &str, packing: Packing) -> Result<DataType, TypeError> {
    let start = || Parser { text, rest: text.trim_start_matches('\u{feff}'), packing, nesting: 0 };
    let mut parser = start();
    let mut whole = parser.data_type()?;
    // A name after the type shows that these are the members of a struct.
    if !parser.peek().is_empty() && parser.peek() != ";" {
        parser = start();
        whole = parser.members("")?;
    }
    parser.takes(";");
    parser.expect("")?;
    if whole.size.is_some() && !matches!(whole.data_type, DataType::Array { .. }) {
        whole = parser.array(whole, None)?;
    }
    Ok(whole.data_type)
}

impl<'t> Parser<'t> {
    /// A word, a number or one other character. It is empty at the end.
    fn peek(&mut self) -> &'t str {
        self.rest = self.rest.trim_start();
        let word = self.rest.find(|letter: char| !letter.is_alphanumeric() && letter != '_').unwrap_or(self.rest.len());
        &self.rest[..word.max(self.rest.chars().next().map_or(0, char::len_utf8))]
    }

    fn next(&mut self) -> &'t str {
        let token = self.peek();
        self.rest = &self.rest[token.len()..];
        token
    }

    fn takes(&mut self, token: &str) -> bool {
        self.peek().eq_ignore_ascii_case(token) && self.next().len() == token.len()
    }

    fn error(&self, cause: impl Into<String>) -> TypeError {
        TypeError { column: self.text[..self.text.len() - self.rest.len()].chars().count() + 1, cause: cause.into() }
    }

    fn unexpected(&mut self, wanted: &str) -> TypeError {
        let found =
            Some(self.peek()).filter(|token| !token.is_empty()).map_or("the end".into(), |token| format!("{token:?}"));
        self.error(format!("expected {wanted}, and found {found}"))
    }

    fn expect(&mut self, token: &str) -> Result<(), TypeError> {
        let wanted = if token.is_empty() { "the end".into() } else { format!("{token:?}") };
        if self.takes(token) { Ok(()) } else { Err(self.unexpected(&wanted)) }
    }

    fn name(&mut self) -> Option<&'t str> {
        self.peek().starts_with(|letter: char| letter.is_alphabetic() || letter == '_').then(|| self.next())
    }

    fn data_type(&mut self) -> Result<Laid, TypeError> {
        if self.takes("struct") {
            self.name();
        }
        let base = if self.takes("{") {
            self.members("}").and_then(|members| self.expect("}").map(|()| members))?
        } else {
            let row_major = self.takes("row_major");
            let word = self.peek().to_ascii_lowercase();
            let found =
                self.numeric(&word, row_major).ok_or_else(|| self.unexpected("a type such as float, uvec2 or mat4"))?;
            self.next();
            found
        };
        self.lengths(base)
    }

    /// Takes any number of `[N]`, of which the first may have no number.
    fn lengths(&mut self, element: Laid) -> Result<Laid, TypeError> {
        let mut lengths = Vec::new();
        while self.takes("[") {
            if lengths.len() >= MAX_NESTING {
                return Err(self.error(format!("an array has at most {MAX_NESTING} dimensions")));
            }
            let length = self.peek().parse::<u32>().ok().filter(|length| *length > 0);
            length.inspect(|_| _ = self.next());
            if !self.takes("]") {
                return Err(self.unexpected(if length.is_some() { "\"]\"" } else { "a length from 1, or \"]\"" }));
            }
            lengths.push(length);
        }
        lengths.into_iter().rev().try_fold(element, |element, length| self.array(element, length))
    }

    fn members(&mut self, end: &str) -> Result<Laid, TypeError> {
        self.nesting += 1;
        if self.nesting > MAX_NESTING {
            return Err(self.error(format!("structs are nested more than {MAX_NESTING} deep")));
        }
        let (mut members, mut alignment, mut size) = (Vec::<Member>::new(), self.aggregate(1), Some(0u32));
        while members.is_empty() || self.peek() != end {
            let base = self.data_type()?;
            loop {
                let name = self.name().ok_or_else(|| self.unexpected("a member's name"))?;
                let own = self.lengths(base.clone())?;
                let start = size.ok_or_else(|| self.error("only the last member may be an array without a length"))?;
                let offset = self.within_limit(start.checked_next_multiple_of(own.alignment))?;
                size = own.size.map(|own| self.within_limit(offset.checked_add(own))).transpose()?;
                alignment = alignment.max(own.alignment);
                members.push(Member { name: Some(name.into()), offset, data_type: own.data_type });
                // Copies of a struct, nested, would multiply.
                if matches!(base.data_type, DataType::Struct { .. } | DataType::Array { .. }) || !self.takes(",") {
                    break;
                }
            }
            if self.peek() != end {
                self.expect(";")?;
            }
        }
        self.nesting -= 1;
        let size = size.map(|size| self.within_limit(size.checked_next_multiple_of(alignment))).transpose()?;
        Ok(Laid { data_type: DataType::Struct { name: None, members }, alignment, size })
    }

    fn within_limit(&self, bytes: Option<u32>) -> Result<u32, TypeError> {
        bytes.ok_or_else(|| self.error("the type is larger than 4 GiB"))
    }

    fn aggregate(&self, alignment: u32) -> u32 {
        if self.packing == Packing::Std140 { alignment.max(EXTENDED_ALIGNMENT) } else { alignment }
    }

    fn array(&self, element: Laid, length: Option<u32>) -> Result<Laid, TypeError> {
        let alignment = self.aggregate(element.alignment);
        let each = element.size.ok_or_else(|| self.error("only the outermost array may have no length"))?;
        let stride = self.within_limit(each.checked_next_multiple_of(alignment))?;
        let size = length.map(|length| self.within_limit(length.checked_mul(stride))).transpose()?;
        Ok(Laid {
            data_type: DataType::Array { element: Box::new(element.data_type), length, stride },
            alignment,
            size,
        })
    }

    fn vector(&self, component: Scalar, count: u32) -> Laid {
        let bytes = component.bytes() as u32;
        let alignment = if self.packing == Packing::Scalar { bytes } else { bytes * count.next_power_of_two() };
        let data_type = if count == 1 { DataType::Scalar(component) } else { DataType::Vector { component, count } };
        Laid { data_type, alignment, size: Some(bytes * count) }
    }

    /// A scalar, a vector or a matrix.
    fn numeric(&self, word: &str, row_major: bool) -> Option<Laid> {
        let side = |digit: &str| digit.parse().ok().filter(|side| (2..=4).contains(side));
        if let Some((prefix, shape)) = word.split_once("mat") {
            let (columns, rows) = shape.split_once('x').unwrap_or((shape, shape));
            let (component, columns, rows) = (prefixed(prefix)?, side(columns)?, side(rows)?);
            let (lines, length) = if row_major { (rows, columns) } else { (columns, rows) };
            let Laid { data_type: DataType::Array { stride, .. }, alignment, size } =
                self.array(self.vector(component, length), Some(lines)).ok()?
            else {
                return None;
            };
            return Some(Laid {
                data_type: DataType::Matrix { component, columns, rows, stride, row_major },
                alignment,
                size,
            });
        }
        let (component, count) = match word.split_once("vec") {
            Some((prefix, count)) => (prefixed(prefix)?, side(count)?),
            None => scalar(word).map(|scalar| (scalar, 1)).or_else(|| {
                // As HLSL spells a vector.
                let (name, count) = word.split_at_checked(word.len().checked_sub(1)?)?;
                Some((scalar(name)?, side(count)?))
            })?,
        };
        Some(self.vector(component, count))
    }
}

/// As GLSL spells it, or as `f32` and `u8`.
fn scalar(word: &str) -> Option<Scalar> {
    let plain =
        [("float", "f32"), ("double", "f64"), ("half", "f16"), ("int", "i32"), ("uint", "u32"), ("bool", "u32")];
    let word = plain
        .into_iter()
        .find(|(name, _)| *name == word)
        .map_or(word.strip_suffix("_t").unwrap_or(word), |(_, sized)| sized);
    let (kind, bits) = word.split_at(word.find(|letter: char| letter.is_ascii_digit())?);
    match (kind, bits.parse().ok()?) {
        ("f" | "float", bits @ (16 | 32 | 64)) => Some(Scalar { scalar: ScalarKind::Float, bits }),
        ("i" | "int", bits @ (8 | 16 | 32 | 64)) => Some(Scalar { scalar: ScalarKind::Int, bits }),
        ("u" | "uint", bits @ (8 | 16 | 32 | 64)) => Some(Scalar { scalar: ScalarKind::Uint, bits }),
        _ => None,
    }
}

/// What GLSL puts before `vec` and `mat`.
fn prefixed(prefix: &str) -> Option<Scalar> {
    scalar(match prefix {
        "" => "float",
        "d" => "double",
        "i" => "int",
        "u" | "b" => "uint",
        sized => sized,
    })
}
