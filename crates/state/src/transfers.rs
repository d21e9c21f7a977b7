//! The bindings of clears, copies, blits and resolves.

use vkscope_registry::Args;
use vkscope_registry::vk::{self, ImageAspectFlags};

use crate::draws::Gatherer;
use crate::{ActivePass, Role, Slot, Target};

impl Gatherer<'_> {
    /// Returns `None` if the command is not one whose resources are known.
    pub fn transfer(&mut self, args: Args, pass: Option<&ActivePass>) -> Option<()> {
        // The first and second versions of a command have the same field names, in different structs.
        macro_rules! between_buffers {
            ($info:expr) => {
                for region in $info.regions.get() {
                    self.copy(
                        self.buffer($info.src_buffer, region.src_offset, region.size),
                        self.buffer($info.dst_buffer, region.dst_offset, region.size),
                    );
                }
            };
        }
        macro_rules! between_images {
            ($info:expr) => {
                for region in $info.regions.get() {
                    self.copy(
                        self.layers($info.src_image, &region.src_subresource),
                        self.layers($info.dst_image, &region.dst_subresource),
                    );
                }
            };
        }
        macro_rules! between_both {
            ($info:expr, $buffer:ident, $image:ident, $uploads:literal) => {
                for region in $info.regions.get() {
                    let pitches = [region.buffer_row_length, region.buffer_image_height];
                    let size =
                        self.state.copy_size($info.$image, &region.image_subresource, pitches, region.image_extent);
                    let buffer = self.buffer($info.$buffer, region.buffer_offset, size.unwrap_or(vk::WHOLE_SIZE));
                    let image = self.layers($info.$image, &region.image_subresource);
                    if $uploads { self.copy(buffer, image) } else { self.copy(image, buffer) }
                }
            };
        }
        match args {
            Args::CmdCopyBuffer(a) => between_buffers!(a),
            Args::CmdCopyBuffer2(a) => between_buffers!(a.copy_buffer_info.get()?),
            Args::CmdCopyImage(a) => between_images!(a),
            Args::CmdCopyImage2(a) => between_images!(a.copy_image_info.get()?),
            Args::CmdBlitImage(a) => between_images!(a),
            Args::CmdBlitImage2(a) => between_images!(a.blit_image_info.get()?),
            Args::CmdResolveImage(a) => between_images!(a),
            Args::CmdResolveImage2(a) => between_images!(a.resolve_image_info.get()?),
            Args::CmdCopyBufferToImage(a) => between_both!(a, src_buffer, dst_image, true),
            Args::CmdCopyBufferToImage2(a) => {
                between_both!(a.copy_buffer_to_image_info.get()?, src_buffer, dst_image, true)
            }
            Args::CmdCopyImageToBuffer(a) => between_both!(a, dst_buffer, src_image, false),
            Args::CmdCopyImageToBuffer2(a) => {
                between_both!(a.copy_image_to_buffer_info.get()?, dst_buffer, src_image, false)
            }
            Args::CmdFillBuffer(a) => self.destination(self.buffer(a.dst_buffer, a.dst_offset, a.size)),
            Args::CmdUpdateBuffer(a) => self.destination(self.buffer(a.dst_buffer, a.dst_offset, a.data_size)),
            Args::CmdClearColorImage(a) => self.clear(a.image, &a.ranges),
            Args::CmdClearDepthStencilImage(a) => self.clear(a.image, &a.ranges),
            Args::CmdClearAttachments(a) => {
                let is_cleared = |role, slot| {
                    a.attachments.iter().any(|clear| match role {
                        Role::Depth => clear.aspect_mask.intersects(ImageAspectFlags::DEPTH),
                        Role::Stencil => clear.aspect_mask.intersects(ImageAspectFlags::STENCIL),
                        _ => clear.aspect_mask.intersects(ImageAspectFlags::COLOR) && clear.color_attachment == slot,
                    })
                };
                pass?
                    .attachments
                    .iter()
                    .filter(|of| is_cleared(of.role, of.slot))
                    .for_each(|of| self.attachment_output(of));
            }
            Args::CmdCopyQueryPoolResults(a) => {
                let last = self.state.query_pool(a.query_pool)?.result_size(a.flags);
                let size = a
                    .query_count
                    .checked_sub(1)
                    .map_or(0, |gaps| a.stride.saturating_mul(gaps.into()).saturating_add(last));
                self.destination(self.buffer(a.dst_buffer, a.dst_offset, size));
            }
            _ => return None,
        }
        Some(())
    }

    fn layers(&self, image: vk::ImageId, layers: &vk::ImageSubresourceLayers) -> Target {
        let range = vk::ImageSubresourceRange {
            aspect_mask: layers.aspect_mask,
            base_mip_level: layers.mip_level,
            level_count: 1,
            base_array_layer: layers.base_array_layer,
            layer_count: layers.layer_count,
        };
        self.state.image_range(image, &range).map_or(Target::Null, Target::Image)
    }

    fn clear(&mut self, image: vk::ImageId, ranges: &[vk::ImageSubresourceRange]) {
        for range in ranges {
            self.destination(self.state.image_range(image, range).map_or(Target::Null, Target::Image));
        }
    }

    fn copy(&mut self, source: Target, destination: Target) {
        if !self.bindings.arguments.last().is_some_and(|last| is_same_image(&last.target, &source)) {
            self.argument(Role::Source, source);
        }
        self.destination(destination);
    }

    fn destination(&mut self, target: Target) {
        if !self.bindings.outputs.last().is_some_and(|last| is_same_image(&last.target, &target)) {
            self.output(Role::Destination, Slot::Argument {}, target);
        }
    }
}

/// Regions of one subresource are one binding.
fn is_same_image(one: &Target, other: &Target) -> bool {
    matches!((one, other), (Target::Image(one), Target::Image(other)) if one.image == other.image && one.subresources == other.subresources)
}
