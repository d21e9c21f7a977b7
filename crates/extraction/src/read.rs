//! Any contents at any points, from one replay.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::io::{self, Seek, Write};
use std::ops::{Range, RangeInclusive};
use std::rc::Rc;

use rangemap::RangeInclusiveSet;
use rustc_hash::FxHashMap;
use vkscope_capture_format::Capture;
use vkscope_image::{Aspect, Region, Surface};
use vkscope_registry::{Call, vk};
use vkscope_replay::{
    Draw, Needs, Observer, Options, Probe, Reading, Report, Session, Source, Subresource, WantedParts,
};
use vkscope_state::{BufferRange, DrawId, DrawIndex, State};

use crate::{Definedness, Error, Moment, Progress, ResourceId, Undefined};

/// Part of a buffer or an image, at one moment.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Request {
    /// The id of the buffer or image.
    pub resource: ResourceId,
    pub at: Moment,
    /// Makes `at` the moment before or after this part of its draw. Parts count from 0.
    pub part: Option<u32>,
    /// Of a buffer's bytes.
    pub range: Option<Range<u64>>,
    /// Without it, the first that the image has.
    pub aspect: Option<Aspect>,
    pub mip: u32,
    pub layer: u32,
    pub sample: Option<u32>,
    pub region: Option<Region>,
}

impl Request {
    /// A whole buffer, or every texel and sample of an image's first mip and layer.
    pub fn new(resource: impl Into<ResourceId>, at: impl Into<Moment>) -> Self {
        let (resource, at) = (resource.into(), at.into());
        Self { resource, at, part: None, range: None, aspect: None, mip: 0, layer: 0, sample: None, region: None }
    }
}

/// Why one request has no answer. The others are not affected.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Unreadable(String);

fn unreadable(cause: impl ToString) -> Unreadable {
    Unreadable(cause.to_string())
}

/// The answer to a [`Request`].
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Contents {
    /// An image's are in its own format: rows of blocks, then slices, then samples.
    pub bytes: Vec<u8>,
    /// `None` for a buffer.
    pub texels: Option<TexelLayout>,
    /// `None` for a buffer, and for an image whose texels are all defined.
    pub undefined: Option<Undefined>,
    surface: Option<Surface>,
}

/// How the texels of an image lie in [`Contents::bytes`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[non_exhaustive]
pub struct TexelLayout {
    /// The `VkFormat` that describes these bytes alone, such as `VK_FORMAT_S8_UINT` for stencil.
    pub format: crate::Constant,
    /// That of a subsampled plane is smaller than its image's.
    pub extent: [u32; 3],
    pub samples: u32,
    /// From one row of blocks to the next.
    pub row_pitch: u64,
    pub slice_pitch: u64,
}

impl Contents {
    fn surface(&self) -> io::Result<Surface> {
        self.surface.ok_or_else(|| io::Error::other("a buffer has no texels"))
    }

    /// `png` or `exr`, whichever holds the texels with no loss.
    pub fn picture_extension(&self) -> io::Result<&'static str> {
        Ok(self.surface()?.file_kind().map_err(io::Error::other)?.extension())
    }

    /// Writes a file of the kind that [`picture_extension`](Self::picture_extension) tells.
    pub fn write_picture(&self, out: impl Write + Seek) -> io::Result<()> {
        self.surface()?.write_image_file(&self.bytes, out).map_err(io::Error::other)
    }

    /// Writes an 8-bit PNG of what a screen would show.
    pub fn write_screenshot(&self, out: impl Write) -> io::Result<()> {
        self.surface()?.write_screenshot(&self.bytes, out).map_err(io::Error::other)
    }

    /// Writes a NumPy array. Formats of 8 bits keep their bytes, and others give the numbers that a shader would read.
    pub fn write_npy(&self, out: impl Write) -> io::Result<()> {
        self.surface()?.write_npy(&self.bytes, out).map_err(io::Error::other)
    }

    fn of_texels(surface: Surface, bytes: Vec<u8>, undefined: Option<Undefined>) -> Self {
        let (row_pitch, rows) = (surface.row_bytes().unwrap_or(0), surface.rows().unwrap_or(0));
        let format = surface.stored_format().unwrap_or(surface.format);
        let texels = TexelLayout {
            format: crate::Constant::new(format.0, vk::Format::names()),
            extent: surface.copy_extent(),
            samples: surface.samples,
            row_pitch,
            slice_pitch: row_pitch * rows,
        };
        Self { bytes, texels: Some(texels), undefined, surface: Some(surface) }
    }
}

/// `None` for a buffer.
pub fn surface_of(contents: &Contents) -> Option<Surface> {
    contents.surface
}

/// Spares a session's next read a pass over the capture.
#[derive(Default)]
pub struct KnownDefinedness(Option<(RangeInclusive<u32>, Definedness)>);

impl KnownDefinedness {
    fn of(
        &mut self,
        capture: &Capture,
        frames: RangeInclusive<u32>,
        progress: &mut Progress,
    ) -> Result<&Definedness, Error> {
        let known = match self.0.take() {
            Some((known, found)) if known.contains(frames.start()) && known.contains(frames.end()) => (known, found),
            _ => (frames.clone(), Definedness::of(capture, *frames.start(), *frames.end(), progress)?),
        };
        Ok(&self.0.insert(known).1)
    }
}

