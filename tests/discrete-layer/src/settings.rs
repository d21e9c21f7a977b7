//! The environment variables.

use std::env;
use std::sync::LazyLock;

use ash::vk;

#[derive(Clone, Copy, PartialEq)]
pub enum Fault {
    Lose,
    LoseLater,
    Hang,
    Stall,
    Crash,
}

/// With the number of the submit that it strikes.
pub static FAULT: LazyLock<Option<(Fault, u64)>> = LazyLock::new(|| {
    setting("DISCRETE_LAYER_FAULT", |text| {
        let (name, submit) = text.split_once('@')?;
        let fault = match name {
            "lose" => Fault::Lose,
            "lose-later" => Fault::LoseLater,
            "hang" => Fault::Hang,
            "stall" => Fault::Stall,
            "crash" => Fault::Crash,
            _ => return None,
        };
        Some((fault, submit.parse().ok()?))
    })
});

#[derive(Clone, Copy)]
pub enum Compiler {
    Slow,
    Fail,
    Hang,
    Crash,
}

pub static COMPILER: LazyLock<Option<Compiler>> = LazyLock::new(|| {
    setting("DISCRETE_LAYER_COMPILER", |text| match text {
        "slow" => Some(Compiler::Slow),
        "fail" => Some(Compiler::Fail),
        "hang" => Some(Compiler::Hang),
        "crash" => Some(Compiler::Crash),
        _ => None,
    })
});

pub static BUFFER_ALIGNMENT: LazyLock<u64> = LazyLock::new(|| {
    let parse = |text: &str| text.parse().ok().filter(|bytes: &u64| bytes.is_power_of_two());
    setting("DISCRETE_LAYER_BUFFER_ALIGNMENT", parse).unwrap_or(256)
});

pub static DEVICE_BYTES: LazyLock<u64> = LazyLock::new(|| {
    setting("DISCRETE_LAYER_DEVICE_MEBIBYTES", |text| text.parse::<u64>().ok()?.checked_mul(1 << 20))
        .unwrap_or(u64::MAX)
});

pub static DIRTIES_MEMORY: LazyLock<bool> = LazyLock::new(|| env::var_os("DISCRETE_LAYER_DIRTY_MEMORY").is_some());

pub fn hides_format(format: vk::Format) -> bool {
    lists("DISCRETE_LAYER_HIDE_FORMATS", &format!("{format:?}"))
}

pub fn hides_extension(name: &str) -> bool {
    lists("DISCRETE_LAYER_HIDE_EXTENSIONS", name)
}

fn lists(variable: &str, name: &str) -> bool {
    let matches = |pattern: &str| pattern.strip_suffix('*').map_or(pattern == name, |start| name.starts_with(start));
    env::var(variable).is_ok_and(|patterns| patterns.split(',').any(matches))
}

fn setting<T>(variable: &str, parse: impl Fn(&str) -> Option<T>) -> Option<T> {
    let text = env::var(variable).ok()?;
    let value = parse(&text);
    require!(value.is_some(), "{variable} cannot be {text:?}");
    value
}
