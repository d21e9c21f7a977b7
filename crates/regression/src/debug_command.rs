//! The `vkscope debug` command that a report offers for its first suspect.

use std::ffi::OsStr;
use std::path::Path;

use crate::{Measure, Outcome, Side};

fn word(text: impl AsRef<OsStr>) -> String {
    let text = text.as_ref().to_string_lossy();
    shlex::try_quote(&text).map_or_else(|_| text.to_string(), Into::into)
}

fn first_pixel(measure: &Option<Measure>) -> Option<&str> {
    let [place, ..] = measure.as_ref().filter(|measure| measure.unit == "pixel")?.first.as_ref()?;
    place.split(' ').next().filter(|pixel| pixel.matches(',').count() == 1)
}

impl Outcome {
    /// A baseline has no shader to run, so this traces one side.
    pub(crate) fn offer_trace(&mut self, capture: &Path) {
        self.offer(|_, index| format!("{} --draw {index}", word(capture)));
    }

    pub(crate) fn offer_comparison(&mut self, sides @ [a, b]: &[Side; 2]) {
        let mut flags = String::new();
        for (side, letter) in sides.iter().zip(["a", "b"]) {
            let driver = side.launcher.environment.iter().find(|(name, _)| name == "VK_DRIVER_FILES");
            let under = Vec::from_iter(side.launcher.under.iter().map(word)).join(" ");
            let given = [
                ("device", side.device.as_ref().map(word)),
                ("driver", driver.map(|(_, file)| word(file))),
                ("under", (!under.is_empty()).then(|| word(under))),
            ];
            flags.extend(given.into_iter().filter_map(|(name, value)| Some(format!(" --{name}-{letter} {}", value?))));
        }
        let other =
            if a.capture == b.capture && !flags.is_empty() { String::new() } else { format!(" {}", word(&b.capture)) };
        if a.experiments.is_empty() && b.experiments.is_empty() {
            self.offer(|expected, index| {
                let moved = if expected == index { String::new() } else { format!(" --draw-b {index}") };
                format!("{}{other}{flags} --draw {expected}{moved}", word(&a.capture))
            });
        }
    }

    /// `subject` gets the draw's numbers on both sides.
    fn offer(&mut self, subject: impl FnOnce(u32, u32) -> String) {
        let Some(suspect) = self.suspects.first_mut() else { return };
        let has = |stages: &[&str]| suspect.draw.shaders.iter().any(|shader| stages.contains(&&*shader.stage));
        // Without the draw's own expected pixels, the result's are the best guess.
        let in_result = self.differences.first().filter(|result| suspect.resource.contains(&result.resource));
        let invocation =
            match first_pixel(&suspect.measure).or(in_result.and_then(|result| first_pixel(&result.measure))) {
                Some(pixel) if has(&["fragment", "compute", "raygen"]) => format!("--pixel {pixel}"),
                _ if has(&["vertex"]) => "--stage vertex".into(),
                _ => "--thread 0,0,0".into(),
            };
        let command = suspect.expected_index.filter(|_| !suspect.draw.shaders.is_empty()).map(|expected| {
            format!(
                "vkscope debug {} --frame {} {invocation}",
                subject(expected, suspect.draw.index),
                suspect.draw.frame
            )
        });
        self.blame.iter_mut().chain([suspect]).for_each(|blame| blame.debug_command.clone_from(&command));
    }
}