type Answer = Result<Contents, Unreadable>;

/// Makes an answer's bytes from the position of its request and the bytes that were read. A reader that needs only some
/// of them spares a copy of the rest.
pub type Copier = Rc<dyn Fn(usize, &[u8]) -> Vec<u8>>;

/// The frame, the draw, the part, and whether it is after that. It sorts in the order of the replay.
type Time = (u32, u32, Option<u32>, bool);

fn time_of(moment: Moment, part: Option<u32>) -> Time {
    let (frame, draw, is_after) = moment.time();
    (frame, draw, part.filter(|_| moment != Moment::Start), is_after)
}

/// Gives `receiver` the position and the answer of each request, once and as it arrives.
pub fn read(
    session: &mut Session,
    known: &mut KnownDefinedness,
    (requests, copier): (&[Request], Copier),
    options: &Options,
    receiver: &mut dyn FnMut(usize, Answer) -> io::Result<()>,
    progress: &mut Progress,
) -> Result<Report, Error> {
    let mut order = Vec::from_iter(
        requests.iter().enumerate().map(|(position, request)| (time_of(request.at, request.part), position)),
    );
    order.sort_unstable();
    let frames = [order.first(), order.last()].map(|request| request.map_or(0, |(time, _)| time.0));
    let mut draws = FxHashMap::<_, RangeInclusiveSet<u32>>::default();
    for &((frame, draw, part, _), _) in &order {
        draws.entry((frame, draw)).or_default().extend(part.map(|part| part..=part));
    }
    let mut observer = Requests {
        requests,
        copier,
        draws,
        open: order.into(),
        definedness: known.of(session.capture(), frames[0]..=frames[1], &mut |_, total| progress(0, total))?,
        answers: Rc::default(),
        receiver,
        failure: None,
        progress,
    };
    let report = session.play(options, &mut observer)?;
    observer.failure.take().map_or(Ok(()), Err)?;
    observer.pass_over((u32::MAX, u32::MAX, None, true), true);
    observer.deliver().map(|()| report)
}

struct Requests<'r, 'p> {
    requests: &'r [Request],
    copier: Copier,
    /// Each with those of its parts that are asked about.
    draws: FxHashMap<(u32, u32), RangeInclusiveSet<u32>>,
    /// The positions of the requests whose time has not come, the earliest first.
    open: VecDeque<(Time, usize)>,
    definedness: &'r Definedness,
    answers: Rc<RefCell<VecDeque<(usize, Answer)>>>,
    receiver: &'r mut dyn FnMut(usize, Answer) -> io::Result<()>,
    failure: Option<Error>,
    progress: &'r mut Progress<'p>,
}

impl Requests<'_, '_> {
    fn deliver(&mut self) -> Result<(), Error> {
        let answers = self.answers.take();
        answers.into_iter().try_for_each(|(position, answer)| (self.receiver)(position, answer)).map_err(Error::Output)
    }

    /// Refuses the requests whose time will not come any more.
    fn pass_over(&mut self, now: Time, is_the_end: bool) {
        while let Some(&(time, position)) = self.open.front().filter(|(time, _)| *time < now || is_the_end) {
            let cause = match time {
                _ if self.requests[position].at == Moment::Start => {
                    "it does not exist at the start of the capture".into()
                }
                (frame, draw, Some(part), _) => format!("frame {frame} has no draw {draw} with a part {part}"),
                (frame, draw, ..) if self.draws.get(&(frame, draw)).is_some_and(|parts| !parts.is_empty()) => {
                    "one replay cannot stop both at a whole draw and at its parts".into()
                }
                (frame, draw, ..) => format!("frame {frame} has no draw {draw}"),
            };
            self.answers.borrow_mut().push_back((position, Err(Unreadable(cause))));
            self.open.pop_front();
        }
    }

    fn serve(&mut self, moment: Moment, part: Option<u32>, probe: &mut Probe) -> Result<(), vkscope_replay::Error> {
        let now = time_of(moment, part);
        self.pass_over(now, false);
        let (due, mut others) = (self.open.partition_point(|(time, _)| *time == now), Vec::new());
        for (time, position) in Vec::from_iter(self.open.drain(..due)) {
            // The start comes once for each device.
            if moment == Moment::Start && !probe.reaches(self.requests[position].resource.0) {
                others.push((time, position));
            } else if let Err(cause) = self.start(position, probe)? {
                self.answers.borrow_mut().push_back((position, Err(cause)));
            }
            self.deliver()?;
        }
        others.into_iter().rev().for_each(|request| self.open.push_front(request));
        Ok(())
    }

