//! `vkscope read`

use std::collections::BTreeSet;
use std::io::{self, Seek, Write};
use std::ops::Range;
use std::path::{Path, PathBuf};

use indicatif::HumanBytes;
use serde_json::json;
use vkscope::{
    Aspect, Capture, Contents, DrawFilter, Draws, Moment, Region, Request, ResourceId, Selection, Undefined,
};

use crate::failure::{BAD_INPUT, Failure, Outcome};
use crate::output::Output;
use crate::replay::{DeviceArguments, conclude};
use crate::terminal::{Escaped, Progress, extent, json, say, shell_word};
use crate::{choice, input};

const ASPECTS: &[(&str, Aspect)] = &[
    ("color", Aspect::Color),
    ("depth", Aspect::Depth),
    ("stencil", Aspect::Stencil),
    ("plane0", Aspect::Plane(0)),
    ("plane1", Aspect::Plane(1)),
    ("plane2", Aspect::Plane(2)),
];

#[derive(clap::Args)]
pub struct Arguments {
    /// The capture
    file: PathBuf,
    /// The id or the debug name of a buffer or an image
    resource: String,
    /// The file to write: an image file if it ends in .png or .exr, an array if in .npy, and else tightly packed bytes
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    /// The frame of the draw [default: the last frame that has draws]
    #[arg(long, value_name = "N")]
    frame: Option<Selection>,
    /// As this draw found it
    #[arg(long, value_name = "DRAW", group = "moment")]
    before: Option<Selection>,
    /// As this draw left it [default: last]
    #[arg(long, value_name = "DRAW", group = "moment")]
    after: Option<Selection>,
    /// As it was at the start of a capture that began in the middle of a run
    #[arg(long, group = "moment", conflicts_with = "frame")]
    start: bool,
    /// Only these bytes of a buffer
    #[arg(long, value_name = "START..END", value_parser = parse_bytes)]
    bytes: Option<Range<u64>>,
    /// Which aspect of an image [default: its first]
    #[arg(long, value_parser = choice::one_of(ASPECTS))]
    aspect: Option<Aspect>,
    /// Which mip, from 0
    #[arg(long, value_name = "N", default_value_t = 0)]
    mip: u32,
    /// Which layer, from 0
    #[arg(long, value_name = "N", default_value_t = 0)]
    layer: u32,
    /// Only this sample, from 0
    #[arg(long, value_name = "N")]
    sample: Option<u32>,
    /// Only these texels: X,Y,WIDTH,HEIGHT or X,Y,Z,WIDTH,HEIGHT,DEPTH
    #[arg(long = "box", value_name = "BOX", value_parser = parse_box)]
    region: Option<Region>,
    #[command(flatten)]
    device: DeviceArguments,
    /// Print one JSON document
    #[arg(long)]
    json: bool,
}

fn parse_bytes(text: &str) -> Result<Range<u64>, &'static str> {
    let parse = || text.split_once("..").and_then(|(start, end)| Some(start.parse().ok()?..end.parse().ok()?));
    parse().ok_or("write a range like 256..512")
}

fn parse_box(text: &str) -> Result<Region, &'static str> {
    match text.split(',').map(|number| number.trim().parse()).collect::<Result<Vec<u32>, _>>().as_deref() {
        Ok(&[x, y, width, height]) => Ok(Region { offset: [x, y, 0], extent: [width, height, 1] }),
        Ok(&[x, y, z, width, height, depth]) => Ok(Region { offset: [x, y, z], extent: [width, height, depth] }),
        _ => Err("write four or six numbers, like 16,16,64,32"),
    }
}

pub fn run(arguments: &Arguments, out: &mut impl Write) -> Outcome {
    let (capture, path) = (input::open(&arguments.file)?, &arguments.output);
    let output = Output::new(path, &[&arguments.file])?;
    let (at, bound) = moment(arguments, &capture)?;
    let mut request = Request::new(resource(arguments, &capture, &bound)?, at);
    (request.range, request.aspect, request.region) = (arguments.bytes.clone(), arguments.aspect, arguments.region);
    (request.mip, request.layer, request.sample) = (arguments.mip, arguments.layer, arguments.sample);

    let (id, options, mut answers) = (request.resource, arguments.device.options(), Vec::new());
    let keep = |_, answer| {
        answers.push(answer);
        Ok(())
    };
    let report = vkscope::read(&capture, &[request], &options, keep, Progress::new("replaying").callback())?;
    for answer in answers {
        let place = format!("{}: resource {id} {}", arguments.file.display(), describe(at));
        let contents =
            answer.map_err(|cause| Failure::new(BAD_INPUT, format_args!("{place} cannot be read: {cause}")))?;
        output.replace(|file| write(&contents, path, file))?;
        print(arguments, id, at, &contents, out)?;
    }
    Ok(conclude(&report))
}

