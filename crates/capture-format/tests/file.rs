//! Writing capture files and reading them back: whole, truncated and damaged.
#![allow(clippy::unwrap_used, clippy::single_range_in_vec_init)]

use std::collections::BTreeMap;
use std::fs;
use std::ops::Range;
use std::path::{Path, PathBuf};

use fastrand::Rng;
use tempfile::TempDir;
use vkscope_capture_format::{
    CallIndex, Capture, Completeness, DeviceInfo, Error, Header, Record, WriteBatcher, Writer,
};

type Entry<'a> = (Record<'a>, Vec<Range<usize>>);

fn noise(seed: u64, length: usize) -> Vec<u8> {
    let mut bytes = vec![0; length];
    Rng::with_seed(seed).fill(&mut bytes);
    bytes
}

fn header() -> Header {
    let command_line = vec!["./run.sh".into(), "--größe".into()];
    Header { command_line, process_name: "game".into(), vkscope_version: "9.8.7".into(), time: 1_700_000_000 }
}

fn call(command: u32, arguments: &[u8]) -> Record<'_> {
    Record::Call { thread: 1, command, arguments }
}

fn new_path() -> (TempDir, PathBuf) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("test.vkcap");
    (folder, path)
}

/// Returns the size of the file after each flush, with the number of records in it.
fn write(path: &Path, entries: &[Entry<'_>], flush_every: usize) -> Vec<(u64, usize)> {
    let mut writer = Writer::create(path, header()).unwrap();
    let mut sizes = vec![(path.metadata().unwrap().len(), 0)];
    for batch in entries.chunks(flush_every) {
        batch.iter().for_each(|(record, payloads)| writer.append(record, payloads).unwrap());
        writer.flush().unwrap();
        sizes.push((path.metadata().unwrap().len(), sizes.last().unwrap().1 + batch.len()));
    }
    assert_eq!(&writer.finish().unwrap(), Capture::open(path).unwrap().summary());
    sizes
}

/// Reads to the end or to an error, and checks that every record up to there is the one that was written.
fn read(capture: &Capture, entries: &[Entry<'_>]) -> Result<usize, Error> {
    let (mut records, mut count, mut calls, mut done) = (capture.records(), 0, 0, 0);
    while let Some((index, record)) = records.next()? {
        calls += u64::from(matches!(record, Record::Call { .. }));
        assert!(record == entries[count].0, "record {count} differs");
        assert_eq!(index, CallIndex(calls));
        count += 1;
        assert!((done..=capture.size()).contains(&records.progress().0));
        done = records.progress().0;
    }
    assert_eq!(records.progress(), (capture.size(), capture.size()));
    Ok(count)
}

/// Records of every kind whose bytes come from `pool`, often the same ones, with spans that may make no sense.
fn random_entries<'a>(random: &mut Rng, pool: &'a [u8], count: usize) -> Vec<Entry<'a>> {
    let entry = |_| {
        let length = [random.usize(..40), random.usize(..40), 4096, random.usize(..pool.len() - 2)][random.usize(..4)];
        let bytes = &pool[random.usize(..3)..][..length];
        let (thread, command) = (random.u32(..), random.u32(..600));
        let record = match random.u8(..10) {
            0 => Record::Query { command, arguments: bytes },
            1 => Record::Outcome { thread, result: random.i32(..) },
            2 => Record::MemoryWrite { memory: random.u64(..), offset: random.u64(..), data: bytes },
            3 => Record::FrameEnd,
            4 => Record::Device(DeviceInfo { name: "llvmpipe".into(), device_id: command, ..DeviceInfo::default() }),
            5 => Record::Note(["", "hid an extension", "größe"][random.usize(..3)]),
            _ => Record::Call { thread, command, arguments: bytes },
        };
        let mut ends: Vec<_> = (0..6).map(|_| random.usize(..length + 100)).collect();
        if random.bool() {
            ends.sort_unstable();
        }
        (record, ends.chunks(2).map(|ends| ends[0]..ends[1]).collect())
    };
    (0..count).map(entry).collect()
}

