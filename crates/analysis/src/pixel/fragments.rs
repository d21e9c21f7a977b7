//! The fragments that one draw puts on a pixel.
//!
//! The draw first runs with its later tests off and a fragment shader that records each fragment. If there are several,
//! it then runs once for each, with all of its tests and its blending, and lets only that fragment through. The pixel is
//! put back before the draw itself runs.

mod shaders;

use std::cell::RefCell;
use std::rc::Rc;

use serde::Serialize;
use vkscope_image::Aspect;
use vkscope_replay::{Draw, Error, Probe, SavedTexel, Subresource};
use vkscope_spirv::ScalarKind;
use vkscope_spirv::instrument::{FragmentRecord, FragmentRecording, PrimitiveSource};
use vkscope_state::Role;

use self::shaders::{Program, Programs};
use super::rejection::{Rejection, TestVariants};
use super::texels::{Pixel, Texel};
use super::{Change, Event};

/// Each costs the whole draw once more.
const MAX_TRIED_PRIMITIVES: usize = 256;

/// One fragment that a draw shaded at the pixel.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Fragment {
    /// From 0. `None` if the draw has no parts, or they cannot be told.
    pub part: Option<u32>,
    /// `gl_InstanceIndex`.
    pub instance: Option<u32>,
    /// `gl_PrimitiveID`, which counts from 0 in each instance. Under a geometry shader it is that of the input.
    pub primitive: Option<u32>,
    pub front_facing: bool,
    /// What the shader wrote for the target, before blending. `None` if it discarded the fragment, or has no such output.
    pub shader_output: Option<Vec<f64>>,
    /// What the shader wrote, or else the fragment's own.
    pub shader_depth: f64,
    pub rejected: Option<Rejection>,
    /// What the pixel held after this fragment.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub color: Option<Texel>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub depth: Option<Texel>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub stencil: Option<Texel>,
}

#[derive(Default)]
pub struct FragmentFinder(Programs);

impl FragmentFinder {
    /// Call this before the draw. It also returns why something is not known.
    pub fn find(
        &mut self,
        draw: &Draw,
        pixel: Pixel,
        variants: &TestVariants,
        probe: &mut Probe,
    ) -> Result<(Vec<Fragment>, Vec<String>), Error> {
        let Some(shaded) = variants.shaded.as_ref().filter(|_| !probe.is_skipped()) else {
            return Ok(Default::default());
        };
        let mut record = || {
            let program = self.0.of(draw, pixel.target, variants.can_shade, probe)?;
            probe.write_scratch(&program.scratch, &FragmentRecording::header(None))?;
            probe.draw_also(&shaded.and(&program.shaders))?;
            let records = Rc::new(RefCell::new(None));
            let kept = Rc::clone(&records);
            let keep = move |bytes: &mut [u8]| {
                kept.replace(FragmentRecording::read(bytes));
                Ok(())
            };
            probe.read_scratch(&program.scratch, Box::new(keep))?;
            probe.wait_for_reads()?;
            let too_many = || Error::Device(format!("there are more than {}", FragmentRecording::MAX_RECORDS));
            Ok((program, records.take().ok_or_else(too_many)?))
        };
        let (program, records) = match record() {
            Err(Error::Device(cause)) => {
                return Ok((Vec::new(), vec![format!("its fragments are not listed: {cause}")]));
            }
            other => other?,
        };
        let fragments =
            Rc::new(RefCell::new(Vec::from_iter(records.iter().map(|record| fragment(draw, &program, record)))));
        let mut notes = Vec::from_iter((!variants.can_shade && !records.is_empty()).then(|| {
            "its fragment shader writes to memory and cannot run twice, so its output is not known".to_owned()
        }));
        if records.windows(2).any(|pair| pair[0].key == pair[1].key) {
            notes.push(
                "fragments of one primitive or patch cannot be told apart, so only their draw tells what they left"
                    .into(),
            );
        }
        if records.len() > 1 && variants.can_shade {
            match (Trial { draw, pixel, variants, program: &program, fragments: &fragments }).run(&records, probe) {
                Err(Error::Device(cause)) => {
                    notes.push(format!("its fragments were not tested and blended one by one: {cause}"))
                }
                other => other?,
            }
        }
        Ok((fragments.take(), notes))
    }
}

fn fragment(draw: &Draw, program: &Program, record: &FragmentRecord) -> Fragment {
    let ([part, instance, primitive, _], has_ids) = (record.key, program.recording.ids_location.is_some());
    let number = |(word, scalar): (u32, Option<vkscope_spirv::Scalar>)| match scalar?.scalar {
        ScalarKind::Float => Some(f32::from_bits(word).into()),
        ScalarKind::Int => Some(word.cast_signed().into()),
        _ => Some(word.into()),
    };
    let output = record.output.map(|words| Vec::from_iter(words.into_iter().zip(program.components).map_while(number)));
    Fragment {
        part: draw.part.or((program.tells_parts || draw.bindings.parts == Some(1)).then_some(part)),
        instance: has_ids.then_some(instance),
        primitive: (program.recording.primitive != PrimitiveSource::Unknown).then_some(primitive),
        front_facing: record.is_front_facing,
        shader_output: output.filter(|numbers| !numbers.is_empty()),
        shader_depth: f32::from_bits(record.depth).into(),
        rejected: record.output.is_none().then_some(Rejection::Discard),
        color: None,
        depth: None,
        stencil: None,
    }
}

