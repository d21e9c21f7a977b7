//! Contents, part by part as one replay gives them.
//!
//! A loop over draws asks for one target again and again, and each draw changes little of it. So both sides keep the last
//! contents of a source that is still to come again, and only the bytes that changed are sent.

use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;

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

#[derive(Default)]
struct Changes {
    /// By the positions of the requests.
    requested: Vec<Source>,
    sources: HashMap<Source, Repeats>,
    kept_bytes: usize,
    /// Those that were read and are not sent yet.
    parts: HashMap<usize, Part>,
}

impl Changes {
    fn new(wanted: &[Wanted]) -> Self {
        let mut changes = Self { requested: wanted.iter().map(|it| it.of.clone()).collect(), ..Self::default() };
        wanted.iter().for_each(|it| changes.sources.entry(it.of.clone()).or_default().to_come += 1);
        changes
    }

    /// Returns the bytes to send.
    fn take_in(&mut self, position: usize, bytes: &[u8]) -> Vec<u8> {
        let repeats = self.sources.entry(self.requested[position].clone()).or_default();
        repeats.to_come = repeats.to_come.saturating_sub(1);
        let last = repeats.last.take().inspect(|(_, before)| self.kept_bytes -= before.len());
        let (changes, before) = last.filter(|(_, before)| before.len() == bytes.len()).unzip();
        let changed = |before: &Vec<u8>| vkscope_image::changed_bytes(before, bytes).unwrap_or(0..0);
        let sent = before.as_ref().map_or(0..bytes.len(), changed);
        let is_kept = repeats.to_come > 0 && self.kept_bytes + bytes.len() <= MAX_KEPT_BYTES;
        if is_kept {
            let mut kept = before.unwrap_or_else(|| vec![0; bytes.len()]);
            kept[sent.clone()].copy_from_slice(&bytes[sent.clone()]);
            self.kept_bytes += kept.len();
            repeats.last = Some((position, kept));
        }
        self.parts.insert(position, Part { changes, start: sent.start, is_kept, ..Part::default() });
        bytes[sent].to_vec()
    }
}

pub fn read(session: &mut Session, wanted: &[Wanted], responder: &Responder) -> Result<(), Failure> {
    let requests = wanted.iter().map(request).collect::<Result<Vec<_>, _>>()?;
    let changes = Rc::new(RefCell::new(Changes::new(wanted)));
    let shared = Rc::clone(&changes);
    let copier = Rc::new(move |position, bytes: &[u8]| shared.borrow_mut().take_in(position, bytes));
    let send = |position: usize, answer: Result<Contents, Unreadable>| {
        let part = Part { position, ..changes.borrow_mut().parts.remove(&position).unwrap_or_default() };
        match answer {
            Ok(Contents { bytes, texels, undefined, .. }) => {
                responder.send_part(&Part { texels, undefined, ..part }, &bytes)
            }
            Err(cause) => responder.send_part(&Part { unreadable: Some(cause.to_string()), ..part }, &[]),
        }
    };
    session.read_all_with(&requests, copier, send, |_, _| responder.is_wanted())?;
    Ok(())
}

pub fn request(Wanted { draw, is_after, of }: &Wanted) -> Result<Request, Failure> {
    let at: Moment = if *is_after { After(draw.id()).into() } else { Before(draw.id()).into() };
    let mut request = Request::new(ResourceId(of.resource), at);
    (request.part, request.range, request.mip, request.layer) = (draw.part, of.range.clone(), of.mip, of.layer);
    request.aspect = of.aspect.as_deref().map(str::parse::<Aspect>).transpose().map_err(Failure::new)?;
    Ok(request)
}
