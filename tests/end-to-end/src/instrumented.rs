//! The shaders that measure accesses leave every image and buffer as the program's own do, after each draw.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::path::Path;
use std::rc::Rc;

use vkscope_capture_format::Capture;
use vkscope_extraction::{AccessObserver, Choice, DrawCounts, watch};
use vkscope_image::Aspect;
use vkscope_registry::Call;
use vkscope_replay::{Error, Observer, Options, Probe, Session, Source, Subresource, WantedParts};
use vkscope_state::{DrawIndex, Target};

use crate::harness::*;

/// By frame, draw, and position among what it writes.
type Hashes = BTreeMap<(u32, u32, usize), blake3::Hash>;

struct Hasher<'c> {
    measurer: Option<AccessObserver<'c>>,
    choice: &'c Choice,
    hashes: Rc<RefCell<Hashes>>,
}

impl Observer for Hasher<'_> {
    fn wants_draw(&self, frame: u32, index: DrawIndex) -> bool {
        self.choice.contains(frame, index)
    }

    fn wanted_parts(&self, frame: u32, index: DrawIndex, call: &Call) -> Option<WantedParts> {
        self.measurer.as_ref()?.wanted_parts(frame, index, call)
    }

    fn before_draw(&mut self, draw: &vkscope_replay::Draw, probe: &mut Probe) -> Result<(), Error> {
        self.measurer.as_mut().map_or(Ok(()), |measurer| measurer.before_draw(draw, probe))
    }

    fn after_draw(&mut self, draw: vkscope_replay::Draw, probe: &mut Probe) -> Result<(), Error> {
        self.measurer.as_mut().map_or(Ok(()), |measurer| measurer.after_draw(draw.clone(), probe))?;
        let mut all = Vec::new();
        for output in draw.bindings.outputs.iter().filter(|output| output.written && !draw.bindings.shaders.is_empty())
        {
            all.extend(output.target.buffer_range().map(Source::Buffer));
            let Target::Image(range) = &output.target else { continue };
            let (image, of) = (range.image, range.subresources);
            for aspect in Aspect::of(range.format).into_iter().filter(|aspect| aspect.mask() & of.aspects.0 != 0) {
                let layers = of.first_layer..of.first_layer + of.layer_count;
                all.extend(layers.map(|layer| Source::Image(Subresource { image, aspect, mip: of.first_mip, layer })));
            }
        }
        for (position, of) in all.into_iter().enumerate() {
            let (hashes, key) = (Rc::clone(&self.hashes), (draw.frame, draw.index.0, position));
            let keep = move |bytes: &mut [u8]| {
                hashes.borrow_mut().insert(key, blake3::hash(bytes));
                Ok(())
            };
            probe.forget(of);
            match of {
                Source::Image(of) => probe.image(of, Box::new(keep))?,
                Source::Buffer(range) => probe.buffer(range, Box::new(keep))?,
            };
        }
        Ok(())
    }
}

/// Of its last frame. Returns how many outputs were compared.
fn compare(path: &Path, expected_notes: &[&str]) -> usize {
    let (capture, go_on) = (Capture::open(path).unwrap(), &mut |_, _| true);
    let counts = DrawCounts::of_all(&capture, go_on).unwrap();
    let (mut choice, Some(frame)) = (Choice::among(&counts), counts.frames_with_draws().last()) else { return 0 };
    choice.add(frame, vec![1..=counts.of(frame).into()]);
    let [own, instrumented] = [false, true].map(|measures| {
        let measurer = measures.then(|| AccessObserver::new(&choice));
        let mut hasher = Hasher { measurer, choice: &choice, hashes: Rc::default() };
        let options = Options {
            extras: if measures { AccessObserver::extras() } else { Default::default() },
            ..Options::default()
        };
        watch(&mut Session::for_one_question(&capture), &options, (&choice, false), &mut hasher, go_on).unwrap();
        if let Some(measurer) = hasher.measurer {
            assert_eq!(measurer.finish().notes, expected_notes, "{path:?}");
        }
        hasher.hashes.take()
    });
    let differing =
        Vec::from_iter(own.iter().filter(|(key, hash)| instrumented.get(key) != Some(hash)).map(|(key, _)| key));
    assert!(differing.is_empty(), "{path:?}: {differing:?}");
    own.len()
}

#[test]
fn in_the_scenes() {
    let scenes = [
        "cube",
        "addresses",
        "descriptors",
        "descriptor-buffer",
        "descriptor-heap",
        "descriptor-indexing",
        "mesh",
        "parts",
        "ray-query",
        "ray-tracing",
        "shader-objects",
        "subpasses",
        "textures",
    ];
    for scene in scenes.into_iter().filter(|scene| !cannot_run(scene)) {
        // The last draw of that scene takes an index of its mapping from what the device has computed.
        let notes = Vec::from_iter((scene == "descriptor-heap").then_some(
            "not all that draw 11 of frame 1 accessed is known, so a dump has all that it may have: vkscope cannot \
             tell where set 0 binding 11 leads",
        ));
        assert!(compare(&Scene::captured(scene).sandbox().path(CAPTURE), &notes) > 0, "{scene}");
    }
}

/// `CAPTURES=FOLDER tools/test --test end_to_end -- --ignored --nocapture instrumented`
#[test]
#[ignore = "needs a folder of captures"]
fn in_a_folder_of_captures() {
    let mut total = 0;
    for file in std::fs::read_dir(std::env::var("CAPTURES").unwrap()).unwrap() {
        let path = file.unwrap().path();
        let outputs = compare(&path, &[]);
        println!("{}: {outputs} outputs are unchanged", path.display());
        total += outputs;
    }
    assert!(total > 0);
}
