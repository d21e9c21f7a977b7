//! The formats of `debugPrintfEXT`: those of C, with `%v3f` for vectors.

use fish_printf::{Arg, ToArg, printf_c_locale};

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
        // The validation layer also spells a 64-bit number `%ul`.
        let later = letters.as_str().strip_prefix('l').filter(|_| letter == 'u').unwrap_or(letters.as_str());
        let (width, precision) = options.split_once('.').unwrap_or((options, ""));
        let within = |number: &str, limit| {
            let digits = number.trim_start_matches(|letter: char| !letter.is_ascii_digit());
            digits.is_empty() || digits.parse::<usize>().is_ok_and(|number| number <= limit)
        };
        (within(width, MAX_WIDTH) && within(precision, MAX_PRECISION))
            .then(|| (Self { options: options.into(), letter }, later))
    }

    fn apply(&self, value: Value) -> String {
        // As in C, the letter says whether the bits have a sign.
        let is_signed = "di".contains(self.letter);
        let of_bits = |bits: u64, is_narrow: bool| match (is_signed, is_narrow) {
            (true, true) => (bits as i32).to_arg(),
            (true, false) => bits.cast_signed().to_arg(),
            (false, true) => (bits as u32).to_arg(),
            (false, false) => bits.to_arg(),
        };
        let argument: Arg = match value {
            Value::Bool(value) => of_bits(value.into(), true),
            Value::Int(value) => of_bits(value.cast_unsigned(), i32::try_from(value).is_ok()),
            Value::Uint(value) => of_bits(value, u32::try_from(value).is_ok()),
            Value::Float(value) => f64::from(value).to_arg(),
            Value::Double(value) => value.to_arg(),
        };
        let (mut text, format) = (String::new(), format!("%{}{}", self.options, self.letter));
        printf_c_locale(&mut text, format.as_str(), &mut [argument]).map_or_else(|_| value.to_string(), |_| text)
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
        let floats = [0.0, 0.0, 1e20, 1.5].map(|it| scalar(Value::Float(it)));
        assert_eq!(message("%e %g %g %a", &floats), "0.000000e+00 0 1e+20 0x1.8p+0");
        let integers = [Value::Int(-1), Value::Uint(u32::MAX.into()), Value::Uint(1 << 40)].map(scalar);
        assert_eq!(message("%u %d %ul", &integers), "4294967295 -1 1099511627776");
        assert_eq!(message("%999999999d %s %", &arguments), "%999999999d %s %");
        assert_eq!(message("%d %f", &[scalar(Value::Float(0.25)), scalar(Value::Float(f32::NAN))]), "0.25 nan");
    }
}
