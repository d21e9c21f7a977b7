//! A session's questions and the library's typed values, against the programs' own readback and arithmetic.

use std::fs;
use std::num::NonZeroU32;

use vkscope::analysis::{ImageFilter, Rejection, Timing};
use vkscope::shaders::Stage;
use vkscope::{
    After, Arguments, Before, DumpOptions, Experiments, ExtractError, Frame, Role, Session, SessionOptions, Span, Unit,
};

use crate::harness::*;

fn go_on(_: u64, _: u64) -> bool {
    true
}

fn open(scene: &str) -> (Session, Sandbox) {
    let (sandbox, mut options) = (Scene::captured(scene).sandbox(), SessionOptions::default());
    options.replay.validate = true;
    (Session::open(sandbox.path(CAPTURE), options).unwrap(), sandbox)
}

/// Those that the program counts.
fn shader_draws(frame: &Frame) -> Vec<vkscope::Draw> {
    frame.draws().iter().filter(|draw| !draw.bindings().shaders.is_empty()).cloned().collect()
}

fn assert_targets(session: &mut Session, draw: &vkscope::Draw, files: &Files, when: &str) {
    let bindings = draw.bindings();
    for (image, file) in [(bindings.color(0), "color.raw"), (bindings.depth(), "depth.raw")] {
        let read = session.read_image(image.unwrap(), After(draw.id())).unwrap();
        assert_same_bytes(&read.bytes, &files[file], &format!("{file} after {}, {when}", draw.id()));
    }
    assert!(session.report().validation.is_empty(), "{when}: {:?}", session.report());
}

#[test]
fn a_draw_has_the_arguments_state_and_uniforms_that_the_program_gave_it() {
    let ((mut session, _sandbox), files) = (open("cube"), &Scene::captured("cube").files);
    let floor = shader_draws(&session.frame(3).unwrap()).remove(0);
    assert!(matches!(
        floor.arguments(),
        Arguments::DrawIndexed { index_count: 36, instance_count: 1, first_index: 0, vertex_offset: 0, .. }
    ));
    let bindings = floor.bindings();
    assert_eq!(Vec::from_iter(bindings.shaders.iter().map(|shader| shader.stage)), [Stage::Vertex, Stage::Fragment]);
    let roles = ["albedo", "vertices", "indices", "depth"].map(|name| bindings.named(name).unwrap().role);
    assert_eq!(roles, [Role::Descriptor, Role::Vertex, Role::Index, Role::Depth]);

    let state = floor.pipeline_state().unwrap().graphics().unwrap();
    let attributes =
        Vec::from_iter(state.vertex_input.attributes.iter().map(|it| (it.offset, it.format.name.unwrap())));
    let (vec2, vec3) = ("VK_FORMAT_R32G32_SFLOAT", "VK_FORMAT_R32G32B32_SFLOAT");
    assert_eq!(attributes, [(0, vec3), (12, vec3), (24, vec2)]);
    assert_eq!((state.viewports[0].width, state.scissors[0].height), (640.0, 400));
    let model = floor.push_constant_values().unwrap();
    assert_eq!((model["half_size"].numbers(), model["repeats"].as_f64()), (vec![8.0, 0.1_f32.into(), 8.0], Some(7.0)));

    let camera = Vec::from_iter(words(&files["camera.raw"]).into_iter().map(|word| f64::from(f32::from_bits(word))));
    let [block] = &session.uniforms(&floor).unwrap()[..] else { panic!("there is not one block") };
    assert_eq!((block.name.as_deref(), block.values.numbers()), (Some("camera"), camera.clone()));
    assert_eq!(block.values["view_projection"][3].numbers(), camera[12..16]);
    // The host moves the camera in each frame.
    let earlier = shader_draws(&session.frame(2).unwrap()).remove(0);
    let eye = session.uniforms(&earlier).unwrap()[0].values["eye"][0].as_f64().unwrap();
    assert!((eye - 7.5 * (-0.3_f64).sin() * 0.42_f64.cos()).abs() < 1e-5, "{eye}");

    let vertices = session.read_buffer(bindings.buffer("vertices").unwrap(), Before(floor.id())).unwrap();
    assert_same_bytes(&vertices.bytes, &files["vertices.raw"], "the vertices");
}