#[test]
fn any_records_come_back_as_they_were_written() {
    let (_folder, path) = new_path();
    for seed in 0..24 {
        let mut random = Rng::with_seed(seed);
        let (pool, count) = if seed % 6 == 0 { (noise(seed, 3 << 20), 60) } else { (noise(seed, 40_000), 500) };
        let entries = random_entries(&mut random, &pool, count);
        write(&path, &entries, random.usize(1..=count));
        let capture = Capture::open(&path).unwrap();
        assert_eq!(read(&capture, &entries).unwrap(), count, "seed {seed}");
        let mut last = (0, 1);
        capture.verify(|done, total| last = (done, total)).unwrap();
        assert_eq!(last.0, last.1);
    }
}

#[test]
fn the_summary_counts_calls_and_lists_each_note_and_device_once() {
    let (_folder, path) = new_path();
    let device = DeviceInfo { name: "llvmpipe".into(), vendor_id: 0x10005, ..DeviceInfo::default() };
    let frame = [
        Record::Device(device.clone()),
        Record::Note("hid an extension"),
        call(7, b"a"),
        Record::Query { command: 8, arguments: b"" },
        call(9, b""),
        call(7, b"b"),
        Record::FrameEnd,
    ];
    let entries: Vec<_> = frame.iter().cycle().take(17).map(|record| (record.clone(), Vec::new())).collect();
    write(&path, &entries, 5);
    let capture = Capture::open(&path).unwrap();
    let summary = capture.summary();
    assert_eq!((summary.calls, summary.frames, summary.completeness), (7, 2, Completeness::Closed));
    assert_eq!(summary.call_counts, BTreeMap::from([(7, 5), (9, 2)]));
    assert_eq!((&summary.header, &summary.devices), (&header(), &vec![device]));
    assert_eq!(summary.notes, ["hid an extension"]);
}

#[test]
fn calls_without_a_frame_end_are_one_frame_and_nothing_is_none() {
    let (_folder, path) = new_path();
    for (entries, frames) in [(vec![(call(1, b""), Vec::new())], 1), (Vec::new(), 0)] {
        write(&path, &entries, 1);
        let capture = Capture::open(&path).unwrap();
        assert_eq!(capture.summary().frames, frames);
        assert_eq!(read(&capture, &entries).unwrap(), entries.len());
    }
}

#[test]
fn a_payload_is_stored_once_however_many_chunks_use_it() {
    let (_folder, path) = new_path();
    let code = noise(1, 200_000);
    let arguments: Vec<_> = (0..20).map(|length| [&noise(2, length), &code[..], b"tail"].concat()).collect();
    let entries = arguments.iter().enumerate().flat_map(|(start, arguments)| {
        let write = Record::MemoryWrite { memory: 1, offset: start as u64, data: &code };
        [(call(1, arguments), vec![start..start + code.len()]), (write, Vec::new())]
    });
    let entries: Vec<_> = entries.collect();
    write(&path, &entries, 1);
    let capture = Capture::open(&path).unwrap();
    assert!(capture.size() < 210_000, "{} bytes", capture.size());
    assert_eq!(read(&capture, &entries).unwrap(), 40);
}

#[test]
fn a_record_may_be_larger_than_a_chunk_and_than_the_payload_cache() {
    let (_folder, path) = new_path();
    let arguments = noise(3, 80 << 20);
    let entries = [(call(1, &arguments), Vec::new()), (call(2, &arguments), Vec::new())];
    write(&path, &entries, 2);
    assert_eq!(read(&Capture::open(&path).unwrap(), &entries).unwrap(), 2);
}

