//! The keys that a test and `[defaults]` share.

use std::collections::BTreeMap;
use std::str::FromStr;
use std::time::Duration;

use glob::{MatchOptions, Pattern};
use toml::de::DeValue;
use vkscope_registry::vk::Format;

use super::table::{Field, Parsed, Problem};
use crate::budget::Count;
use crate::compare::{Allowance, Rectangle, Tolerance};
use crate::trace::Produced;

pub const KEYS: [&str; 13] = [
    "frames",
    "tolerance",
    "draw-tolerance",
    "budget",
    "masks",
    "ignore",
    "buffers",
    "keep-pixels",
    "timeout",
    "retries",
    "allow-flaky",
    "allow-inexact",
    "env",
];

pub const BUFFER_TYPES: [(&str, Format); 6] = [
    ("u8", Format::R8_UINT),
    ("u32", Format::R32_UINT),
    ("i32", Format::R32_SINT),
    ("f16", Format::R16_SFLOAT),
    ("f32", Format::R32_SFLOAT),
    ("f64", Format::R64_SFLOAT),
];

/// Tells what is wrong with a range of frames.
pub type CheckFrames = fn(&str) -> Result<(), String>;

#[derive(Clone)]
pub struct Settings {
    pub frames: String,
    pub tolerance: Tolerance,
    pub draw_tolerance: Option<Tolerance>,
    /// How much each count may grow.
    pub budget: BTreeMap<Count, Allowance>,
    masks: Vec<(Rectangle, Option<Pattern>)>,
    ignored: Vec<Pattern>,
    pub buffers: bool,
    pub keeps_pixels: bool,
    pub timeout: Duration,
    pub retries: u64,
    pub allows_flaky: bool,
    pub allows_inexact: bool,
    /// No key of a suite sets it.
    pub suggests_tolerance: bool,
    pub environment: Vec<(String, String)>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            frames: "all".into(),
            tolerance: Tolerance::default(),
            draw_tolerance: None,
            budget: BTreeMap::new(),
            masks: Vec::new(),
            ignored: Vec::new(),
            buffers: false,
            keeps_pixels: false,
            timeout: Duration::from_secs(300),
            retries: 1,
            allows_flaky: false,
            allows_inexact: true,
            suggests_tolerance: false,
            environment: Vec::new(),
        }
    }
}

pub fn matches(pattern: &Pattern, name: &str) -> bool {
    pattern.matches_with(name, MatchOptions { case_sensitive: false, ..MatchOptions::new() })
}

fn names(pattern: &Pattern, result: &str, resource: Option<&str>) -> bool {
    matches(pattern, result) || resource.is_some_and(|name| matches(pattern, name))
}

impl Settings {
    pub fn ignores(&self, result: &str, resource: Option<&str>) -> bool {
        self.ignored.iter().any(|pattern| names(pattern, result, resource))
    }

    pub fn masks_of(&self, result: &Produced) -> Vec<Rectangle> {
        let masks = self
            .masks
            .iter()
            .filter(|(_, on)| on.as_ref().is_none_or(|on| names(on, &result.name, result.resource_name.as_deref())));
        masks.map(|(rectangle, _)| *rectangle).collect()
    }

    /// `field` has one of [`KEYS`].
    pub(super) fn set(&mut self, field: Field, check_frames: CheckFrames) -> Parsed<()> {
        match field.key {
            "frames" => {
                let part = |item: Field| item.count().map(|frame| frame.to_string()).or(item.text().map(String::from));
                self.frames = field.items().into_iter().map(part).collect::<Parsed<Vec<_>>>()?.join(",");
                check_frames(&self.frames).map_err(|cause| field.problem(format!("`frames`: {cause}")))?;
            }
            "tolerance" => self.tolerance = tolerance(field, &TOLERANCE_KEYS)?,
            "draw-tolerance" => self.draw_tolerance = Some(tolerance(field, &TOLERANCE_KEYS[..5])?),
            "budget" => self.budget = budget(field)?,
            "masks" => self.masks = field.items().into_iter().map(mask).collect::<Parsed<_>>()?,
            "ignore" => self.ignored = field.items().into_iter().map(pattern).collect::<Parsed<_>>()?,
            "buffers" => self.buffers = field.switch()?,
            "keep-pixels" => self.keeps_pixels = field.switch()?,
            "timeout" => {
                let seconds = field.number().ok().filter(|seconds| (0.001..=1e6).contains(seconds));
                self.timeout = Duration::from_secs_f64(
                    seconds.ok_or_else(|| field.must_be("seconds, above 0 and up to 1000000"))?,
                );
            }
            "retries" => self.retries = field.count()?,
            "allow-flaky" => self.allows_flaky = field.switch()?,
            "allow-inexact" => self.allows_inexact = field.switch()?,
            _ => {
                for (name, value) in field.table()?.iter() {
                    self.environment.push((name.get_ref().to_string(), Field { value, ..field }.text()?.into()));
                }
            }
        }
        Ok(())
    }
}

