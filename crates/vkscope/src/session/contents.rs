//! What buffers and images hold.

use std::io;
use std::path::Path;
use std::rc::Rc;
use std::sync::Arc;

use vkscope_extraction::Copier;
use vkscope_registry::vk::DescriptorType;

use super::Session;
use crate::{
    Before, Binding, BufferRange, Contents, Draw, Draws, DumpOptions, Dumped, ExtractError, ImageRange, Moment, Place,
    ReplayReport, Request, Target, Unreadable, Value,
};

/// A uniform buffer or an inline uniform block, as a draw found it.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct UniformBlock {
    /// As the shader calls it.
    pub name: Option<Arc<str>>,
    pub place: Place,
    /// A struct of its members.
    pub values: Value,
}

impl Session {
    pub fn read(&mut self, request: &Request) -> Result<Contents, ExtractError> {
        self.read_each(std::slice::from_ref(request))?.pop().ok_or(ExtractError::Interrupted)
    }

    /// The first aspect, mip and layer of a bound image, in the image's own format. [`read`](Self::read) gives others.
    pub fn read_image(&mut self, image: &ImageRange, at: impl Into<Moment>) -> Result<Contents, ExtractError> {
        self.read(&image.request(at))
    }

    /// The bound bytes of a buffer.
    pub fn read_buffer(&mut self, buffer: &BufferRange, at: impl Into<Moment>) -> Result<Contents, ExtractError> {
        self.read(&buffer.request(at))
    }

    /// Answers any number of requests in one pass, as [`read`](crate::read) does.
    pub fn read_all(
        &mut self,
        requests: &[Request],
        receiver: impl FnMut(usize, Result<Contents, Unreadable>) -> io::Result<()>,
        progress: impl FnMut(u64, u64) -> bool,
    ) -> Result<ReplayReport, ExtractError> {
        self.read_all_with(requests, Rc::new(|_, bytes| bytes.to_vec()), receiver, progress)
    }

    pub(crate) fn read_all_with(
        &mut self,
        requests: &[Request],
        copier: Copier,
        mut receiver: impl FnMut(usize, Result<Contents, Unreadable>) -> io::Result<()>,
        mut progress: impl FnMut(u64, u64) -> bool,
    ) -> Result<ReplayReport, ExtractError> {
        let (Self { replay, options, definedness, .. }, requests) = (&mut *self, (requests, copier));
        let report =
            vkscope_extraction::read(replay, definedness, requests, &options.inner(), &mut receiver, &mut progress);
        self.answer(report.map(|report| ((), report)))?;
        Ok(self.report.clone())
    }

    /// The answers in the order of the requests. One that is unreadable fails them all.
    fn read_each(&mut self, requests: &[Request]) -> Result<Vec<Contents>, ExtractError> {
        let mut answers = vec![None; requests.len()];
        let keep = |position: usize, answer| {
            answers[position] = Some(answer);
            Ok(())
        };
        if !requests.is_empty() {
            self.read_all(requests, keep, |_, _| true)?;
        }
        let contents = |(request, answer): (&Request, Option<Result<_, _>>)| {
            let unreadable = |cause| ExtractError::Unreadable { resource: request.resource, cause };
            answer.ok_or(ExtractError::Interrupted)?.map_err(unreadable)
        };
        requests.iter().zip(answers).map(contents).collect()
    }

    /// Decodes the uniform blocks that a draw's shaders use. [`Draw::push_constant_values`] has the push constants.
    pub fn uniforms(&mut self, draw: &Draw) -> Result<Vec<UniformBlock>, ExtractError> {
        let blocks = Vec::from_iter(draw.bindings().inputs.into_iter().filter(is_used_uniform_block));
        let requests = blocks.iter().filter_map(|block| Some(block.target.buffer()?.request(Before(draw.id()))));
        let mut contents = self.read_each(&Vec::from_iter(requests))?.into_iter();
        let decode = |block: Binding| {
            let values = match &block.target {
                Target::Buffer(_) => draw.decode(&block, &contents.next()?.bytes),
                Target::InlineBlock(bytes) => draw.decode(&block, bytes),
                _ => None,
            };
            Some(UniformBlock { name: block.name, place: block.place, values: values? })
        };
        Ok(blocks.into_iter().filter_map(decode).collect())
    }

    /// As [`Draws::dump`], but with the session's device and experiments, and not those of `options.replay`.
    pub fn dump(
        &mut self,
        draws: &Draws,
        folder: &Path,
        options: &DumpOptions,
        mut progress: impl FnMut(u64, u64) -> bool,
    ) -> Result<Dumped, ExtractError> {
        let options = vkscope_export::DumpOptions { replay: self.options.inner(), ..options.inner() };
        let dumped = vkscope_export::dump(&mut self.replay, &draws.choice, &options, folder, &mut progress);
        let (draws, files, missing, estimate) =
            self.answer(dumped.map(|it| ((it.draws, it.files as u64, it.missing, it.estimate), it.report)))?;
        Ok(Dumped { replay: self.report.clone(), draws, files, missing, estimate })
    }
}

fn is_used_uniform_block(binding: &Binding) -> bool {
    use DescriptorType as Type;
    let Place::Descriptor { descriptor_type, .. } = binding.place else { return false };
    let uniform = [Type::UNIFORM_BUFFER, Type::UNIFORM_BUFFER_DYNAMIC, Type::INLINE_UNIFORM_BLOCK];
    binding.used && uniform.contains(&DescriptorType(descriptor_type.value))
}