/// Runs a draw once for each primitive that has fragments on the pixel.
struct Trial<'t> {
    draw: &'t Draw<'t>,
    pixel: Pixel<'t>,
    variants: &'t TestVariants,
    program: &'t Program,
    fragments: &'t Rc<RefCell<Vec<Fragment>>>,
}

impl Trial<'_> {
    fn run(&self, records: &[FragmentRecord], probe: &mut Probe) -> Result<(), Error> {
        let primitives = Vec::from_iter(records.chunk_by(|one, next| one.key == next.key));
        if let Some(cause) = &self.program.unordered {
            return Err(Error::Device(cause.clone()));
        } else if primitives.len() > MAX_TRIED_PRIMITIVES {
            return Err(Error::Device(format!("they come from more than {MAX_TRIED_PRIMITIVES} primitives")));
        }
        let (saved, mut end) = (self.save(probe)?, 0);
        let tried = primitives.into_iter().try_for_each(|own| {
            end += own.len();
            probe.write_scratch(&self.program.scratch, &FragmentRecording::header(Some(own[0].key)))?;
            self.try_primitive(end - own.len()..end, probe)
        });
        saved.into_iter().try_for_each(|texel| probe.restore_texel(texel))?;
        probe.wait_for_reads()?;
        tried
    }

    /// The pixel of each attachment that the draw may write.
    fn save(&self, probe: &mut Probe) -> Result<Vec<SavedTexel>, Error> {
        let (target, mut saved) = (self.pixel.target, Vec::new());
        let Some((own, state)) = target.attachment_of(self.draw) else { return Ok(saved) };
        for output in self.draw.bindings.outputs.iter().filter(|output| output.written) {
            let (aspect, range) = match (output.role, &output.target) {
                (Role::Color, vkscope_state::Target::Image(range)) => (Aspect::Color, range),
                (Role::Depth, vkscope_state::Target::Image(range)) => (Aspect::Depth, range),
                (Role::Stencil, vkscope_state::Target::Image(range)) => (Aspect::Stencil, range),
                _ => continue,
            };
            let layer = range.subresources.first_layer + target.layer - own.subresources.first_layer;
            let of = Subresource { image: range.image, aspect, mip: range.subresources.first_mip, layer };
            let texel = match range.samples < state.multisample.samples {
                true => Err(Error::Device("it draws with more samples than its attachments have".into())),
                false => probe.save_texel(of, [self.pixel.at.x, self.pixel.at.y]),
            };
            match texel {
                Ok(texel) => saved.push(texel),
                // The device may still be copying into those that are saved.
                Err(error) => {
                    return saved.into_iter().try_for_each(|texel| probe.restore_texel(texel)).and(Err(error));
                }
            }
        }
        Ok(saved)
    }

    /// A patch may put several fragments on the pixel. They are rejected only if all are, and none gets a result.
    fn try_primitive(&self, own: std::ops::Range<usize>, probe: &mut Probe) -> Result<(), Error> {
        use Rejection::{Depth, DepthBounds, Discard, Stencil};
        let steps =
            self.variants.steps.iter().filter(|(test, _)| matches!(test, Discard | DepthBounds | Stencil | Depth));
        let mut steps = Vec::from_iter(steps.filter_map(|(test, variant)| Some((*test, variant.as_ref()?))));
        // The run that writes has every test on, so it stands for the last.
        let last = steps.pop().map_or(Discard, |(test, _)| test);
        for (test, variant) in steps.into_iter().chain([(last, &self.variants.at_sample)]) {
            let (fragments, own) = (Rc::clone(self.fragments), own.clone());
            probe.count_samples(&variant.and(&self.program.shaders), move |passed| {
                for Fragment { rejected, .. } in &mut fragments.borrow_mut()[own] {
                    *rejected = rejected.or((passed == 0).then_some(test));
                }
            })?;
        }
        for of in self.pixel.subresources(self.draw).into_iter().filter(|_| own.len() == 1) {
            let (fragments, last) = (Rc::clone(self.fragments), own.end - 1);
            // The draw's own event tells why a texel cannot be read.
            _ = self.pixel.read(of, probe, move |texel| {
                let Fragment { color, depth, stencil, .. } = &mut fragments.borrow_mut()[last];
                *match of.aspect {
                    Aspect::Depth => depth,
                    Aspect::Stencil => stencil,
                    _ => color,
                } = Some(texel);
            })?;
        }
        Ok(())
    }
}

/// A lone fragment has the outcome of its draw. The last of several must have it too.
pub fn conclude(event: &mut Event) {
    let after = |change: &Option<Change>| change.as_ref().and_then(|change| change.after.clone());
    let [color, depth, stencil] = [&event.color, &event.depth, &event.stencil].map(after);
    match &mut event.fragment_history[..] {
        [only] => {
            (only.rejected, only.color, only.depth, only.stencil) =
                (only.rejected.or(event.rejected), color, depth, stencil)
        }
        [.., last] => {
            let pairs = [(&last.color, color), (&last.depth, depth), (&last.stencil, stencil)];
            let differs = pairs
                .iter()
                .any(|(own, real)| own.as_ref().zip(real.as_ref()).is_some_and(|(own, real)| own.bytes != real.bytes));
            event
                .notes
                .extend(differs.then(|| "one by one, its fragments leave another value than the draw itself".into()));
        }
        [] => {}
    }
}
