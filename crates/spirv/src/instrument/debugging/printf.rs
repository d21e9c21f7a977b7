//! The formats of `debugPrintfEXT`: those of C, with `%v3f` for vectors.

use sprintf::{Printf, vsprintf};

use super::ShaderValue;
use crate::inspect::Value;

/// A wider field or a longer fraction is no real format, and would take memory.
const MAX_WIDTH: usize = 256;
const MAX_PRECISION: usize = 17;

/// A conversion that is not understood, or that has no argument, stays as it is.
pub fn message(format: &str, arguments: &[ShaderValue]) -> String {
    let (mut text, mut rest, mut arguments) = (String::new(), format, arguments.iter());
    while let Some((before, after)) = rest.split_once('%') {
        text += before;
        let converted = Conversion::parse(after).and_then(|(conversion, later)| {
            let parts = arguments.next()?.scalars().into_iter().map(|value| conversion.apply(value));
            Some((Vec::from_iter(parts).join(", "), later))
        });
        let (converted, later) = converted.unwrap_or_else(|| ("%".into(), after.strip_prefix('%').unwrap_or(after)));
        text += &converted;
        rest = later;
    }
    text + rest
}

struct Conversion {
    /// Its flags, width and precision.
    options: String,
    letter: char,
}

impl Conversion {
    /// `text` follows the percent sign. Also returns what follows the conversion.
    fn parse(text: &str) -> Option<(Self, &str)> {
        let (options, rest) = text.split_at(text.find(|letter| !"-+ #.0123456789".contains(letter))?);
        let rest = ["v2", "v3", "v4"].iter().find_map(|vector| rest.strip_prefix(vector)).unwrap_or(rest);
        let mut letters = rest.trim_start_matches('l').chars();
        let letter = letters.next().filter(|letter| "diouxXaAeEfFgG".contains(*letter))?;
        let (width, precision) = options.split_once('.').unwrap_or((options, ""));
        let within = |number: &str, limit| {
            let digits = number.trim_start_matches(|letter: char| !letter.is_ascii_digit());
            digits.is_empty() || digits.parse::<usize>().is_ok_and(|number| number <= limit)
        };
        (within(width, MAX_WIDTH) && within(precision, MAX_PRECISION))
            .then(|| (Self { options: options.into(), letter }, letters.as_str()))
    }

    fn apply(&self, value: Value) -> String {
        let format = |argument: &dyn Printf| vsprintf(&format!("%{}{}", self.options, self.letter), &[argument]);
        let formatted = match value {
            Value::Bool(value) => format(&u32::from(value)),
            Value::Int(value) => i32::try_from(value).map_or_else(|_| format(&value), |narrow| format(&narrow)),
            Value::Uint(value) => format(&value),
            Value::Float(value) => format(&f64::from(value)),
            Value::Double(value) => format(&value),
        };
        formatted.unwrap_or_else(|_| value.to_string())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn conversions_are_those_of_c() {
        let scalar = ShaderValue::Scalar;
        let vector = ShaderValue::List(vec![scalar(Value::Float(0.5)), scalar(Value::Float(-2.0))]);
        let arguments = [scalar(Value::Int(-7)), vector, scalar(Value::Uint(1 << 40)), scalar(Value::Float(1500.0))];
        assert_eq!(message("%4d%% %1.2v2f %lx %e %d", &arguments), "  -7% 0.50, -2.00 10000000000 1.500000e+03 %d");
        assert_eq!(message("%999999999d %s %", &arguments), "%999999999d %s %");
        assert_eq!(message("%d %f", &[scalar(Value::Float(0.25)), scalar(Value::Float(f32::NAN))]), "0.25 nan");
    }
}
