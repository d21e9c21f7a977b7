//! What the page asks, as `api/NAME?KEY=VALUE&...`.

use std::str::FromStr;

use super::Refusal;

/// Frames and draws count from 1.
pub enum Question {
    Summary,
    Outline {
        frame: u32,
    },
    /// The contents of a run of draws.
    Pack {
        frame: u32,
        first: u32,
        last: u32,
    },
    Times {
        frame: u32,
    },
    /// How often each line of a draw's shaders runs.
    Counts {
        frame: u32,
        draw: u32,
    },
    Pixel {
        frame: u32,
        image: u64,
        mip: u32,
        layer: u32,
        x: u32,
        y: u32,
        sample: u32,
    },
    Glsl {
        frame: u32,
        draw: u32,
        stage: String,
    },
}

impl Question {
    pub(super) fn parse(name: &str, query: &str) -> Result<Self, Refusal> {
        let number = |key| value::<u32>(query, key);
        Ok(match name {
            "summary" => Self::Summary,
            "outline" => Self::Outline { frame: number("frame")? },
            "pack" => Self::Pack { frame: number("frame")?, first: number("first")?, last: number("last")? },
            "times" => Self::Times { frame: number("frame")? },
            "counts" => Self::Counts { frame: number("frame")?, draw: number("draw")? },
            "pixel" => Self::Pixel {
                frame: number("frame")?,
                image: value(query, "image")?,
                mip: number("mip")?,
                layer: number("layer")?,
                x: number("x")?,
                y: number("y")?,
                sample: number("sample")?,
            },
            "glsl" => Self::Glsl { frame: number("frame")?, draw: number("draw")?, stage: value(query, "stage")? },
            _ => return Err(Refusal::not_found()),
        })
    }
}

fn value<T: FromStr>(query: &str, key: &str) -> Result<T, Refusal> {
    let text = query.split('&').find_map(|pair| pair.strip_prefix(key)?.strip_prefix('='));
    text.and_then(|text| text.parse().ok()).ok_or_else(|| Refusal(400, format!("The request lacks a valid {key}.")))
}
