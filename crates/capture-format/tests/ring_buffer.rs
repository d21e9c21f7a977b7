//! Records on their way through a ring buffer, also when either side dies.
#![allow(clippy::unwrap_used, clippy::single_range_in_vec_init)]

use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::sync::Mutex;
use std::{env, thread};

use fastrand::Rng;
use rustix::process::{Resource, Rlimit, setrlimit};
use tempfile::TempDir;
use vkscope_capture_format::Record;
use vkscope_capture_format::ring_buffer::{
    ChosenFrames, Consumer, ENVIRONMENT_VARIABLE, Ending, Entry, Mark, Plan, Producer, Request, RingBuffer,
};

fn new_ring_buffer() -> (TempDir, RingBuffer) {
    let folder = tempfile::tempdir().unwrap();
    let ring_buffer = RingBuffer::create(&folder).unwrap();
    (folder, ring_buffer)
}

fn accept(ring_buffer: &RingBuffer) -> Consumer {
    loop {
        match ring_buffer.accept().unwrap() {
            Some(consumer) => return consumer,
            None => thread::yield_now(),
        }
    }
}

fn drain(consumer: &mut Consumer, mut visit: impl FnMut(Entry<'_>)) -> Ending {
    loop {
        if let Some(entry) = consumer.poll().unwrap() {
            visit(entry);
        } else if let Some(ending) = consumer.ending() {
            return ending;
        } else {
            thread::yield_now();
        }
    }
}

/// Runs the calling test again in a child, where [`folder_if_child`] tells it so.
fn rerun_in_child(folder: &Path) -> Child {
    let mut command = Command::new(env::current_exe().unwrap());
    command.args(["--exact", thread::current().name().unwrap(), "--nocapture"]);
    command.env(ENVIRONMENT_VARIABLE, folder).stdout(Stdio::null()).stderr(Stdio::piped()).spawn().unwrap()
}

fn folder_if_child() -> Option<PathBuf> {
    env::var_os(ENVIRONMENT_VARIABLE).map(PathBuf::from)
}

fn first_line(child: &mut Child) -> String {
    BufReader::new(child.stderr.as_mut().unwrap()).lines().next().unwrap().unwrap()
}

/// The arguments of a thread's call with this number. A few are larger than a slot of a small ring.
fn arguments(thread: u32, number: u32) -> Vec<u8> {
    let mut random = Rng::with_seed(u64::from(thread) << 32 | u64::from(number));
    let mut bytes = vec![0; if random.u8(..100) == 0 { random.usize(..100_000) } else { random.usize(..90) }];
    random.fill(&mut bytes);
    bytes
}

fn append_numbered(producer: &Producer, thread: u32, number: u32) {
    producer.append(&Record::Call { thread, command: number, arguments: &arguments(thread, number) }, &[]);
}

/// Checks that a record is the next of its thread.
fn count_numbered(record: &Record<'_>, counts: &mut [u32]) {
    let &Record::Call { thread, command, arguments: found } = record else { panic!("{record:?}") };
    assert_eq!(command, counts[thread as usize]);
    assert!(found == arguments(thread, command));
    counts[thread as usize] += 1;
}

fn limit_file_size(bytes: u64) {
    setrlimit(Resource::Fsize, Rlimit { current: Some(bytes), maximum: Some(bytes) }).unwrap();
}

#[test]
fn many_threads_lose_nothing_in_a_small_ring() {
    if let Some(folder) = folder_if_child() {
        limit_file_size(100_000);
        let producer = &Producer::connect(folder).unwrap();
        return thread::scope(|scope| {
            for thread in 0..16 {
                scope.spawn(move || (0..2000).for_each(|number| append_numbered(producer, thread, number)));
            }
        });
    }
    let (folder, ring_buffer) = new_ring_buffer();
    let mut child = rerun_in_child(folder.path());
    let (mut consumer, mut counts) = (accept(&ring_buffer), [0; 16]);
    assert_eq!(consumer.process_id(), child.id());
    assert!(consumer.process_name().starts_with("ring_buffer"));
    assert_eq!(drain(&mut consumer, |entry| count_numbered(&entry.record, &mut counts)), Ending::ProducerGone);
    assert_eq!(counts, [2000; 16]);
    assert!(child.wait().unwrap().success());
}

#[test]
fn an_append_that_returned_comes_before_any_that_began_later() {
    let (folder, ring_buffer) = new_ring_buffer();
    let (producer, next) = (Producer::connect(&folder).unwrap(), Mutex::new(0));
    thread::scope(|scope| {
        for _ in 0..8 {
            scope.spawn(|| {
                for _ in 0..1000 {
                    let mut number = next.lock().unwrap();
                    append_numbered(&producer, 0, *number);
                    *number += 1;
                }
            });
        }
    });
    drop(producer);
    let mut counts = [0];
    drain(&mut accept(&ring_buffer), |entry| count_numbered(&entry.record, &mut counts));
    assert_eq!(counts, [8000]);
}

#[test]
fn a_record_far_larger_than_the_ring_arrives_whole_with_its_payloads() {
    let (folder, ring_buffer) = new_ring_buffer();
    let mut arguments = vec![0; 100 << 20];
    Rng::with_seed(1).fill(&mut arguments);
    let record = Record::Query { command: 3, arguments: &arguments };
    let payloads: Vec<_> = (0..500).map(|index| index * 9000..index * 9000 + 5000).collect();
    let mut arrived = 0;
    thread::scope(|scope| {
        scope.spawn(|| Producer::connect(&folder).unwrap().append(&record, &payloads));
        drain(&mut accept(&ring_buffer), |entry| {
            arrived += u32::from(entry.record == record && entry.payloads == payloads)
        });
    });
    assert_eq!(arrived, 1);
}

#[test]
fn records_before_a_barrier_outlive_sigkill() {
    if let Some(folder) = folder_if_child() {
        let producer = &Producer::connect(folder).unwrap();
        return thread::scope(|scope| {
            for thread in 1..6 {
                scope.spawn(move || (0..u32::MAX).for_each(|number| append_numbered(producer, thread, number)));
            }
            (0..3000).for_each(|number| append_numbered(producer, 0, number));
            producer.barrier();
            // SAFETY: it only ends this process.
            unsafe { libc::raise(libc::SIGKILL) };
        });
    }
    for _ in 0..10 {
        let (folder, ring_buffer) = new_ring_buffer();
        let mut child = rerun_in_child(folder.path());
        let mut counts = [0; 6];
        let ending = drain(&mut accept(&ring_buffer), |entry| count_numbered(&entry.record, &mut counts));
        assert_eq!((ending, counts[0]), (Ending::ProducerGone, 3000));
        assert_eq!(child.wait().unwrap().code(), None);
    }
}

#[test]
fn a_producer_stops_recording_when_its_consumer_is_killed() {
    if let Some(folder) = folder_if_child() {
        let _ring_buffer = RingBuffer::create(folder).unwrap();
        eprintln!("ready");
        loop {
            thread::park();
        }
    }
    let folder = tempfile::tempdir().unwrap();
    let mut child = rerun_in_child(folder.path());
    assert_eq!(first_line(&mut child), "ready");
    let producer = Producer::connect(&folder).unwrap();
    child.kill().unwrap();
    child.wait().unwrap();
    producer.append(&Record::Query { command: 0, arguments: &vec![0; 40 << 20] }, &[]);
    assert!(!producer.is_recording());
    assert!(Producer::connect(&folder).is_err());
}

#[test]
fn a_stopped_producer_adds_nothing_to_what_it_had_appended() {
    let (folder, ring_buffer) = new_ring_buffer();
    let producer = Producer::connect(&folder).unwrap();
    let (mut consumer, mut counts) = (accept(&ring_buffer), [0]);
    append_numbered(&producer, 0, 0);
    assert!(consumer.stop());
    append_numbered(&producer, 0, 1);
    assert_eq!(drain(&mut consumer, |entry| count_numbered(&entry.record, &mut counts)), Ending::Stopped);
    assert_eq!((counts, producer.is_recording()), ([1], false));
}

#[test]
fn a_consumer_that_gives_up_frees_its_producer() {
    let (folder, ring_buffer) = new_ring_buffer();
    let producer = Producer::connect(&folder).unwrap();
    drop(accept(&ring_buffer));
    assert!(!producer.is_recording());
}

#[test]
fn no_room_for_a_ring_is_an_error_and_not_a_signal() {
    if let Some(folder) = folder_if_child() {
        limit_file_size(1000);
        return eprintln!("{}", Producer::connect(folder).err().unwrap());
    }
    let (folder, ring_buffer) = new_ring_buffer();
    let mut child = rerun_in_child(folder.path());
    assert_eq!(first_line(&mut child), "there is no room for a ring buffer");
    assert!(child.wait().unwrap().success());
    assert!(ring_buffer.accept().unwrap().is_none());
}

#[test]
fn a_forked_child_stays_out_of_its_parents_stream() {
    if let Some(folder) = folder_if_child() {
        let producer = Producer::connect(folder).unwrap();
        append_numbered(&producer, 0, 0);
        let mut status = 1;
        // SAFETY: the child uses only the producer, and leaves without running anything of the test harness.
        unsafe {
            let child = libc::fork();
            if child == 0 {
                producer.append(&Record::FrameEnd, &[]);
                producer.barrier();
                let was_recording = producer.is_recording();
                drop(producer);
                libc::_exit(was_recording.into());
            }
            libc::waitpid(child, &mut status, 0);
        }
        assert_eq!(status, 0);
        return append_numbered(&producer, 0, 1);
    }
    let (folder, ring_buffer) = new_ring_buffer();
    let mut child = rerun_in_child(folder.path());
    let mut counts = [0];
    drain(&mut accept(&ring_buffer), |entry| count_numbered(&entry.record, &mut counts));
    assert_eq!(counts, [2]);
    assert!(child.wait().unwrap().success());
}

#[test]
fn the_plan_and_the_latest_request_reach_the_producer_and_its_marks_keep_their_place() {
    let folder = tempfile::tempdir().unwrap();
    let mut plan = Plan::of(ChosenFrames::Runs(vec![3..=4, 9..=9]));
    (plan.submits_end_frames, plan.hashes) = (true, true);
    let ring_buffer = RingBuffer::with_plan(&folder, &plan).unwrap();
    let (producer, mut consumer) = (Producer::connect(&folder).unwrap(), accept(&ring_buffer));
    assert_eq!(producer.plan(), &plan);

    let request = |number, frames: u32| Some(Request { number, frames: frames.try_into().unwrap() });
    consumer.request(request(0, 5));
    consumer.request(request(1, 2));
    assert_eq!([producer.take_request(), producer.take_request()], [request(1, 2), None]);

    producer.append(&Record::Note("before"), &[]);
    let mark = Mark::Notes(vec!["a note".into()]);
    producer.mark(&mark);
    producer.append(&Record::Note("after"), &[]);
    assert_eq!(consumer.poll().unwrap().unwrap().record, Record::Note("before"));
    assert!(consumer.poll().unwrap().is_none() && consumer.take_mark() == Some(mark));
    assert_eq!(consumer.poll().unwrap().unwrap().record, Record::Note("after"));
    assert!(consumer.poll().unwrap().is_none() && consumer.take_mark().is_none());
}
