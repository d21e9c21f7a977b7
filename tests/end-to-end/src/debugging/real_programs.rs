use vkscope::analysis::ImageFilter;
use vkscope::debugging::{Invocation, TraceOptions};
use vkscope::{DrawFilter, DrawId, Session, SessionOptions};

const PIXELS: usize = 10;

/// `CAPTURES=FOLDER tools/test --test end_to_end each_traced -- --ignored --nocapture`
#[test]
#[ignore = "needs a folder of captures"]
fn each_traced_output_is_that_of_the_history() {
    let (mut random, mut differing) = (fastrand::Rng::with_seed(1), 0);
    for file in std::fs::read_dir(std::env::var("CAPTURES").unwrap()).unwrap() {
        let path = file.unwrap().path();
        let mut session = Session::open(&path, SessionOptions::default()).unwrap();
        let draws = session.choose(&DrawFilter::default(), |_, _| true).unwrap();
        let last = draws.target(&ImageFilter::default(), |_, _| true).unwrap();
        let (mut compared, mut equal, mut largest) = (0, 0, 0.0_f64);
        for _ in 0..20 * PIXELS {
            // Any of the passes on the way to the pixel, so that it is not always the last.
            let at = [0, 1].map(|axis| random.u32(..last.extent[axis]));
            let hops = session.follow_pixel(&draws, &ImageFilter::default(), at, 0, |_, _| true).unwrap().hops;
            let drawn =
                Vec::from_iter(hops.iter().filter(|hop| hop.invocation.as_ref().is_some_and(|it| it.pixel.is_some())));
            let Some(hop) = random.choice(drawn) else { continue };
            let (draw, mut filter) =
                (DrawId { frame: draws.last_frame(), index: hop.draw.unwrap() }, ImageFilter::default());
            (filter.image, filter.mip, filter.layer) = (Some(hop.image.to_string()), Some(hop.mip), Some(hop.layer));
            let own = session.frame(draw.frame).unwrap().choose(draw.index..=draw.index).unwrap();
            let target = own.target(&filter, |_, _| true).unwrap();
            let history = session.pixel_history(&own, &target, [hop.x, hop.y], hop.sample, |_, _| true).unwrap();
            let fragment = history.events.iter().flat_map(|it| &it.fragment_history).rfind(|it| it.rejected.is_none());
            let Some(shaded) = fragment.and_then(|it| it.shader_output.clone()) else { continue };
            let invocation: &Invocation = hop.invocation.as_ref().unwrap();
            let trace = session.trace(draw, invocation, TraceOptions::default(), |_, _| true).unwrap();
            let traced = Vec::from_iter(trace.outputs.iter().flat_map(|output| output.value.numbers()));
            let gap = |own: &[f64]| own.iter().zip(&shaded).map(|(one, other)| (one - other).abs()).fold(0.0, f64::max);
            let gap = traced.windows(shaded.len()).map(gap).fold(f64::INFINITY, f64::min);
            (compared, equal, largest) = (compared + 1, equal + usize::from(gap == 0.0), largest.max(gap));
            if gap > 0.0 || trace.matches_plain_run == Some(false) {
                println!("{draw}, {invocation}: {traced:?} and {shaded:?}; {:?}", trace.matches_plain_run);
            }
            if compared == PIXELS {
                break;
            }
        }
        println!("{}: {equal} of {compared} are equal, and the largest gap is {largest:e}", path.display());
        differing += PIXELS - equal;
    }
    assert_eq!(differing, 0);
}
