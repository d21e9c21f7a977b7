//! Arguments of other platforms and of later versions.

use serde_json::json;

use crate::file::*;

#[test]
fn a_device_is_named_before_it_is_made() {
    let records = File::with_device().import().unwrap();
    let device = records.iter().position(|record| record["is"] == "device").unwrap();
    assert_eq!(records[device], json!({"is": "device", "name": "Card", "vendor": 0x10de}));
    assert_eq!(kinds(&records[device + 1..])[..2], ["block", "vkCreateDevice"]);
    assert_eq!(records[device + 1]["index"], 4);
}

#[test]
fn surfaces_of_every_window_system_are_read() {
    for (id, tag, window, field) in [
        (0x10c4, 1_000_009_000, &[0x40_0000, 0x1234][..], "hwnd"),
        (0x10bf, 1_000_006_000, &[0x40_0000, 0x1234], "surface"),
        (0x10bb, 1_000_004_000, &[0x40_0000, 0x1234], "window"),
        (0x10c3, 1_000_008_000, &[0x1234], "window"),
    ] {
        let call = File::with_device()
            .call(id, bytes().longs(&[INSTANCE]).info(tag).words(&[0]).longs(window).makes(9))
            .last();
        assert_eq!((&call["pCreateInfo"][field], &call["pSurface"]), (&json!(0x1234), &json!(9)));
    }
}

#[test]
fn allocators_and_win32_security_attributes_are_passed_over() {
    let descriptor = bytes().single().words(&[1]).array(3).raw(b"sid").null().null().single().longs(&[2]);
    let attributes = bytes().single().words(&[12]).raw(&descriptor.0).words(&[1]);
    let wide_name = bytes().words(&[0xd2]).longs(&[0x5000, 2]).raw(b"h\0i\0");
    let export = bytes().info(1_000_073_001).raw(&attributes.0).words(&[7]).raw(&wide_name.0);
    let info = bytes().longs(&[DEVICE]).single().words(&[5]).raw(&export.0).longs(&[4096]).words(&[1]);
    let records =
        File::with_device().call(0x1015, info.single().longs(&[9; 6]).single().longs(&[10]).words(&[0])).records();
    assert_eq!(records[0]["pAllocateInfo"]["pNext"][0]["dwAccess"], 7);
    assert_eq!(records[0]["pAllocateInfo"]["allocationSize"], 4096);
    assert_eq!((&records[0]["pAllocator"], &records[0]["pMemory"]), (&json!(0x0040_1000), &json!(10)));
}

#[test]
fn layer_settings_are_read_in_both_of_their_encodings() {
    const UINT64: u32 = 4;
    const STRING: u32 = 7;
    for (ty, values) in [
        (UINT64, bytes().array(2).longs(&[5, 6])),
        (STRING, bytes().array(2).text("a").text("bc")),
        (UINT64, bytes().array(2).raw(&[5, 0])),
    ] {
        let setting = bytes().text("layer").text("key").words(&[ty, 2]).raw(&values.0);
        let info = bytes().single().words(&[1]).info(1_000_496_000).words(&[1]).array(1).raw(&setting.0);
        let info = info.words(&[0]).null().words(&[0]).null().words(&[1]).array(1).text("VK_KHR_surface");
        let call = File::with_device().call(0x1000, info.makes(20)).last();
        assert_eq!(call["pCreateInfo"]["ppEnabledExtensionNames"], json!(["VK_KHR_surface"]));
    }
}

#[test]
fn a_host_image_copy_has_its_texels_or_a_note() {
    let copy = |texels: Bytes| {
        let region = bytes().words(&[1_000_270_002]).null().raw(&texels.0).words(&[0, 0, 1, 0, 0, 1, 0, 0, 0, 2, 1, 1]);
        let info = bytes().longs(&[DEVICE]).info(1_000_270_005).words(&[0]).longs(&[10]).words(&[1, 1]).array(1);
        File::with_device().image(10, [9, 2, 1, 1, 1, 0]).call(0x12d0, info.raw(&region.0).words(&[0])).records()
    };
    assert_eq!(
        copy(bytes().array(2).raw(&[0xab, 0xcd]))[1]["pCopyMemoryToImageInfo"]["pRegions"][0]["pHostPointer"],
        "abcd"
    );
    assert_eq!(
        copy(bytes().longs(&[0x7fff_1234_5670]))[1]["text"],
        "GFXReconstruct did not record the texels of a host image copy"
    );
}

#[test]
fn template_data_becomes_writes_in_the_order_of_the_entries() {
    const UNIFORM_BUFFER: u32 = 6;
    const SAMPLED_IMAGE: u32 = 2;
    const INLINE: u32 = 1_000_138_000;
    let mut file = File::with_device();
    let mut info = bytes().longs(&[DEVICE]).info(1_000_085_000).words(&[0, 4]).array(4);
    for (binding, count, ty) in [(0, 1, UNIFORM_BUFFER), (1, 4, INLINE), (2, 1, SAMPLED_IMAGE), (3, 2, UNIFORM_BUFFER)]
    {
        info = info.words(&[binding, 0, count, ty]).longs(&[1 << 40, 1 << 40]);
    }
    file.buffer(10, 64).call(0x109e, info.words(&[0]).longs(&[0]).words(&[0]).longs(&[0]).words(&[0]).makes(11));
    let garbage_sampler = bytes().longs(&[10, 0]).words(&[5]);
    let data = bytes().longs(&[DEVICE, 0, 11]).single().longs(&[1, 3, 0]).raw(&garbage_sampler.0);
    let data = data.longs(&[10, 0, 4, 10, 16, 4, 10, 32, 4]);

    let writes =
        &file.clone().call(0x10a0, data.clone().longs(&[4]).words(&[INLINE]).raw(&[1, 2, 3, 4])).last()["pData"];
    assert_eq!(writes[0]["pBufferInfo"], json!([{"buffer": 10, "offset": 0, "range": 4}]));
    assert_eq!(writes[1]["pNext"][0]["pData"], "01020304");
    assert_eq!(writes[2]["pImageInfo"][0]["sampler"], 0);
    assert_eq!((&writes[3]["dstBinding"], &writes[3]["pBufferInfo"][1]["offset"]), (&json!(3), &json!(32)));

    let records = file.call(0x10a0, data).records();
    assert_eq!(records[2]["text"], "GFXReconstruct did not record some descriptors of an update with a template");
    assert_eq!(records[3]["pData"][2]["dstBinding"], 3);
}

#[test]
fn an_object_that_a_snapshot_makes_twice_has_two_ids() {
    let destroy = bytes().longs(&[DEVICE, 10]).null();
    let mut file = File::with_device();
    file.marker(2, 1, 5).buffer(10, 4).call(0x1033, destroy.clone()).buffer(10, 4).call(0x1033, destroy);
    let records = file.buffer(u64::MAX - 1, 4).records();
    assert_eq!([&records[0]["pBuffer"], &records[1]["buffer"]], [10; 2]);
    assert_eq!([&records[2]["pBuffer"], &records[3]["buffer"]], [1_000_000_000_000u64; 2]);
    assert_eq!(records[4]["pBuffer"], 1_000_000_000_001u64);
}
