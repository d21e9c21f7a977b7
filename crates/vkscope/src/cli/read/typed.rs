//! A buffer's bytes as values of some type.

use std::io::Write;

use indicatif::HumanBytes;
use serde::Serialize;
use serde_json::json;
use vkscope::{BlockType, ResourceId};

use super::subject::{Source, Subject};
use super::{Arguments, extension};
use crate::failure::{BAD_INPUT, Failure};
use crate::output::Output;
use crate::terminal::{Escaped, json};

const AS_DECLARED: &str = "shader";

/// The type to view the buffer as, if any. With the shader's own type, the subject becomes the range that is bound.
pub fn view(arguments: &Arguments, subject: &mut Subject) -> Result<Option<BlockType>, Failure> {
    let kind = arguments.output.as_deref().map(|path| extension(path).unwrap_or_default());
    let declared = subject.declared.clone().filter(|_| arguments.bytes.is_none());
    let (block, bound) = match arguments.view.as_deref() {
        None => match declared.filter(|_| kind.as_deref() == Some("npy")) {
            Some(declared) => declared,
            None => return Ok(None),
        },
        Some(_) if kind.is_some_and(|kind| kind != "npy" && kind != "json") => {
            return Err(Failure::new(BAD_INPUT, "--as writes a .json or a .npy file")
                .suggest("leave -o out, to print the values"));
        }
        Some(text) if text.trim().eq_ignore_ascii_case(AS_DECLARED) => declared.ok_or_else(|| {
            let problem = match arguments.bytes {
                Some(_) => "the shader's type is for all that is bound, so it does not go with --bytes".into(),
                None => format!("no shader of that draw declares a block for \"{}\"", arguments.resource),
            };
            Failure::new(BAD_INPUT, problem).suggest("--as vec4")
        })?,
        Some(text) => {
            let wrong = |cause| {
                Failure::new(BAD_INPUT, format_args!("--as, {cause}")).suggest("--as 'vec3 position; float weights[4]'")
            };
            (BlockType::parse(text, arguments.layout).map_err(wrong)?, None)
        }
    };
    if let (Source::Resource(_, range), Some(_)) = (&mut subject.source, &bound) {
        *range = bound;
    }
    Ok(Some(block))
}

#[derive(Serialize)]
struct Printed<V> {
    resource: Option<ResourceId>,
    bytes: usize,
    values: V,
}

/// Prints the values or writes the file. Without a type, that is the bytes themselves.
pub fn put(
    arguments: &Arguments,
    view: Option<&BlockType>,
    (resource, bytes): (Option<ResourceId>, &[u8]),
    output: Option<&Output>,
    out: &mut impl Write,
) -> Result<(), Failure> {
    let too_short =
        || Failure::new(BAD_INPUT, format_args!("its {} bytes do not hold one value of that type", bytes.len()));
    let values = view.map(|view| view.values(bytes).ok_or_else(too_short)).transpose()?;
    let Some((output, path)) = output.zip(arguments.output.as_deref()) else {
        return Ok(match view.filter(|_| !arguments.json) {
            Some(view) => view.write_json(bytes, out),
            None => json::document(out, &Printed { resource, bytes: bytes.len(), values }),
        }?);
    };
    output.replace(|file| match view {
        Some(view) if extension(path).as_deref() == Some("npy") => view.write_npy(bytes, file),
        Some(view) => view.write_json(bytes, file),
        None => file.write_all(bytes),
    })?;
    Ok(match arguments.json {
        true => {
            json::document(out, &json!({ "file": path.to_string_lossy(), "resource": resource, "bytes": bytes.len() }))
        }
        false => writeln!(
            out,
            "wrote {} of {} to {}",
            HumanBytes(bytes.len() as u64),
            Escaped(&arguments.resource),
            Escaped(path.display())
        ),
    }?)
}