    fn start(&self, position: usize, probe: &mut Probe) -> Result<Result<(), Unreadable>, vkscope_replay::Error> {
        let (request, answers) = (&self.requests[position], Rc::clone(&self.answers));
        let copier = Rc::clone(&self.copier);
        let answer = move |answer| {
            answers.borrow_mut().push_back((position, answer));
            Ok(())
        };
        let reading = match Wanted::of(probe, request) {
            Err(cause) => return Ok(Err(cause)),
            Ok(Wanted::Buffer(range)) => {
                probe.forget(Source::Buffer(range));
                let contents = |bytes| Contents { bytes, texels: None, undefined: None, surface: None };
                probe.buffer(range, Box::new(move |bytes| answer(Ok(contents(copier(position, bytes))))))?
            }
            Ok(Wanted::Image(of, surface, region)) => {
                probe.forget(Source::Image(of));
                let at = request.at.of_part(request.part);
                let (sample, undefined) = (request.sample, self.definedness.at(at, of));
                let crop = move |bytes: &[u8]| {
                    if sample.is_none() && region == surface.region() {
                        return Ok(Contents::of_texels(surface, copier(position, bytes), undefined));
                    }
                    let (part, bytes) = surface.crop(bytes, region, sample).map_err(unreadable)?;
                    Ok(Contents::of_texels(part, copier(position, &bytes), undefined))
                };
                probe.image(of, Box::new(move |bytes| answer(crop(bytes))))?
            }
        };
        Ok(if let Reading::Impossible(cause) = reading { Err(Unreadable(cause)) } else { Ok(()) })
    }
}

enum Wanted {
    Buffer(BufferRange),
    Image(Subresource, Surface, Region),
}

impl Wanted {
    fn of(probe: &Probe, request: &Request) -> Result<Self, Unreadable> {
        let Request { resource: ResourceId(resource), aspect, mip, layer, sample, region, .. } = *request;
        let (buffer, image) = (probe.state.buffer(vk::BufferId(resource)), probe.state.image(vk::ImageId(resource)));
        if (buffer.is_some() || image.is_some()) && !probe.reaches(resource) {
            return Err(unreadable("it belongs to another device than that draw"));
        }
        if let Some(buffer) = buffer {
            let Range { start, end } = request.range.clone().unwrap_or(0..buffer.size);
            if (aspect, mip, layer, sample, region) != (None, 0, 0, None, None) {
                return Err(unreadable("it is a buffer, which has no aspects, mips, layers, samples or boxes"));
            }
            if start >= end || end > buffer.size {
                return Err(Unreadable(format!("bytes {start}..{end} are not some of its {}", buffer.size)));
            }
            return Ok(Self::Buffer(BufferRange { buffer: vk::BufferId(resource), offset: start, size: end - start }));
        }
        let image = image.ok_or_else(|| unreadable("no buffer or image has that id at that point"))?;
        if request.range.is_some() {
            return Err(unreadable("it is an image, which has boxes and no byte ranges"));
        }
        for (noun, number, count) in [("mip", mip, image.mips), ("layer", layer, image.layers)] {
            if number >= count {
                return Err(Unreadable(format!("there is no {noun} {number} among {count}, which count from 0")));
            }
        }
        let aspect = aspect.or(Aspect::of(image.format).first().copied()).unwrap_or(Aspect::Color);
        let surface = Surface { format: image.format, aspect, extent: image.mip_extent(mip), samples: image.samples };
        let region = region.unwrap_or(surface.region());
        surface.part(region, sample).map_err(unreadable)?;
        Ok(Self::Image(Subresource { image: vk::ImageId(resource), aspect, mip, layer }, surface, region))
    }
}

impl Observer for Requests<'_, '_> {
    fn needs(&self) -> Needs {
        Needs::Draws
    }

    fn draws(&self) -> Option<RangeInclusive<DrawId>> {
        let ids = self.draws.keys().map(|&(frame, index)| DrawId { frame, index });
        // The start of a capture is no draw.
        Some(ids.clone().min().filter(|first| first.frame > 0)?..=ids.max()?)
    }

    fn wants_draw(&self, frame: u32, index: DrawIndex) -> bool {
        self.draws.contains_key(&(frame, index.0))
    }

    fn wanted_parts(&self, frame: u32, index: DrawIndex, _: &Call) -> Option<WantedParts> {
        let parts = self.draws.get(&(frame, index.0)).filter(|parts| !parts.is_empty())?;
        Some(WantedParts { ranges: parts.iter().cloned().collect(), must_exist: false })
    }

    fn at_start(&mut self, probe: &mut Probe) -> Result<(), vkscope_replay::Error> {
        self.serve(Moment::Start, None, probe)
    }

    fn before_draw(&mut self, draw: &Draw, probe: &mut Probe) -> Result<(), vkscope_replay::Error> {
        self.serve(Moment::Before { frame: draw.frame, draw: draw.index.0 }, draw.part, probe)
    }

    fn after_draw(&mut self, draw: Draw, probe: &mut Probe) -> Result<(), vkscope_replay::Error> {
        self.serve(Moment::After { frame: draw.frame, draw: draw.index.0 }, draw.part, probe)
    }

    fn goes_on(&mut self, _: &State, done: u64, total: u64) -> bool {
        let is_interrupted = !(self.progress)(done, total);
        self.failure = self.deliver().err().or(is_interrupted.then_some(Error::Interrupted));
        self.failure.is_none() && !self.open.is_empty()
    }
}
