//! Contents, part by part as one replay gives them.
//!
//! A loop over draws asks for one target again and again, and each draw changes little of it. So both sides keep the last
//! contents of a source that is still to come again, and only the bytes that changed are sent.

use std::collections::HashMap;

use serde::Serialize;
use vkscope_system::worker::Responder;

use super::{Failure, Source, Wanted};
use crate::{
    After, Aspect, Before, Contents, Moment, Request, ResourceId, Session, TexelLayout, Undefined, Unreadable,
};

/// Beyond this, contents are sent whole.
const MAX_KEPT_BYTES: usize = 256 << 20;

#[derive(Default, Serialize)]
struct Part {
    /// Among the requests.
    position: usize,
    unreadable: Option<String>,
    texels: Option<TexelLayout>,
    undefined: Option<Undefined>,
    /// The position of the earlier answer that the bytes change, from `start` on. Without it, they are whole.
    changes: Option<usize>,
    start: usize,
    /// Whether a later part will change this one.
    is_kept: bool,
}

#[derive(Default)]
struct Repeats {
    to_come: usize,
    /// With the position of its request.
    last: Option<(usize, Vec<u8>)>,
}

pub fn read(session: &mut Session, wanted: &[Wanted], responder: &Responder) -> Result<(), Failure> {
    let requests = wanted.iter().map(request).collect::<Result<Vec<_>, _>>()?;
    let (mut sources, mut kept_bytes) = (HashMap::<&Source, Repeats>::new(), 0);
    wanted.iter().for_each(|it| sources.entry(&it.of).or_default().to_come += 1);
    let send = |position: usize, answer: Result<Contents, Unreadable>| {
        let (repeats, mut part) = (sources.entry(&wanted[position].of).or_default(), Part::default());
        (part.position, repeats.to_come) = (position, repeats.to_come.saturating_sub(1));
        let Contents { bytes, texels, undefined, .. } = match answer {
            Ok(contents) => contents,
            Err(cause) => return responder.send_part(&Part { unreadable: Some(cause.to_string()), ..part }, &[]),
        };
        let mut sent = 0..bytes.len();
        if let Some((earlier, before)) = repeats.last.take() {
            kept_bytes -= before.len();
            if before.len() == bytes.len() {
                (part.changes, sent) = (Some(earlier), vkscope_image::changed_bytes(&before, &bytes).unwrap_or(0..0));
            }
        }
        let is_kept = repeats.to_come > 0 && kept_bytes + bytes.len() <= MAX_KEPT_BYTES;
        responder.send_part(&Part { texels, undefined, start: sent.start, is_kept, ..part }, &bytes[sent])?;
        if is_kept {
            kept_bytes += bytes.len();
            repeats.last = Some((position, bytes));
        }
        Ok(())
    };
    session.read_all(&requests, send, |_, _| responder.is_wanted())?;
    Ok(())
}

pub fn request(Wanted { draw, is_after, of }: &Wanted) -> Result<Request, Failure> {
    let at: Moment = if *is_after { After(draw.id()).into() } else { Before(draw.id()).into() };
    let mut request = Request::new(ResourceId(of.resource), at);
    (request.part, request.range, request.mip, request.layer) = (draw.part, of.range.clone(), of.mip, of.layer);
    request.aspect = of.aspect.as_deref().map(str::parse::<Aspect>).transpose().map_err(Failure::new)?;
    Ok(request)
}
