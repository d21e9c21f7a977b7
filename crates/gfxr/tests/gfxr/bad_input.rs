//! Files that are truncated, damaged, or of another kind.

use crate::file::*;

#[test]
fn a_file_that_is_cut_anywhere_is_used_up_to_its_last_whole_block() {
    let mut file = File::with_device();
    let start = file.buffer(10, 4).0.len();
    let whole = file.buffer(11, 4).0.clone();
    for length in start + 1..whole.len() {
        let records = File(whole[..length].to_vec()).import().unwrap();
        assert_eq!(
            records[1]["text"],
            format!("its file was cut short: {} bytes followed 8 whole blocks", length - start)
        );
        assert_eq!(records.last().unwrap()["pBuffer"], 10);
    }
    assert_eq!(File([whole.clone(), vec![0; 100]].concat()).last()["pBuffer"], 11);
    assert!(File(whole[..20].to_vec()).refusal().ends_with("it ends within its header"));
}

#[test]
fn a_snapshot_that_is_cut_short_has_its_contents_and_an_end() {
    let records = File::with_device()
        .marker(2, 1, 7)
        .buffer(10, 4)
        .meta(7, bytes().longs(&[DEVICE, 10, 4]).words(&[1]))
        .records();
    assert_eq!(kinds(&records), ["vkCreateBuffer", "buffer", "snapshot end"]);
    assert_eq!(records[2]["frame"], 7);
}

#[test]
fn what_a_replay_would_need_and_we_do_not_know_is_named() {
    let place = format!("block 7 at byte {} is", File::with_device().0.len());
    let unknown_struct = bytes().longs(&[DEVICE]).single().words(&[12]).info(1_999_999_999);
    for (file, what) in [
        (File::with_device().block(9, bytes()), "of type 9"),
        (File::with_device().meta(900, bytes()), "metadata of kind 900"),
        (File::with_device().call(0x7000, bytes()), "a call with the id 0x7000"),
        (File::with_device().call(0x12c0, bytes()), "a call of vkCmdDecodeVideoKHR"),
        (
            File::with_device().call(0x1032, unknown_struct),
            "a call of vkCreateBuffer with a struct that vkscope does not know",
        ),
    ] {
        assert!(file.refusal().contains(&format!("{place} {what}")), "{}", file.refusal());
    }
}

#[test]
fn a_question_with_an_unknown_struct_is_left_out_with_a_note() {
    let features = bytes().longs(&[PHYSICAL]).single().words(&[1_000_059_000]).info(1_999_999_999).words(&[0; 56]);
    let records = File::with_device().call(0x1093, features).buffer(10, 4).records();
    assert_eq!(kinds(&records), ["note", "vkCreateBuffer"]);
    assert!(records[0]["text"].as_str().unwrap().contains("vkGetPhysicalDeviceFeatures2"));
}

#[test]
fn other_apis_and_later_formats_are_named() {
    for (ty, family, api) in [(6, 3, "of Direct3D"), (4, 2, "of Direct3D"), (4, 7, "of OpenXR")] {
        assert!(
            File::with_device().block(ty, bytes().words(&[family << 16 | 0x1000]).longs(&[1])).refusal().contains(api)
        );
    }
    for (position, value, what) in [(8, 2, "in file format 0.2"), (20, 4, "with compression 4")] {
        let mut file = File::with_device();
        file.0[position] = value;
        assert!(file.refusal().contains(what));
    }
}

#[test]
fn sizes_that_lie_are_refused() {
    let call = |size| bytes().words(&[1 << 16 | 0x1013]).longs(&[1, size]).raw(&lz4_flex::compress(&[0; 12]));
    for (size, cause) in
        [(u64::MAX, "the limit of 32,768 times"), (1 << 16, "shorter than it says"), (11, "longer than it says")]
    {
        assert!(File::with_device().block(1 << 31 | 4, call(size)).refusal().ends_with(cause));
    }
    let fences = |count, length| {
        bytes().longs(&[DEVICE]).words(&[count]).array(length).longs(&[0]).words(&[1]).longs(&[0]).words(&[0])
    };
    assert!(File::with_device().call(0x1027, fences(9, 1)).refusal().ends_with("has 1 elements, but its count says 9"));
    assert!(File::with_device().call(0x1027, fences(1, 1 << 60)).refusal().ends_with("and the limit is 16777216"));
}

#[test]
fn no_damage_causes_a_panic() {
    let mut file = File::with_device();
    file.marker(2, 1, 3).buffer(10, 4).image(11, [9, 2, 2, 1, 1, 0]).memory(12, 64, 1);
    file.meta(7, bytes().longs(&[DEVICE, 10, 4]).words(&[1])).meta(2, bytes().longs(&[12, 0, 4]).words(&[1]));
    file.meta(8, bytes().longs(&[DEVICE, 11, 4]).words(&[1, 1, 1]).longs(&[4]).words(&[1])).marker(2, 2, 3);
    let (mut random, mut refused) = (fastrand::Rng::with_seed(1), 0);
    for _ in 0..500 {
        let mut damaged = file.clone();
        damaged.0[random.usize(24..file.0.len())] = [0, 1, 0x7f, 0xff][random.usize(..4)];
        refused += u32::from(damaged.import().is_err());
    }
    assert!((50..450).contains(&refused), "{refused}");
}
