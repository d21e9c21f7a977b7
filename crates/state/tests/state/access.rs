//! What a batch may read and write.

use vkscope_capture_format::CallIndex;
use vkscope_registry::Arena;
use vkscope_state::{Cursor, Resource, Taken};

use crate::check;
use crate::objects::{BIND, copying_pipeline, pipeline, submit, two_images};
use crate::script::Line;

fn describe(resource: Resource) -> String {
    match resource {
        Resource::Buffer(range) => format!("buffer {} at {}+{}", range.buffer.0, range.offset, range.size),
        Resource::Image(image) => format!("image {}", image.0),
        Resource::AccelerationStructure(structure) => format!("structure {}", structure.0),
    }
}

fn access(lines: &[Line]) -> Vec<String> {
    let (mut cursor, arena, mut found) = (Cursor::default(), Arena::default(), Vec::new());
    for (index, line) in (1..).map(CallIndex).zip(lines) {
        let Taken::Call(call) = cursor.take(index, &line.record(), &arena).unwrap() else { continue };
        cursor.apply_call(index, &call);
        cursor
            .state
            .bindless_updates(call.args(), |resource, _| found.push(format!("bindless {}", describe(resource))));
        while let Some((_, access)) = cursor.next_access_set(|_, _| {}).unwrap() {
            let mut named =
                Vec::from_iter(access.named.iter().map(|resource| format!("names {}", describe(*resource))));
            named.sort();
            found.extend(named);
            for write in access.writes {
                let narrow = if write.is_narrow { ", narrow" } else { "" };
                found.push(format!("writes {}{narrow}", describe(write.resource)));
            }
            found.extend(access.unnamed_writes.addressed.then(|| "writes by address".into()));
            found.extend(access.unnamed_writes.bindless_storage.then(|| "writes bindless storage".into()));
        }
    }
    found
}

#[test]
fn a_dispatch_names_all_that_is_bound_and_writes_what_its_shader_does() {
    check(
        access,
        &(copying_pipeline() + &submit(&format!("{BIND} vkCmdDispatch"))),
        "names buffer 20 at 0+256
        names buffer 21 at 0+256
        names buffer 22 at 0+256
        writes buffer 21 at 96+16",
    );
}

#[test]
fn writes_come_in_the_order_of_the_last_command_that_makes_each() {
    check(
        access,
        &submit(
            "vkCmdFillBuffer dstBuffer=20 size=8
            vkCmdCopyBuffer srcBuffer=21 dstBuffer=22 pRegions={dstOffset=5 size=2}
            vkCmdFillBuffer dstBuffer=20 size=8",
        ),
        "names buffer 20 at 0+256
        names buffer 21 at 0+256
        names buffer 22 at 0+256
        writes buffer 22 at 5+2, narrow
        writes buffer 20 at 0+8",
    );
}

#[test]
fn a_pass_writes_its_attachments_and_only_names_its_vertices() {
    let pass = submit(
        "vkCmdBeginRendering pColorAttachments={imageView=41 resolveMode=AVERAGE resolveImageView=43}
        vkCmdBindVertexBuffers pBuffers=20 pOffsets=16 vkCmdDraw vkCmdEndRendering",
    );
    check(
        access,
        &(two_images() + &pass),
        "names buffer 20 at 0+256
        names image 40
        names image 42
        writes image 40, narrow
        writes image 42, narrow",
    );
}

#[test]
fn a_large_array_is_reported_when_it_is_updated_and_not_with_each_batch() {
    let sets = "vkCreateDescriptorSetLayout pSetLayout=50
            pBindings={descriptorType=STORAGE_BUFFER descriptorCount=100 stageFlags=COMPUTE}
        vkCreatePipelineLayout pSetLayouts=50 pPipelineLayout=52
        vkCreateDescriptorPool pDescriptorPool=54
        vkAllocateDescriptorSets descriptorPool=54 pSetLayouts=50 pDescriptorSets=55
        vkUpdateDescriptorSets
            pDescriptorWrites={dstSet=55 dstArrayElement=7
                descriptorType=STORAGE_BUFFER pBufferInfo={buffer=21 range=4}}";
    let shader = pipeline("layout(binding = 0) buffer B { uint word; } all[100]; void main() { all[7].word = 1; }");
    let work = submit(
        "vkCmdBindPipeline pipelineBindPoint=COMPUTE pipeline=60
        vkCmdBindDescriptorSets pipelineBindPoint=COMPUTE layout=52 pDescriptorSets=55 vkCmdDispatch",
    );
    check(
        access,
        &format!("{sets}{shader}{work}"),
        "bindless buffer 21 at 0+4
        writes bindless storage",
    );
}

#[test]
fn a_store_through_a_pointer_may_reach_any_address() {
    let shader = pipeline(
        "#extension GL_EXT_buffer_reference : require
        layout(buffer_reference) buffer Word { uint word; };
        layout(push_constant) uniform Pushed { Word pointer; };
        void main() { pointer.word = 1; }",
    );
    let work = submit("vkCmdBindPipeline pipelineBindPoint=COMPUTE pipeline=60 vkCmdDispatch");
    check(access, &format!("vkCreatePipelineLayout pPipelineLayout=52{shader}{work}"), "writes by address");
}
