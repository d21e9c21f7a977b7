//! A session is asked about random draws in random order, and must give the bytes of a dump, which takes one pass.

use vkscope::{Aspect, DrawFilter, Draws, Moment, Request, Seeks, Session, SessionOptions};

use crate::harness::*;
use crate::hashes::capture_command;

macro_rules! scenes {
    ($($scene:ident $($options:literal)?),*) => {
        $(#[test]
        fn $scene() {
            let name = stringify!($scene).replace('_', "-");
            if !cannot_run(&name) {
                assert_seeks(&Scene::captured(format!("{name} {}", concat!($($options)?)).trim()).sandbox());
            }
        })*
    };
}

scenes! {
    addresses, aliased_images, all_dynamic_state, carry_over, compute, cube, descriptor_buffer, descriptor_heap,
    descriptor_indexing, descriptors, dynamic_rendering, frame_boundaries, geometry, host_image_copy, many "--draws 70",
    multisample, multiview, non_coherent, queries, queue_families, ray_tracing, resize, resubmit, secondaries,
    shader_objects, shared_buffer, sparse, stencil, subpasses, textures, threads, trails, two_devices
}

#[test]
fn a_capture_that_begins_with_a_snapshot() {
    let sandbox = Sandbox::new();
    capture_command(&sandbox, "--submits 2-last", "carry-over").succeed();
    assert_seeks(&sandbox);
}

/// What each draw of a dump has a file for, as a request with its answer.
fn questions(dump: &Dump) -> Vec<Vec<(Request, Vec<u8>)>> {
    let of_draw = |draw: &Draw| {
        let (frame, index) = (number(&draw["frame"]) as u32, number(&draw["index"]) as u32);
        let reads = draw.reads().map(|binding| (binding, Moment::Before { frame, draw: index }));
        let writes = draw.list("outputs").iter().map(|binding| (binding, Moment::After { frame, draw: index }));
        Vec::from_iter(reads.chain(writes).flat_map(|(binding, at)| {
            let entries = binding["subresources"].as_array().map_or(std::slice::from_ref(binding), Vec::as_slice);
            let entries = entries.iter().filter(|entry| entry["file"].is_string() && binding["resource"].is_u64());
            Vec::from_iter(entries.map(|entry| (request(binding, entry, at), dump.contents(entry))))
        }))
    };
    dump.draws.iter().map(of_draw).filter(|questions| !questions.is_empty()).collect()
}

fn request(binding: &Value, entry: &Value, at: Moment) -> Request {
    let mut request = Request::new(number(&binding["resource"]) as u64, at);
    if binding["kind"] == "image" {
        let either = |own: &str, first: &str| number(entry.get(own).unwrap_or(&binding[first])) as u32;
        (request.mip, request.layer) = (either("mip", "first_mip"), either("layer", "first_layer"));
        let is_stencil = entry["aspect"] == "stencil" || entry["aspects"] == json!(["VK_IMAGE_ASPECT_STENCIL_BIT"]);
        request.aspect = is_stencil.then_some(Aspect::Stencil);
    } else {
        let start = number(&binding["offset"]) as u64;
        request.range = Some(start..start + number(&binding["size"]) as u64);
    }
    request
}

fn open(sandbox: &Sandbox, checkpoint_bytes: u64, validate: bool) -> Session {
    let mut options = SessionOptions::default();
    (options.checkpoint_bytes, options.replay.validate) = (checkpoint_bytes, validate);
    Session::open(sandbox.path(CAPTURE), options).unwrap()
}

/// Returns what the validation layer has found.
fn ask(session: &mut Session, questions: &[(Request, Vec<u8>)], when: &str) -> Vec<String> {
    let requests = Vec::from_iter(questions.iter().map(|(request, _)| request.clone()));
    let check = |position: usize, answer: Result<vkscope::Contents, _>| {
        let (request, expected) = &questions[position];
        let what = format!("{request:?} {when}");
        assert_same_bytes(&answer.unwrap_or_else(|cause| panic!("{what}: {cause}")).bytes, expected, &what);
        Ok(())
    };
    let report = session.read_all(&requests, check, |_, _| true).unwrap();
    report.validation.into_iter().map(|finding| finding.message).collect()
}

