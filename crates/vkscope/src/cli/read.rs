//! `vkscope read`

mod subject;
mod typed;

use std::io::{self, Seek, Write};
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use indicatif::HumanBytes;
use serde_json::json;
use vkscope::{Aspect, Contents, DrawSelection, Moment, Packing, Region, Request, ResourceId, Selection, Undefined};

use self::subject::{Source, Subject};
use crate::failure::{BAD_INPUT, Failure, Outcome};
use crate::output::Output;
use crate::replay::{DeviceArguments, conclude};
use crate::terminal::{Escaped, Progress, draw_number, extent, json, say};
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
    /// The id or the debug name of a buffer or an image. Or a binding of the draw: its name in the shader, SET:BINDING,
    /// or push-constants
    resource: String,
    /// The file to write: an image file if it ends in .png or .exr, an array if in .npy, and else tightly packed bytes
    #[arg(short, long, value_name = "FILE", required_unless_present = "view")]
    output: Option<PathBuf>,
    /// View a buffer as this type, such as mat4 or 'vec3 position; uint id', or with `shader` as the draw declares it.
    /// The values are printed, or written to a .json or .npy file
    #[arg(long = "as", value_name = "TYPE")]
    view: Option<String>,
    /// How that type is laid out
    #[arg(long, value_name = "RULES", default_value = "std430", requires = "view", value_parser = choice::one_of(Packing::ALL))]
    layout: Packing,
    /// The frame of the draw [default: the last frame that has draws]
    #[arg(long, value_name = "N")]
    frame: Option<Selection>,
    /// As this draw found it; 3.7 is part 7 of draw 3
    #[arg(long, value_name = "DRAW", group = "moment")]
    before: Option<DrawSelection>,
    /// As this draw left it [default: last]
    #[arg(long, value_name = "DRAW", group = "moment")]
    after: Option<DrawSelection>,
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
    let capture = input::open(&arguments.file)?;
    let output = arguments.output.as_ref().map(|path| Output::new(path, &[&arguments.file])).transpose()?;
    let mut subject = Subject::find(arguments, &capture)?;
    let view = typed::view(arguments, &mut subject)?;
    let (id, bound) = match &subject.source {
        Source::Resource(id, bound) => (*id, bound.clone()),
        Source::Given(bytes) => {
            return typed::put(arguments, view.as_ref(), (None, bytes), output.as_ref(), out)
                .map(|()| ExitCode::SUCCESS);
        }
    };
    let mut request = Request::new(id, subject.at);
    (request.range, request.aspect, request.region) = (bound, arguments.aspect, arguments.region);
    (request.part, request.mip, request.layer, request.sample) =
        (subject.part, arguments.mip, arguments.layer, arguments.sample);
    let (options, mut answers) = (arguments.device.options(), Vec::new());
    let keep = |_, answer| {
        answers.push(answer);
        Ok(())
    };
    let report = vkscope::read(&capture, &[request], &options, keep, Progress::new("replaying").callback())?;
    for answer in answers {
        let place = format!("{}: resource {id} {}", arguments.file.display(), describe(&subject));
        let contents =
            answer.map_err(|cause| Failure::new(BAD_INPUT, format_args!("{place} cannot be read: {cause}")))?;
        match (contents.texels, &view, output.as_ref().zip(arguments.output.as_deref())) {
            (None, Some(_), _) => {
                typed::put(arguments, view.as_ref(), (Some(id), &contents.bytes), output.as_ref(), out)?
            }
            (_, None, Some((output, path))) => {
                output.replace(|file| write(&contents, path, file))?;
                print(arguments, (id, path), &subject, &contents, out)?;
            }
            _ => return Err(Failure::new(BAD_INPUT, format_args!("{place} is an image, and --as is for buffers"))),
        }
    }
    Ok(conclude(&report))
}

fn extension(path: &Path) -> Option<String> {
    path.extension().map(|extension| extension.to_string_lossy().to_lowercase())
}

fn write(contents: &Contents, path: &Path, mut out: impl Write + Seek) -> io::Result<()> {
    match extension(path).as_deref() {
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
        Some("npy") if contents.texels.is_none() => {
            return Err(io::Error::other("no shader of that draw gives the buffer a type, so give one with --as"));
        }
        Some("npy") => contents.write_npy(&mut out)?,
        _ => out.write_all(&contents.bytes)?,
    }
    Ok(())
}

fn describe(subject: &Subject) -> String {
    match subject.at {
        Moment::Before { frame, draw } => format!("before draw {} of frame {frame}", draw_number(draw, subject.part)),
        Moment::After { frame, draw } => format!("after draw {} of frame {frame}", draw_number(draw, subject.part)),
        _ => "at the start".into(),
    }
}

fn print(
    arguments: &Arguments,
    (id, path): (ResourceId, &Path),
    subject: &Subject,
    contents: &Contents,
    out: &mut impl Write,
) -> io::Result<()> {
    let Contents { bytes, texels, undefined, .. } = contents;
    if arguments.json {
        let file = path.to_string_lossy();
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
    writeln!(out, "wrote {what} of resource {id}, {}, to {}", describe(subject), Escaped(path.display()))
}
