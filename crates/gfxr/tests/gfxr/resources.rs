//! Memory, the contents of a snapshot, and asset files.

use std::fs;

use serde_json::json;

use crate::file::*;

const R8: u32 = 9;
const D16: u32 = 124;
const GENERAL: u32 = 1;

fn contents(buffer: u64, data: &[u8]) -> Bytes {
    bytes().longs(&[DEVICE, buffer, data.len() as u64]).raw(data)
}

#[test]
fn a_fill_counts_from_the_mapped_pointer() {
    let mut file = File::with_device();
    file.memory(10, 4096, 1)
        .call(0x1017, bytes().longs(&[DEVICE, 10, 256, 512]).words(&[0]).single().longs(&[0x9000]).words(&[0]));
    let write = file.meta(2, bytes().longs(&[10, 16, 2]).raw(&[7, 8])).last();
    assert_eq!(write, json!({"is": "write", "at": [10, 272], "data": [7, 8]}));
    assert!(
        file.meta(2, bytes().longs(&[10, 3839, 2]).raw(&[7, 8]))
            .refusal()
            .ends_with("past the 4096 bytes of memory 10")
    );
}

#[test]
fn large_contents_are_written_in_pieces() {
    let data = Vec::from_iter((0..(4 << 20) + 3).map(|position: u32| (position % 251) as u8));
    let body = bytes().words(&[1 << 16 | 7]).longs(&[1, DEVICE, 10, data.len() as u64]).raw(&lz4_flex::compress(&data));
    let last = File::with_device().marker(2, 1, 2).buffer(10, 5 << 20).block(1 << 31 | 3, body).last();
    assert_eq!(last, json!({"is": "buffer", "at": [10, 4 << 20], "data": data[4 << 20..]}));
}

#[test]
fn a_snapshot_gives_the_addresses_of_buffers_before_their_contents() {
    let mut file = File::with_device();
    file.marker(2, 1, 40).meta(14, bytes().longs(&[DEVICE, 10, 0xabc000])).buffer(10, 2).meta(7, contents(10, &[1, 2]));
    let records = file
        .call(0x1186, bytes().longs(&[DEVICE]).info(1_000_244_001).longs(&[10, 0xdef000]))
        .marker(2, 2, 40)
        .records();
    let expected =
        ["vkCreateBuffer", "vkGetBufferOpaqueCaptureAddress", "vkGetBufferDeviceAddress", "buffer", "snapshot end"];
    assert_eq!(kinds(&records), expected);
    assert_eq!([&records[1]["result"], &records[4]["frame"]], [0xabc000, 40]);
}

#[test]
fn a_snapshot_with_no_addresses_for_its_buffers_has_a_note() {
    const SHADER_DEVICE_ADDRESS: u32 = 0x2_0000;
    let info = bytes().longs(&[DEVICE]).info(12).words(&[0]).longs(&[4]).words(&[SHADER_DEVICE_ADDRESS, 0, 0]).null();
    let records = File::with_device().marker(2, 1, 2).call(0x1032, info.makes(10)).marker(2, 2, 2).records();
    assert!(records[1]["text"].as_str().unwrap().starts_with("the snapshot does not tell the addresses"));
}

#[test]
fn mips_and_layers_are_cut_out_of_image_contents() {
    let texels = |format, aspect, sizes: [u64; 2], data: &[u8]| {
        let fields =
            bytes().longs(&[DEVICE, 10, data.len() as u64]).words(&[aspect, GENERAL, 2]).longs(&sizes).raw(data);
        let layers = if format == R8 { 2 } else { 1 };
        let records =
            File::with_device().marker(2, 1, 2).image(10, [format, 3, 1, 2, layers, 0]).meta(8, fields).records();
        json!(Vec::from_iter(records[1..records.len() - 1].iter().map(|record| [&record["at"], &record["data"]])))
    };
    let with_room = texels(R8, 1, [8, 4], &[1, 2, 3, 4, 5, 6, 0, 0, 7, 8, 0, 0]);
    assert_eq!(with_room, json!([[[0, 0], [1, 2, 3]], [[0, 1], [4, 5, 6]], [[1, 0], [7]], [[1, 1], [8]]]));
    let depth = json!([[[0, 0], [1, 2, 3, 4, 5, 6]], [[1, 0], [7, 8]]]);
    assert_eq!(texels(D16, 2, [6, 2], &[1, 2, 3, 4, 5, 6, 7, 8]), depth);
    assert_eq!(texels(D16, 2, [6, 2], &[1, 2, 3, 4, 5, 6, 0, 0, 7, 8]), depth);
}

#[test]
fn a_linear_image_has_its_pitch_before_it_is_bound() {
    let mut file = File::with_device();
    file.marker(2, 1, 2)
        .image(10, [R8, 1, 2, 1, 1, 1])
        .memory(11, 64, 1)
        .call(0x101d, bytes().longs(&[DEVICE, 10, 11, 32]).words(&[0]));
    file.meta(8, bytes().longs(&[DEVICE, 10, 4]).words(&[1, GENERAL, 1]).longs(&[4]).raw(&[1, 0, 2, 0]));
    let records = file
        .call(0x1038, bytes().longs(&[DEVICE, 10]).single().words(&[1, 0, 0]).single().longs(&[0, 4, 2, 0, 0]))
        .records();
    assert_eq!(records[1]["pLayout"]["rowPitch"], 2);
    assert_eq!(records[4], json!({"is": "write", "at": [11, 32], "data": [1, 0, 2, 0]}));
    assert_eq!(records[5], json!({"is": "image", "at": [0, 0], "layout": GENERAL, "data": []}));
}