fn assert_seeks(sandbox: &Sandbox) {
    /// A few of the scenes' targets, so that checkpoints have to go.
    const SMALL: u64 = 200 << 10;
    let questions = questions(&sandbox.dump("--raw --frames all"));
    assert!(!questions.is_empty());
    for (trial, mut random) in trials(2).enumerate() {
        let (budget, validate) = if trial % 2 == 0 { (1 << 30, true) } else { (SMALL, false) };
        let (mut session, mut visited) = (open(sandbox, budget, validate), Vec::<usize>::new());
        for _ in 0..24 {
            let near = visited.last().map(|last| (last + random.usize(..5)).saturating_sub(2).min(questions.len() - 1));
            let next = near.filter(|_| random.bool()).unwrap_or_else(|| random.usize(..questions.len()));
            let findings = ask(&mut session, &questions[next], &format!("in trial {trial}, after {visited:?}"));
            assert_eq!(findings, [""; 0], "at {next}, after {visited:?}");
            assert!(session.seeks().checkpoint_bytes <= budget);
            visited.push(next);
        }
    }
}

fn seeks_for_going_backward(line: &str, checkpoint_bytes: u64) -> (Seeks, u64) {
    let sandbox = Scene::captured(line).sandbox();
    let (mut dump, mut session) = (sandbox.dump("--raw"), open(&sandbox, checkpoint_bytes, false));
    // The programs free memory between their readbacks, and no checkpoint outlasts that.
    dump.draws.truncate(dump.draws.iter().rposition(Draw::runs_shaders).unwrap() + 1);
    let questions = questions(&dump);
    questions.iter().rev().for_each(|questions| drop(ask(&mut session, questions, "going backward")));
    (session.seeks(), questions.len() as u64)
}

#[test]
fn going_back_in_a_frame_never_starts_over_unless_there_is_no_room_for_checkpoints() {
    for line in ["many --draws 70", "cube", "queries", "resubmit"] {
        let (seeks, count) = seeks_for_going_backward(line, 1 << 30);
        assert_eq!((seeks.starts, seeks.restores), (1, count - 1), "{line}");
    }
    let (seeks, count) = seeks_for_going_backward("cube", 0);
    assert_eq!((seeks.starts, seeks.restores, seeks.checkpoint_bytes), (count, 0, 0));
}

/// The open capture keeps the state at the starts of some frames, and a new process has none.
#[test]
fn frames_that_are_listed_in_any_order_are_those_of_one_pass() {
    const FRAMES: usize = 300;
    let sandbox = Scene::captured(&format!("marathon --frames {FRAMES}")).sandbox();
    let all = sandbox.draws("--frames all");
    let capture = vkscope::open(&sandbox.path(CAPTURE), |_, _| true).unwrap();
    // Returns how many records were read for it, too.
    let list = |frame: usize| {
        let (mut filter, mut listed, mut records) = (DrawFilter::default(), Vec::new(), 0);
        filter.frames = Some(frame.to_string().parse().unwrap());
        let count = |_, _| {
            records += 1;
            true
        };
        let keep = |draw: vkscope::Draw| {
            listed.push(serde_json::from_str::<Value>(&serde_json::to_string(&draw)?)?);
            Ok(())
        };
        Draws::choose(&capture, &filter, count).unwrap().list(keep, |_, _| true).unwrap();
        let expected = all.iter().filter(|draw| number(&draw["frame"]) == frame).map(|draw| draw.0.clone());
        assert_eq!(listed, Vec::from_iter(expected), "frame {frame}");
        records
    };
    let [first_time, again] = [FRAMES - 10; 2].map(list);
    assert!(again * 100 < first_time, "{again} records against {first_time}");
    for mut random in trials(2) {
        (0..10).for_each(|_| _ = list(random.usize(1..=FRAMES)));
    }
}