/// With the resources that its draw is bound to.
fn moment(arguments: &Arguments, capture: &Capture) -> Result<(Moment, BTreeSet<ResourceId>), Failure> {
    let mut found = (Moment::Start, BTreeSet::new());
    if arguments.start {
        if capture.summary().snapshot.is_some() {
            return Ok(found);
        }
        let message = format!("{} begins with its program, so nothing exists at its start", capture.path().display());
        return Err(Failure::new(BAD_INPUT, message).suggest("--frame 1 --before 1"));
    }
    let mut filter = DrawFilter::default();
    filter.frames.clone_from(&arguments.frame);
    filter.draws = arguments.before.clone().or(arguments.after.clone()).or("last".parse().ok());
    let draws = Draws::choose(capture, &filter, Progress::new("counting draws").callback())?;
    if draws.count() > 1 {
        return Err(Failure::new(BAD_INPUT, "read takes one frame and one draw").suggest("vkscope dump, for many"));
    }
    let take = |of: vkscope::Draw| {
        let (frame, draw, bindings) = (of.frame(), of.index(), of.bindings());
        let at =
            if arguments.before.is_some() { Moment::Before { frame, draw } } else { Moment::After { frame, draw } };
        found =
            (at, bindings.read().chain(&bindings.outputs).filter_map(|binding| binding.target.resource()).collect());
        Ok(())
    };
    draws.list(take, Progress::new("finding the draw").callback())?;
    Ok(found)
}

/// Among several of one name, such as the images of a swapchain, the one that the draw is bound to.
fn resource(arguments: &Arguments, capture: &Capture, bound: &BTreeSet<ResourceId>) -> Result<ResourceId, Failure> {
    let name = &arguments.resource;
    if let Ok(id) = name.parse() {
        return Ok(ResourceId(id));
    }
    let mut named = vkscope::resources(capture, Progress::new("listing resources").callback())?;
    named.retain(|_, resource| {
        resource.name() == Some(name) && (resource.buffer().is_some() || resource.image().is_some())
    });
    if named.keys().any(|id| bound.contains(id)) {
        named.retain(|id, _| bound.contains(id));
    }
    let problem = match Vec::from_iter(named.keys().copied())[..] {
        [id] => return Ok(id),
        [] => format!("no buffer or image is called \"{name}\""),
        [first, second, ref rest @ ..] => {
            format!("{} resources are called \"{name}\", so give an id such as {first} or {second}", rest.len() + 2)
        }
    };
    let path = capture.path();
    Err(Failure::new(BAD_INPUT, format_args!("{}: {problem}", path.display()))
        .suggest(format_args!("vkscope resources {}", shell_word(path))))
}

fn write(contents: &Contents, path: &Path, mut out: impl Write + Seek) -> io::Result<()> {
    match path.extension().map(|extension| extension.to_string_lossy().to_lowercase()).as_deref() {
        Some(kind @ ("png" | "exr")) if contents.picture_extension()? == kind => contents.write_picture(&mut out)?,
        Some("png") => {
            say("note: PNG cannot hold these values, so the image is what a screen would show; .exr or .npy has them");
            contents.write_screenshot(&mut out)?;
        }
        Some("exr") => {
            return Err(io::Error::other("this format is written as a .png file, which loses nothing"));
        }
        Some("ktx" | "ktx2" | "dds" | "jpg" | "jpeg" | "bmp" | "tga" | "tif" | "tiff" | "webp" | "gif" | "hdr") => {
            return Err(io::Error::other("images are .png, .exr or .npy files; `dump --export ktx2` writes KTX2"));
        }
        Some("npy") => contents.write_npy(&mut out)?,
        _ => out.write_all(&contents.bytes)?,
    }
    Ok(())
}

fn describe(at: Moment) -> String {
    match at {
        Moment::Before { frame, draw } => format!("before draw {draw} of frame {frame}"),
        Moment::After { frame, draw } => format!("after draw {draw} of frame {frame}"),
        _ => "at the start".into(),
    }
}

fn print(
    arguments: &Arguments,
    id: ResourceId,
    at: Moment,
    contents: &Contents,
    out: &mut impl Write,
) -> io::Result<()> {
    let Contents { bytes, texels, undefined, .. } = contents;
    if arguments.json {
        let file = arguments.output.to_string_lossy();
        let fields =
            json!({ "file": file, "resource": id, "bytes": bytes.len(), "texels": texels, "undefined": undefined });
        return json::document(out, &fields);
    }
    match undefined {
        Some(Undefined::All) => say("note: Vulkan leaves these contents undefined"),
        Some(_) => say("note: Vulkan leaves undefined those texels that nothing has written since they were discarded"),
        None => {}
    }
    let what =
        texels.map_or(HumanBytes(bytes.len() as u64).to_string(), |of| format!("{} {}", extent(of.extent), of.format));
    writeln!(out, "wrote {what} of resource {id}, {}, to {}", describe(at), Escaped(arguments.output.display()))
}
