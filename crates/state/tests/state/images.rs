//! The layouts of images, and which of those that alias are stale.

use vkscope_registry::vk;

use crate::objects::{image, submit};
use crate::script::Line;
use crate::{check, visit};

/// Each subresource of images 40 and 42 at the end.
fn subresources(lines: &[Line]) -> Vec<String> {
    let (state, mut found) = (visit(lines, &mut ()), Vec::new());
    for (id, image) in [40, 42].map(vk::ImageId).into_iter().filter_map(|id| Some((id, state.image(id)?))) {
        for (mip, layer) in (0..image.mips).flat_map(|mip| (0..image.layers).map(move |layer| (mip, layer))) {
            let layout = format!("{:?}", image.layouts(mip, layer)[0]).replace("VK_IMAGE_LAYOUT_", "");
            let stale = if state.is_stale(id, mip, layer) { ", stale" } else { "" };
            found.push(format!("image {} mip {mip} layer {layer}: {layout}{stale}", id.0));
        }
    }
    found
}

fn to_general(image: u64) -> String {
    format!(
        " vkCmdPipelineBarrier pImageMemoryBarriers={{image={image}
            newLayout=GENERAL aspectMask=COLOR levelCount=WHOLE layerCount=WHOLE}} "
    )
}

#[test]
fn a_barrier_changes_the_layout_of_its_own_subresources() {
    let part = "vkCmdPipelineBarrier2 pImageMemoryBarriers={image=40 oldLayout=GENERAL newLayout=TRANSFER_SRC_OPTIMAL
        aspectMask=COLOR baseMipLevel=1 levelCount=WHOLE layerCount=1}";
    check(
        subresources,
        &(image(40, 1024, [2, 2]) + &submit(&(to_general(40) + part))),
        "image 40 mip 0 layer 0: GENERAL
        image 40 mip 0 layer 1: GENERAL
        image 40 mip 1 layer 0: TRANSFER_SRC_OPTIMAL
        image 40 mip 1 layer 1: GENERAL",
    );
}

#[test]
fn a_barrier_that_is_only_recorded_changes_nothing() {
    check(
        subresources,
        &(image(40, 1024, [1, 1]) + "vkBeginCommandBuffer commandBuffer=10" + &to_general(40) + "vkEndCommandBuffer"),
        "image 40 mip 0 layer 0: UNDEFINED",
    );
}

#[test]
fn a_render_pass_leaves_its_attachment_in_the_final_layout() {
    let objects = "vkCreateRenderPass pRenderPass=44
            pAttachments={format=R8G8B8A8_UNORM samples=1 loadOp=CLEAR finalLayout=SHADER_READ_ONLY_OPTIMAL}
            pSubpasses={pColorAttachments={attachment=0 layout=COLOR_ATTACHMENT_OPTIMAL}}
        vkCreateFramebuffer renderPass=44 pAttachments=41 width=4 height=4 layers=1 pFramebuffer=45";
    let pass = submit("vkCmdBeginRenderPass renderPass=44 framebuffer=45 width=4 height=4 vkCmdEndRenderPass");
    check(
        subresources,
        &(image(40, 1024, [1, 2]) + objects + &pass),
        "image 40 mip 0 layer 0: SHADER_READ_ONLY_OPTIMAL
        image 40 mip 0 layer 1: UNDEFINED",
    );
}

#[test]
fn of_two_images_that_overlap_the_one_that_was_used_last_is_live() {
    let images = image(40, 1024, [1, 1]) + &image(42, 1536, [1, 1]);
    let both = to_general(40) + &to_general(42);
    check(
        subresources,
        &(images.clone() + &submit(&both)),
        "image 40 mip 0 layer 0: GENERAL, stale
        image 42 mip 0 layer 0: GENERAL",
    );
    check(
        subresources,
        &(images + &submit(&(both + &to_general(40)))),
        "image 40 mip 0 layer 0: GENERAL
        image 42 mip 0 layer 0: GENERAL, stale",
    );
}

#[test]
fn a_write_to_a_buffer_spoils_only_the_images_on_those_bytes() {
    let heap = "vkCreateBuffer size=2048 pBuffer=23 vkBindBufferMemory buffer=23 memory=7 memoryOffset=1024";
    let work = submit(&(to_general(40) + &to_general(42) + "vkCmdFillBuffer dstBuffer=23 dstOffset=1024 size=4"));
    check(
        subresources,
        &(image(40, 1024, [1, 1]) + &image(42, 2048, [1, 1]) + heap + &work),
        "image 40 mip 0 layer 0: GENERAL
        image 42 mip 0 layer 0: GENERAL, stale",
    );
}