#[test]
fn skipping_to_a_frame_lands_on_its_first_call() {
    let (_folder, path) = new_path();
    let frame = [call(1, b""), call(2, b""), call(3, b""), Record::FrameEnd];
    let entries: Vec<_> = frame.iter().cycle().take(4 * 30).map(|record| (record.clone(), Vec::new())).collect();
    for flush_every in [1, 3, 4, 7, 200] {
        write(&path, &entries, flush_every);
        let mut records = Capture::open(&path).unwrap().records();
        for frame in [1, 2, 9, 10, 30] {
            records.skip_to_frame(frame).unwrap();
            assert_eq!(records.next().unwrap(), Some((CallIndex(3 * frame - 2), call(1, b""))));
        }
        records.skip_to_frame(5).unwrap();
        assert_eq!(records.next().unwrap(), Some((CallIndex(89), call(2, b""))));
        records.skip_to_frame(99).unwrap();
        assert_eq!(records.next().unwrap(), None);
    }
}

#[test]
fn skipping_calls_stops_at_one_that_is_refused_and_passes_no_write() {
    let (_folder, path) = new_path();
    let two_writes = Record::MemoryWrites { memory: 1, offset: 0, runs: &[0, 0, 1, 0, 7, 3, 0, 1, 0, 8] };
    let records = [call(1, b"a"), call(300, b"bc"), call(2, b""), two_writes, call(1, b"d")];
    write(&path, &records.map(|record| (record, Vec::new())), 9);
    let (mut records, mut skipped, mut read) = (Capture::open(&path).unwrap().records(), Vec::new(), Vec::new());
    while let Some((index, record)) = records.next().unwrap() {
        read.push((index.0, if let Record::MemoryWrite { offset, .. } = record { Some(offset) } else { None }));
        records.skip_calls_while(|index, command, arguments| {
            skipped.extend((command != 2).then(|| (index.0, command, arguments.to_vec())));
            command != 2
        });
    }
    assert_eq!(skipped, [(2, 300, b"bc".to_vec()), (4, 1, b"d".to_vec())]);
    assert_eq!(read, [(1, None), (3, None), (3, Some(0)), (3, Some(4))]);
}

#[test]
fn a_file_cut_anywhere_keeps_its_whole_chunks_and_says_so() {
    let (_folder, path) = new_path();
    let (mut random, pool) = (Rng::with_seed(4), noise(4, 9000));
    let entries = random_entries(&mut random, &pool, 60);
    let sizes = write(&path, &entries, 6);
    let whole = fs::read(&path).unwrap();
    let near_edges = sizes.iter().flat_map(|&(size, _)| size - 1..size + 34).chain(0..12);
    let anywhere: Vec<_> = (0..600).map(|_| random.u64(..whole.len() as u64)).collect();
    for length in near_edges.chain(anywhere).chain([whole.len() as u64 - 1]) {
        fs::write(&path, &whole[..length as usize]).unwrap();
        let Some(&(_, expected)) = sizes.iter().rfind(|&&(size, _)| size <= length) else {
            assert!(Capture::open(&path).is_err());
            continue;
        };
        let capture = Capture::open(&path).unwrap();
        assert!(matches!(capture.summary().completeness, Completeness::Recovered { .. }));
        assert_eq!(read(&capture, &entries).unwrap(), expected, "cut at {length}");
        let calls = entries[..expected].iter().filter(|(record, _)| matches!(record, Record::Call { .. })).count();
        assert_eq!(capture.summary().calls, calls as u64);
        capture.verify(|_, _| {}).unwrap();
    }
}

#[test]
fn no_flipped_bit_passes_for_a_sound_file_or_changes_a_record() {
    let (_folder, path) = new_path();
    let (mut random, pool) = (Rng::with_seed(5), vec![7; 9000]);
    let entries = random_entries(&mut random, &pool, 24);
    write(&path, &entries, 8);
    let whole = fs::read(&path).unwrap();
    for position in 0..whole.len() {
        let mut bytes = whole.clone();
        bytes[position] ^= 1 << random.u8(..8);
        fs::write(&path, bytes).unwrap();
        let Ok(capture) = Capture::open(&path) else { continue };
        let _ = read(&capture, &entries);
        let passes = capture.verify(|_, _| {}).is_ok() && capture.summary().completeness == Completeness::Closed;
        assert!(!passes, "byte {position}");
    }
}

