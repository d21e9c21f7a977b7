//! The images and overlays that the viewer shows. The latest are kept, since each is asked for tile by tile.

use std::collections::VecDeque;

use serde::Serialize;
use vkscope_analysis::Fragments;
use vkscope_image::{Aspect, Slice, Surface};
use vkscope_registry::vk::Format;

use super::capture::{choose_part, filter_of};
use super::{Failure, ImageChoice, Overlay, SliceChoice, Wanted, reading};
use crate::{Session, Undefined};

const MAX_KEPT_BYTES: usize = 256 << 20;
const MAX_KEPT: usize = 64;

#[derive(Serialize)]
pub struct Found {
    #[serde(flatten)]
    pub slice: Slice,
    undefined: Option<Undefined>,
    notes: Vec<String>,
}

/// The one that was asked for last comes first.
#[derive(Default)]
pub struct Slices(VecDeque<(SliceChoice, Found)>);

impl Slices {
    pub fn get(&mut self, session: &mut Session, choice: SliceChoice) -> Result<&Found, Failure> {
        let kept = self.0.iter().position(|(own, _)| *own == choice).and_then(|position| self.0.remove(position));
        let found = match kept {
            Some((_, found)) => found,
            None => self.find(session, &choice)?,
        };
        let mut bytes = found.slice.byte_size();
        let fitting = self.0.iter().take(MAX_KEPT).take_while(|(_, other)| {
            bytes += other.slice.byte_size();
            bytes <= MAX_KEPT_BYTES
        });
        self.0.truncate(fitting.count());
        self.0.push_front((choice, found));
        Ok(&self.0[0].1)
    }

    fn find(&mut self, session: &mut Session, choice: &SliceChoice) -> Result<Found, Failure> {
        let wanted = &choice.wanted;
        let mut count = |first, fragments| count_fragments(session, wanted, first, fragments);
        let mut undefined = None;
        let slice = match choice.overlay {
            None => {
                let contents = session.read(&reading::request(wanted)?)?;
                let own = vkscope_extraction::surface_of(&contents).ok_or_else(|| Failure::new("it is a buffer"))?;
                undefined = contents.undefined;
                viewed(own, choice.format.as_deref()).slice(contents.bytes, choice.slice).map_err(Failure::new)?
            }
            Some(Overlay::Nan) => {
                self.get(session, SliceChoice { overlay: None, ..choice.clone() })?.slice.not_finite()
            }
            Some(Overlay::Draw) => count(None, Fragments::All).map(mask)?,
            Some(Overlay::Wireframe) => count(None, Fragments::Edges).map(mask)?,
            Some(Overlay::Overdraw(first)) => count(Some(first), Fragments::All).map(mask)?,
            Some(test @ (Overlay::Depth | Overlay::Stencil)) => {
                let passing = if test == Overlay::Depth { Fragments::PassingDepth } else { Fragments::PassingStencil };
                let ((size, all), (_, passed)) = (count(None, Fragments::All)?, count(None, passing)?);
                Slice::mask(
                    size,
                    all.iter().zip(passed).map(|(&all, it)| u8::from(all > 0) + u8::from(it > 0)).collect(),
                )
            }
        };
        Ok(Found { slice, undefined, notes: session.report().notes.clone() })
    }
}

/// As the view's format reads it, if that has the same texels.
fn viewed(own: Surface, format: Option<&str>) -> Surface {
    let format = format.and_then(|name| Format::names().value(name)).filter(|_| own.aspect == Aspect::Color);
    let view = format.map(|format| Surface { format: Format(format), ..own });
    view.filter(|view| (view.byte_size(), view.is_coded()) == (own.byte_size(), own.is_coded())).unwrap_or(own)
}

type Counts = ([u32; 2], Vec<u32>);

fn mask((size, counts): Counts) -> Slice {
    Slice::mask(size, counts.into_iter().map(|count| count.try_into().unwrap_or(u8::MAX)).collect())
}

/// Of the draw or its part, or of the draws from `first` up to it.
fn count_fragments(
    session: &mut Session,
    Wanted { draw, of, .. }: &Wanted,
    first: Option<u32>,
    fragments: Fragments,
) -> Result<Counts, Failure> {
    let draws = choose_part(session, first.unwrap_or(draw.index), *draw)?;
    let image = ImageChoice { image: Some(of.resource.to_string()), mip: Some(of.mip), layer: Some(of.layer) };
    let target = draws.target(&filter_of(image), |_, _| true)?;
    let counts = session.count_fragments(&draws, &target, fragments, |_, _| true)?.counts;
    Ok(([target.extent[0], target.extent[1]], counts))
}
