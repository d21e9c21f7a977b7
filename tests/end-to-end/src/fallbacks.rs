//! What a replay does in place of what only the captured driver had.

use vkscope_capture_format::Record;

use crate::harness::*;
use crate::scenes::assert_ends_as;

#[test]
fn push_descriptors_become_sets_on_a_device_that_has_none() {
    let scene = Scene::captured("descriptors");
    let sandbox = scene.sandbox().on_discrete_gpu().with("DISCRETE_LAYER_HIDE_EXTENSIONS", "VK_KHR_push_descriptor");
    assert_ends_as(&sandbox, "descriptors", &scene.files);
    assert_eq!(sandbox.vkscope("replay FILE --validate --json").succeed().json()["validation"], json!([]));
}

/// Another driver would have given other bytes, so the capture is changed to say that it did.
#[test]
fn shader_group_handles_are_relocated() {
    if cannot_run("ray-tracing") {
        return;
    }
    let scene = Scene::captured("ray-tracing");
    let sandbox = scene.sandbox();
    let log = sandbox.without_driver("calls FILE --json").succeed().stdout;
    let call: Value =
        serde_json::from_str(log.lines().find(|line| line.contains("ShaderGroupHandlesKHR")).unwrap()).unwrap();
    let hex = call["arguments"]["pData"].as_str().unwrap();
    let handles = Vec::from_iter((0..hex.len()).step_by(2).map(|at| u8::from_str_radix(&hex[at..at + 2], 16).unwrap()));
    let foreign = Vec::from_iter(handles.iter().map(|byte| byte ^ 0xa5));
    rewrite(&sandbox.path(CAPTURE), |_, arguments| {
        position_of(&handles, arguments)
            .into_iter()
            .for_each(|at| arguments[at..][..foreign.len()].copy_from_slice(&foreign));
    });
    flip_handles_in_table(&sandbox);
    assert_ends_as(&sandbox, "ray-tracing", &scene.files);
}

/// The table has five records of 64 bytes, each starting with a handle.
fn flip_handles_in_table(sandbox: &Sandbox) {
    let draws = sandbox.draws("");
    let launch = draws.iter().find(|draw| draw.runs_shaders()).unwrap();
    let (table, start) = (&launch.list("arguments")[0]["resource"], number(&launch.list("arguments")[0]["offset"]));
    let log = sandbox.without_driver("calls FILE --json").succeed().stdout;
    let calls = log.lines().map(|line| serde_json::from_str::<Value>(line).unwrap());
    let bind =
        calls.filter(|call| call["command"] == "vkBindBufferMemory").find(|call| call["arguments"]["buffer"] == *table);
    let table_memory = number(&bind.unwrap()["arguments"]["memory"]) as u64;

    let mut bytes = vec![0; 6 * 64];
    copy_records(&sandbox.path(CAPTURE), |_, record, writer| match record {
        Record::MemoryWrite { memory, offset, data } if memory == table_memory => {
            bytes[offset as usize..][..data.len()].copy_from_slice(data);
            let mut whole = bytes.clone();
            whole[start..]
                .chunks_exact_mut(64)
                .take(5)
                .flat_map(|entry| &mut entry[..32])
                .for_each(|byte| *byte ^= 0xa5);
            writer.append(&Record::MemoryWrite { memory, offset: 0, data: &whole }, &[]).unwrap();
        }
        _ => writer.append(&record, &[]).unwrap(),
    });
}