#[test]
fn damage_is_reported_with_its_file_chunk_and_byte() {
    let (_folder, path) = new_path();
    let entries = [(call(1, b"first"), Vec::new()), (call(1, b"second"), Vec::new())];
    let (start, _) = write(&path, &entries, 1)[1];
    let mut bytes = fs::read(&path).unwrap();
    bytes[start as usize + 40] ^= 1;
    fs::write(&path, bytes).unwrap();
    let error = read(&Capture::open(&path).unwrap(), &entries).unwrap_err();
    assert_eq!(error.to_string(), format!("{} is damaged: chunk 2 at byte {start} fails its checksum", path.display()));
}

#[test]
fn other_files_are_told_apart() {
    let (folder, path) = new_path();
    let cases: [(&[u8], &str); 6] = [
        (b"", "is not a vkscope capture: it is empty"),
        (b"GFXR\0\0\0\0\0\0\0\0\0", "it is a GFXReconstruct capture"),
        (b"RDOC\0\0\0\0", "it is a RenderDoc capture"),
        (b"#!/bin/sh\nexit 0\n", "it does not start as one does"),
        (b"\x89VKCAP\r\n\x01", "it ends within its first 12 bytes"),
        (b"\x89VKCAP\r\n\x03\0\0\0", "is in capture format 3, and this vkscope reads up to format 2"),
    ];
    for (bytes, expected) in cases {
        fs::write(&path, bytes).unwrap();
        let message = Capture::open(&path).unwrap_err().to_string();
        assert!(message.starts_with(path.to_str().unwrap()) && message.ends_with(expected), "{message}");
    }
    assert!(Capture::open(&folder).unwrap_err().to_string().ends_with("it is a folder"));
    assert!(matches!(Capture::open(folder.path().join("missing")), Err(Error::Read { .. })));
}

/// A file without an index, put together from `docs/format.md` alone. Each chunk has a kind, contents and stated size.
fn assemble(chunks: &[(&[u8; 4], &[u8], usize)]) -> Vec<u8> {
    let mut file = b"\x89VKCAP\r\n\x01\0\0\0".to_vec();
    let header = b"\x01\x04./go\x02go\x030.1\x05";
    for (number, (kind, content, size)) in [(b"HEAD", &header[..], header.len())].iter().chain(chunks).enumerate() {
        let stored = zstd::bulk::compress(content, 1).unwrap();
        let mut prefix = [**kind, (stored.len() as u32).to_le_bytes(), (*size as u32).to_le_bytes()].concat();
        prefix.extend(&blake3::hash(&stored).as_bytes()[..16]);
        let check = blake3::hash(&[&prefix[..], &(number as u64).to_le_bytes()].concat());
        file.extend([&prefix, &check.as_bytes()[..4], &stored].concat());
    }
    file
}

#[test]
fn the_documented_bytes_are_a_capture() {
    let (_folder, path) = new_path();
    let records = [
        b"\x00\x01\xfb\x2c\x01\x01\x01\x00\x02\x03\x02<>".as_slice(),
        b"\x01\x09\x00\x01q",
        b"\x02\x01\x07\x00\x00",
        b"\x03\x05\x10\x00\x02hi",
        b"\x04\x00\x00",
        b"\x05\x00\x0a\x01n\x01\x02\x03\x04\x01d\x01i",
        b"\x06\x00\x02ok",
    ]
    .concat();
    fs::write(&path, assemble(&[(b"DATA", b"..abc.", 6), (b"RECS", &records, records.len())])).unwrap();
    let capture = Capture::open(&path).unwrap();
    let [name, driver_name, driver_info] = ["n", "d", "i"].map(String::from);
    let expected = [
        call(300, b"<abc>"),
        Record::Query { command: 9, arguments: b"q" },
        Record::Outcome { thread: 1, result: -4 },
        Record::MemoryWrite { memory: 5, offset: 16, data: b"hi" },
        Record::FrameEnd,
        Record::Device(DeviceInfo {
            name,
            vendor_id: 1,
            device_id: 2,
            api_version: 3,
            driver_version: 4,
            driver_name,
            driver_info,
        }),
        Record::Note("ok"),
    ];
    assert_eq!(read(&capture, &expected.map(|record| (record, Vec::new()))).unwrap(), 7);
    assert_eq!((capture.summary().header.process_name.as_str(), capture.summary().header.time), ("go", 5));
}