#[test]
fn a_storage_buffer_is_decoded_as_its_shader_declares_it() {
    let ((mut session, _sandbox), files) = (open("compute"), &Scene::captured("compute").files);
    let [fill, indirect, _] = &shader_draws(&session.frame(1).unwrap())[..] else { panic!("there are not three") };
    assert!(matches!(fill.arguments(), Arguments::Dispatch { base_group: [0, 0, 0], group_count: [4, 1, 1], .. }));
    assert!(matches!(indirect.arguments(), Arguments::Indirect { max_draw_count: 1, .. }));
    assert_eq!(indirect.argument_values()["offset"].as_u64(), Some(16));

    let bindings = fill.bindings();
    let read = session.read_buffer(bindings.buffer("values").unwrap(), After(fill.id())).unwrap();
    let squares = words(&files["seeds.raw"]).into_iter().map(|seed| f64::from(seed.wrapping_mul(seed)));
    let values = fill.decode(bindings.named("values").unwrap(), &read.bytes).unwrap();
    assert_eq!(values["words"].numbers(), Vec::from_iter(squares));
}

#[test]
fn other_questions_between_reads_have_their_answers_and_leave_the_reads_right() {
    let (mut session, sandbox) = open("rejections");
    let frame = session.frame(1).unwrap();
    let (draws, all) = (shader_draws(&frame), frame.choose(..).unwrap());
    let target = all.target(&ImageFilter::default(), go_on).unwrap();
    let stopped = Vec::from_iter((1..=8).map(|count| Scene::native(&format!("rejections --stop-after {count}"))));
    let (middle, top, corner) = (48 * 32, 48 * 4, 24 * 16);

    let history = |session: &mut Session| {
        let events = session.pixel_history(&all, &target, [40, 30], 0, go_on).unwrap().events;
        let rejected = Vec::from_iter(events.iter().filter_map(|event| event.rejected));
        use Rejection::{Clipping, Culling, Depth, Discard, Scissor};
        assert_eq!(rejected, [Depth, Culling, Scissor, Discard, Clipping]);
        let texel = &stopped[7]["color.raw"][(30 * 96 + 40) * 4..][..4];
        let last = events.last().unwrap().color.clone().unwrap().after.unwrap();
        assert_eq!(last.bytes, String::from_iter(texel.iter().map(|byte| format!("{byte:02x}"))));
    };
    let costs = |session: &mut Session| {
        let costs = session.costs(&all, NonZeroU32::new(2), go_on).unwrap();
        let quads = costs.draws.iter().filter(|draw| draw.command == "vkCmdDraw");
        let passed = Vec::from_iter(quads.map(|draw| draw.cost.samples_passed.unwrap()));
        assert_eq!([0, 1, 2, 3, 5, 6, 7].map(|quad| passed[quad]), [middle, 0, 0, top, 0, corner, middle]);
    };
    let shaded = |session: &mut Session| {
        let vertices = session.shaded_vertices(draws[6].id()).unwrap();
        let found = Vec::from_iter(vertices.iter().map(|it| (it.vertex, it.outputs["gl_Position"].numbers())));
        let corners = [[-1.0, -1.0], [-0.5, -1.0], [-1.0, -0.5], [-1.0, -0.5], [-0.5, -1.0], [-0.5, -0.5]];
        assert_eq!(found, Vec::from_iter((0..).zip(corners.map(|[x, y]| vec![x, y, 0.25, 1.0]))));
    };
    let overdraw = |session: &mut Session| {
        let counts = session.overdraw(&all, &target, go_on).unwrap().counts;
        assert_eq!(u64::from(counts.iter().sum::<u32>()), 4 * middle + top + corner);
    };
    let counts = |session: &mut Session| {
        let first = frame.choose(draws[0].index()..draws[1].index()).unwrap();
        let shaders = session.shader_counts(&first, Timing::Lines, go_on).unwrap().shaders;
        let found = Vec::from_iter(shaders.iter().map(|shader| (shader.stage, shader.invocations)));
        assert_eq!(found, [(Stage::Vertex, 6), (Stage::Fragment, middle)]);
    };
    let dump = |session: &mut Session| {
        let (mut options, fourth) = (DumpOptions::default(), draws[3].index());
        options.raw = true;
        session.dump(&frame.choose(fourth..=fourth).unwrap(), &sandbox.path("dump"), &options, go_on).unwrap();
        let dump = Dump::open(sandbox.path("dump"));
        assert_same_bytes(&dump.contents(dump.draws[0].output("color")), &stopped[3]["color.raw"], "the dump");
    };
    type Question<'q> = &'q dyn Fn(&mut Session);
    let questions: [Question; 6] = [&history, &costs, &shaded, &overdraw, &counts, &dump];

    // Each question comes twice, and is followed once by an early draw and once by the last.
    for (turn, next) in [0, 3, 4, 6, 1, 2, 7, 7, 7, 7, 7, 7].into_iter().enumerate() {
        questions[turn % 6](&mut session);
        assert!(session.report().validation.is_empty(), "in turn {turn}: {:?}", session.report());
        assert_targets(&mut session, &draws[next], &stopped[next], &format!("in turn {turn}"));
    }
    assert!(session.seeks().restores > 0);
}