/// The first five limit single numbers.
const TOLERANCE_KEYS: [&str; 9] =
    ["channel", "ulp", "epsilon", "depth", "buffer-type", "pixels", "psnr", "flip", "alpha"];

fn tolerance(table: Field, keys: &[&'static str]) -> Parsed<Tolerance> {
    let mut tolerance = Tolerance::default();
    for field in table.fields(keys)? {
        match field.key {
            "channel" => tolerance.channel = field.count()?,
            "ulp" => tolerance.ulp = field.count()?,
            "epsilon" => tolerance.epsilon = field.number()?,
            "depth" => tolerance.depth = field.number()?,
            "psnr" => tolerance.psnr = Some(field.number()?),
            "flip" => tolerance.flip = Some(field.number()?),
            "alpha" => tolerance.alpha = Some(field.switch()?),
            "pixels" => tolerance.pixels = Some(allowance(field, 100.0)?),
            _ => {
                let text = field.text()?;
                let (_, format) =
                    (BUFFER_TYPES.into_iter().find(|(name, _)| name.eq_ignore_ascii_case(text.trim())))
                        .ok_or_else(|| field.must_be(&format!("one of {}", BUFFER_TYPES.map(|it| it.0).join(", "))))?;
                tolerance.buffer_type = Some(format);
            }
        }
    }
    Ok(tolerance)
}

fn allowance(field: Field, max_percent: f64) -> Parsed<Allowance> {
    let percent = field.text().ok().and_then(|text| text.trim().strip_suffix('%')?.trim().parse().ok());
    let percent = percent.filter(|percent| (0.0..=max_percent).contains(percent)).map(Allowance::Percent);
    field
        .count()
        .ok()
        .map(Allowance::Count)
        .or(percent)
        .ok_or_else(|| field.must_be("a count, or a share like \"0.5%\""))
}

fn budget(table: Field) -> Parsed<BTreeMap<Count, Allowance>> {
    let fields = table.fields(&Count::ALL.map(Count::name))?;
    let given =
        Count::ALL.into_iter().filter_map(|count| Some((count, *fields.iter().find(|it| it.key == count.name())?)));
    given.map(|(count, field)| Ok((count, allowance(field, f64::MAX)?))).collect()
}

/// The inside of a suite's `tolerance` table, as in `channel = 2, pixels = 10`, or its whole line.
impl FromStr for Tolerance {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let value =
            text.trim().strip_prefix("tolerance").and_then(|it| it.trim().strip_prefix('=')).unwrap_or(text).trim();
        let table = if value.starts_with('{') { value.into() } else { format!("{{{value}}}") };
        let value = DeValue::parse(&table).map_err(|error| Problem::from(error).cause)?;
        tolerance(Field { key: "tolerance", value: &value }, &TOLERANCE_KEYS).map_err(|problem| problem.cause)
    }
}

fn mask(table: Field) -> Parsed<(Rectangle, Option<Pattern>)> {
    let fields = table.fields(&["x", "y", "width", "height", "on"])?;
    let find = |key| fields.iter().copied().find(|field| field.key == key);
    let count = |key| find(key).ok_or_else(|| table.problem(format!("the mask has no `{key}`")))?.count();
    let rectangle = Rectangle { x: count("x")?, y: count("y")?, width: count("width")?, height: count("height")? };
    Ok((rectangle, find("on").map(pattern).transpose()?))
}

fn pattern(field: Field) -> Parsed<Pattern> {
    Pattern::new(field.text()?).map_err(|error| field.problem(format!("`{}`: {}", field.key, error.msg)))
}