#[test]
fn a_pitch_that_is_not_recorded_follows_from_the_size_or_is_said_to_be_unknown() {
    let bound = |height, size| {
        let mut file = File::with_device();
        file.image(10, [R8, 60, height, 1, 1, 1]).memory(11, 4096, 1);
        file.call(0x101f, bytes().longs(&[DEVICE, 10]).single().longs(&[size, 4]).words(&[2]));
        file.call(0x101d, bytes().longs(&[DEVICE, 10, 11, 0]).words(&[0]))
            .meta(2, bytes().longs(&[11, 0, 4]).words(&[1]))
            .records()
    };
    assert_eq!(bound(2, 120)[3]["pLayout"]["rowPitch"], 60);
    assert_eq!(
        bound(20, 1280)[3]["text"],
        "the row pitch of the linear image 10 is not recorded; its size suggests 64"
    );
    assert_eq!(bound(2, 256)[4]["text"], "writes to the linear image 10 are lost: its row pitch is not recorded");
}

#[test]
fn what_a_buffer_found_in_imported_memory_is_written_if_it_can_be_mapped() {
    let imported = |ty| {
        let mut file = File::with_device();
        file.buffer(10, 1).memory(11, 64, ty).call(0x101c, bytes().longs(&[DEVICE, 10, 11, 32]).words(&[0]));
        file.meta(7, contents(10, &[5])).last()
    };
    assert_eq!(imported(1), json!({"is": "write", "at": [11, 32], "data": [5]}));
    assert_eq!(imported(0)["text"], "what buffer 10 held when its memory was imported is left out");
}

#[test]
fn the_structure_builds_and_copies_of_a_snapshot_become_submitted_commands() {
    let boxes =
        bytes().words(&[1_000_150_006]).null().words(&[1, 1_000_150_003]).null().longs(&[0xb0000, 24]).words(&[0]);
    let build =
        bytes().words(&[1_000_150_000]).null().words(&[1, 0, 0]).longs(&[0, 11]).words(&[1]).array(1).raw(&boxes.0);
    let ranges = bytes().words(&[0x1e0]).longs(&[0x7000, 1]).array(1).words(&[5, 0, 0, 0]);
    let mut file = File::with_device();
    file.marker(2, 1, 2).buffer(10, 1).meta(7, contents(10, &[1]));
    for id in [11, 12] {
        let info = bytes().longs(&[DEVICE]).info(1_000_150_017).words(&[0]).longs(&[10, 0, 1]).words(&[1]).longs(&[0]);
        file.call(0x118e, info.makes(id));
    }
    file.block(
        3,
        bytes().words(&[1 << 16 | 28]).longs(&[DEVICE]).array(1).raw(&build.0).null().longs(&[0]).raw(&ranges.0),
    );
    file.block(
        3,
        bytes()
            .words(&[1 << 16 | 29])
            .longs(&[DEVICE])
            .array(1)
            .words(&[1_000_150_010])
            .null()
            .longs(&[11, 12])
            .words(&[1]),
    );

    let records = file.records();
    assert_eq!(records[3]["is"], "buffer");
    let (build, submit, copy) = (&records[7], &records[9], &records[15]);
    assert_eq!(build["pInfos"][0]["dstAccelerationStructure"], 11);
    assert_eq!(build["ppBuildRangeInfos"][0][0]["primitiveCount"], 5);
    assert_eq!(
        (&submit["queue"], &submit["pSubmits"][0]["pCommandBuffers"]),
        (&json!(QUEUE), &json!([build["commandBuffer"]]))
    );
    assert_eq!([&copy["pInfo"]["src"], &copy["pInfo"]["dst"]], [11, 12]);
    assert_ne!(copy["commandBuffer"], build["commandBuffer"]);
}

#[test]
fn an_asset_file_is_looked_up_by_its_base_name_beside_the_capture() {
    let outer = tempfile::tempdir().unwrap();
    let folder = outer.path().join("captures");
    fs::create_dir(&folder).unwrap();
    let mut assets = File::empty();
    let offset = assets.meta(7, contents(10, &[1])).0.len() as u64;
    assets.meta(7, contents(10, &[2])).meta(7, contents(10, &[3]));
    let outside = outer.path().join("a.gfxa");
    fs::write(&outside, &assets.0).unwrap();

    for name in ["../a.gfxa", r"C:\captures\a.gfxa", outside.to_str().unwrap()] {
        let import = |count| {
            let fields = bytes().words(&[count]).longs(&[offset]).words(&[name.len() as u32]).raw(name.as_bytes());
            File::with_device().marker(2, 1, 2).buffer(10, 1).meta(34, fields).buffer(11, 1).import_in(&folder)
        };
        assert!(import(1).unwrap_err().to_string().contains("captures/a.gfxa, which cannot be read"));
        fs::write(folder.join("a.gfxa"), &assets.0).unwrap();
        for (count, last, next_block) in [(1, 2, 11), (0, 3, 12)] {
            let records = import(count).unwrap();
            let last_of = |kind| records.iter().rfind(|record| record["is"] == kind).unwrap();
            let (data, block) = (last_of("buffer"), last_of("block"));
            assert_eq!([&data["data"][0], &block["index"]], [last, next_block]);
        }
        assert!(import(3).unwrap_err().to_string().ends_with("it is cut short, or belongs to another capture"));
        fs::remove_file(folder.join("a.gfxa")).unwrap();
    }
    assert!(assets.refusal().contains("is a GFXReconstruct asset file"));
}
