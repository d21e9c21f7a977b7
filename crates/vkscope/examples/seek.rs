//! `seek CAPTURE random|step`: times a session that goes to draws of the last frame and reads the first target of each.
//! `seek CAPTURE trace DRAW,X,Y...` times the traces of these pixels instead.
//!
//! Prints the seconds of each answer as JSON. The first answer is always about the last draw, and opens the device.

use std::error::Error;
use std::time::Instant;

use vkscope::debugging::{Invocation, TraceOptions};
use vkscope::{DrawId, Draws, Moment, Request, Session, SessionOptions};

const RANDOM_DRAWS: usize = 200;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments = Vec::from_iter(std::env::args().skip(1));
    let [path, order, pixels @ ..] = &arguments[..] else { return Err("usage: seek CAPTURE random|step|trace".into()) };
    let capture = vkscope::open(path.as_ref(), |_, _| true)?;
    let mut requests = Vec::new();
    let ask = |draw: vkscope::Draw| {
        let bindings = draw.bindings();
        let mut images = bindings.outputs.iter().filter(|output| matches!(output.target, vkscope::Target::Image(_)));
        let target = images.next().and_then(|output| output.target.resource()).filter(|_| !bindings.shaders.is_empty());
        requests.extend(
            target.map(|target| Request::new(target, Moment::After { frame: draw.frame(), draw: draw.index() })),
        );
        Ok(())
    };
    let draws = Draws::choose(&capture, &Default::default(), |_, _| true)?;
    draws.list(ask, |_, _| true)?;
    let last = requests.len().checked_sub(1).ok_or("no draw of the last frame writes an image")?;

    let mut session = Session::new(&capture, SessionOptions::default());
    let mut time = |position: usize| {
        let began = Instant::now();
        session.read(&requests[position]).map(|_| began.elapsed().as_secs_f64())
    };
    let mut printed = serde_json::json!({ "first": time(last)? });
    if order == "random" {
        let mut random = fastrand::Rng::with_seed(1);
        let positions = Vec::from_iter((0..RANDOM_DRAWS).map(|_| random.usize(..=last)));
        printed["seconds"] = positions.iter().map(|position| time(*position)).collect::<Result<_, _>>()?;
        printed["positions"] = positions.into();
    } else if order == "trace" {
        printed["seconds"] =
            pixels.iter().map(|it| trace(&mut session, draws.last_frame(), it)).collect::<Result<_, _>>()?;
    } else {
        printed["back"] = (0..last).rev().map(&mut time).collect::<Result<_, _>>()?;
        printed["forward"] = (1..=last).map(&mut time).collect::<Result<_, _>>()?;
    }
    let seeks = session.seeks();
    (printed["starts"], printed["checkpoint_bytes"]) = (seeks.starts.into(), seeks.checkpoint_bytes.into());
    println!("{printed}");
    Ok(())
}

fn trace(session: &mut Session, frame: u32, pixel: &str) -> Result<f64, Box<dyn Error>> {
    let numbers = pixel.split(',').map(str::parse).collect::<Result<Vec<u32>, _>>()?;
    let (&[index, x, y], mut fragment) = (&numbers[..], Invocation::default()) else {
        return Err("not DRAW,X,Y".into());
    };
    fragment.pixel = Some([x, y]);
    let began = Instant::now();
    session.trace(DrawId { frame, index }, &fragment, TraceOptions::default(), |_, _| true)?;
    Ok(began.elapsed().as_secs_f64())
}
