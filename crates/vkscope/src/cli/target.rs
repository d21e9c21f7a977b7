//! The flags that choose an image and the draws into it.

use vkscope::analysis::{ImageFilter, Target};
use vkscope::{Capture, DrawFilter, DrawSelection, Draws, Selection};

use crate::failure::Failure;
use crate::replay::DeviceArguments;
use crate::terminal::{Escaped, Progress, extent, plain_name};

#[derive(clap::Args)]
pub struct Shared {
    /// Which frames: 7, 10-20, 1,5-9, last or all [default: the last frame that has draws]
    #[arg(long, value_name = "RANGE")]
    frames: Option<Selection>,
    /// Which draws of each frame, counted from 1; 3.7 is part 7 of draw 3, counted from 0
    #[arg(long, value_name = "RANGE")]
    draws: Option<DrawSelection>,
    /// An id or a debug name [default: the colour attachment of the last draw that has one]
    #[arg(long)]
    image: Option<String>,
    /// Which mip [default: the one that was written last]
    #[arg(long)]
    mip: Option<u32>,
    /// Which layer [default: the one that was written last]
    #[arg(long)]
    layer: Option<u32>,
    #[command(flatten)]
    pub device: DeviceArguments,
    /// Print one JSON document
    #[arg(long)]
    pub json: bool,
}

impl Shared {
    pub fn resolve<'c>(&self, capture: &'c Capture) -> Result<(Draws<'c>, Target), Failure> {
        let draws = self.draws(capture)?;
        let target = draws.target(&self.image(), Progress::new("counting draws").callback())?;
        Ok((draws, target))
    }

    pub fn draws<'c>(&self, capture: &'c Capture) -> Result<Draws<'c>, Failure> {
        let mut filter = DrawFilter::default();
        filter.frames.clone_from(&self.frames);
        self.draws.clone().into_iter().for_each(|draws| filter.select(draws));
        Ok(Draws::choose(capture, &filter, Progress::new("counting draws").callback())?)
    }

    pub fn image(&self) -> ImageFilter {
        let mut wanted = ImageFilter::default();
        (wanted.image, wanted.mip, wanted.layer) = (self.image.clone(), self.mip, self.layer);
        wanted
    }
}

pub fn describe(target: &Target) -> String {
    let name = target.name.as_ref().map(|name| format!(" \"{name}\"")).unwrap_or_default();
    let part = if (target.mip, target.layer) == (0, 0) {
        String::new()
    } else {
        format!(", mip {} layer {}", target.mip, target.layer)
    };
    let format = plain_name(&target.format.to_string(), "VK_FORMAT_");
    Escaped(format_args!("image {}{name} ({} {format}{part})", target.image, extent(target.extent))).to_string()
}