#[test]
fn questions_that_run_a_dispatch_again_do_not_add_to_what_it_wrote() {
    let ((mut session, _sandbox), files) = (open("loops"), &Scene::captured("loops").files);
    let frame = session.frame(1).unwrap();
    let (draws, all) = (shader_draws(&frame), frame.choose(..).unwrap());
    let check = |session: &mut Session, when| {
        let values = session.read_buffer(draws[0].bindings().buffer("values").unwrap(), After(draws[2].id()));
        assert_same_bytes(&values.unwrap().bytes, &files["values.raw"], when);
        assert_targets(session, &draws[2], files, when);
    };
    check(&mut session, "at first");
    let costs = session.costs(&all, NonZeroU32::new(3), go_on).unwrap();
    assert_eq!(costs.total.statistics["compute_invocations"], 128);
    check(&mut session, "after the costs");
    let shaders = session.shader_counts(&all, Timing::Instructions, go_on).unwrap().shaders;
    assert_eq!((shaders[0].stage, shaders[0].invocations), (Stage::Compute, 128));
    check(&mut session, "after the counts");
}

#[test]
fn contents_follow_the_experiments_that_are_set() {
    let ((mut session, _sandbox), whole) = (open("rejections"), &Scene::captured("rejections").files);
    let frame = session.frame(1).unwrap();
    let (last, without) = (shader_draws(&frame).remove(7), Scene::native("rejections --stop-after 7"));
    assert_targets(&mut session, &last, whole, "before the experiment");

    let mut experiments = Experiments::default();
    experiments.skipped.push(last.index().into()..=last.index().into());
    session.set_experiments(experiments);
    assert_targets(&mut session, &last, &without, "without that draw");
    let effect = session.effect(&frame.choose(..).unwrap(), NonZeroU32::MIN, go_on).unwrap();
    let pixels = whole["color.raw"].chunks(4).zip(without["color.raw"].chunks(4));
    assert_eq!(effect.picture.unwrap().changed_pixels, pixels.filter(|(one, other)| one[..3] != other[..3]).count());

    session.set_experiments(Experiments::default());
    assert_targets(&mut session, &last, whole, "after the experiment");
}

#[test]
fn a_listed_frame_is_not_read_from_the_capture_again() {
    let (mut session, sandbox) = open("cube");
    let listed = session.frame(2).unwrap().draw(4).unwrap();
    fs::File::create(sandbox.path(CAPTURE)).unwrap();
    assert_eq!(session.draw(listed.id()).unwrap().call(), listed.call());
    assert!(matches!(session.frame(3), Err(ExtractError::File(_))));
}

#[test]
fn what_is_not_there_is_named_and_the_session_goes_on() {
    let (mut session, sandbox) = open("rejections");
    let frame = session.frame(1).unwrap();
    let (clear, last) = (frame.draw(1).unwrap(), shader_draws(&frame).remove(7));
    let (all, span) = (frame.choose(..).unwrap(), Span::new(Unit::Frame, 1..=2));
    let target = all.target(&ImageFilter::default(), go_on).unwrap();
    let trimmed = vkscope::trim(session.capture(), &span, &Default::default(), &sandbox.path("cut.vkcap"), go_on);
    let refusals = [
        (session.frame(0).err(), "there is no frame 0"),
        (session.frame(9).err(), "there is no frame 9"),
        (frame.draw(0).err(), "there is no draw 0"),
        (frame.choose(2..=900).err(), "there is no draw 900"),
        (frame.choose(3..3).err(), "matches none"),
        (last.bindings().color(1).err(), "has no colour attachment 1"),
        (last.bindings().stencil().err(), "has no stencil attachment"),
        (last.bindings().buffer("color").err(), "has no buffer at \"color\""),
        (session.shaded_vertices(clear.id()).err(), "draw 1 of frame 1 runs no vertex shader"),
        (session.pixel_history(&all, &target, [96, 0], 0, go_on).err(), "has no pixel 96 0"),
        (session.costs(&all, None, |_, _| false).err(), "interrupted"),
        (trimmed.err(), "frames 1-2 are not some of its 1"),
    ];
    for (error, expected) in refusals {
        let message = error.expect(expected).to_string();
        assert!(message.contains(expected), "{message}");
    }
    assert_targets(&mut session, &last, &Scene::captured("rejections").files, "after the refusals");
}