#[test]
fn sound_checksums_do_not_excuse_impossible_contents() {
    let (_folder, path) = new_path();
    let cases: [(&[u8], Option<usize>, &str); 7] = [
        (b"\x04\x00\x00", Some(u32::MAX as usize), "is larger than the limit of 64 MiB"),
        (b"\x04\x00\x00", Some(2), "does not decompress to its stated size"),
        (b"\x04\x00\xfd\xff\xff\xff\xff\xff\xff\xff\x7f", None, "holds a malformed record"),
        (b"\x04\xfd\xff\xff\xff\xff\xff\xff\xff\x7f", None, "holds a malformed record"),
        (b"\x05\x00\x09\xfd\xff\xff\xff\xff\xff\xff\xff\x7f", None, "holds a malformed record"),
        (b"\x01\x09\x01\x00\x00\x00\x05\x00", None, "names a payload that the file does not have"),
        (b"\x01\x09\x01\x00\x00\x00\xfc\xff\xff\xff\xff\x00", None, "holds a record larger than the limit of 1 GiB"),
    ];
    for (records, size, expected) in cases {
        fs::write(&path, assemble(&[(b"RECS", records, size.unwrap_or(records.len()))])).unwrap();
        let message = Capture::open(&path).and_then(|capture| capture.verify(|_, _| {})).unwrap_err().to_string();
        assert!(message.ends_with(expected), "{message}");
    }
}

#[test]
fn joined_writes_are_read_one_by_one() {
    let (mut random, pool, (_folder, path)) = (Rng::with_seed(7), noise(7, 5000), new_path());
    let mut end = 1 << 40;
    let write = |_| {
        let is_odd = random.u8(..) == 0;
        let data = &pool[..random.usize(..if is_odd { pool.len() } else { 40 })];
        let offset = if is_odd { end + random.u64(..140_000) - 70_000 } else { end + random.u64(..100) };
        end = offset + data.len() as u64;
        (Record::MemoryWrite { memory: 3, offset, data }, Vec::new())
    };
    let entries: Vec<Entry> = (0..50_000).map(write).collect();

    let (mut writer, mut stored) = (Writer::create(&path, header()).unwrap(), 0);
    let mut batcher = WriteBatcher::new(3, |record| {
        stored += 1;
        writer.append(record, &[]).unwrap();
    });
    for (record, _) in &entries {
        let Record::MemoryWrite { offset, data, .. } = record else { unreachable!() };
        batcher.write(*offset, data);
    }
    batcher.flush();
    writer.finish().unwrap();
    assert!(stored < 1000, "{stored}");
    assert_eq!(read(&Capture::open(&path).unwrap(), &entries).unwrap(), entries.len());
}

#[test]
fn joined_writes_that_are_cut_short_or_pass_the_last_offset_are_damage() {
    for (offset, runs) in [(0, &[][..]), (0, &[0, 0, 2, 0, 1]), (0, &[0, 0, 0, 0, 9]), (u64::MAX, &[0, 0, 1, 0, 1])] {
        let (_folder, path) = new_path();
        write(&path, &[(Record::MemoryWrites { memory: 1, offset, runs }, Vec::new())], 1);
        let mut records = Capture::open(&path).unwrap().records();
        let error = (0..2).find_map(|_| records.next().err()).unwrap();
        assert!(error.to_string().contains("holds a malformed record"), "{error}");
    }
}
