//! Seeded faults in captures of real programs.
//!
//! A fault counts if it fails the test. The right draw is the one that was dropped or altered, or else the first whose
//! output differs between two dumps.

use std::path::Path;

use fastrand::Rng;

use super::*;

/// A fault may be painted over or never read, so each kind gets several tries.
const TRIES: usize = 12;

#[derive(Clone, Copy, Debug)]
enum Fault {
    Constant,
    Texel,
    Shader,
    Blend,
    Dropped,
    Driver,
}

struct Seeder<'s> {
    sandbox: &'s Sandbox,
    dump: &'s Dump,
    random: Rng,
}

impl Seeder<'_> {
    /// Returns what the altering layer is to do. `None` if the draw gives no place for the fault.
    fn seed(&mut self, fault: Fault, draw: &Draw) -> Option<String> {
        let is_call = |call: &Value, index: CallIndex| *call == index.0;
        match fault {
            Fault::Constant => {
                let is_uniform =
                    |it: &&Value| it["used"] == true && it["descriptor_type"].to_string().contains("UNIFORM_B");
                let bytes = self.contents(draw.list("inputs").iter().filter(is_uniform))?;
                let at = self.random.usize(..bytes.len().min(256).checked_sub(8)? / 4 + 1) * 4;
                let value = f32::from_le_bytes(*bytes[at..].first_chunk()?);
                value.is_normal().then(|| self.replace_once(&bytes[at + 2..at + 8], &floats(&[value / 2.0])[2..]))?;
            }
            Fault::Texel => {
                let bytes =
                    self.contents(draw.list("inputs").iter().filter(|it| it["used"] == true && it["kind"] == "image"))?;
                let old = &bytes[self.random.usize(..bytes.len().checked_sub(63)?.max(1)) / 4 * 4..][..64];
                self.replace_once(old, &Vec::from_iter(old.iter().map(|byte| byte ^ 0x20)));
            }
            Fault::Shader => {
                const OP_CONSTANT: [u8; 4] = [43, 0, 4, 0];
                let code = self.dump.contents(draw.list("shaders").last()?);
                let value = |words: &[u8]| f32::from_le_bytes(words[12..].try_into().unwrap());
                let constants =
                    code.windows(16).step_by(4).filter(|it| it.starts_with(&OP_CONSTANT) && value(it).is_normal());
                let old = self.random.choice(Vec::from_iter(constants))?;
                self.replace_once(old, &[&old[..12], &floats(&[value(old) / 2.0])].concat());
            }
            Fault::Blend => {
                let creation = &self.dump.manifest["resources"][draw["bindings"]["pipeline"].to_string()]["created_by"];
                edit_records(&self.sandbox.path(CAPTURE), |index, bytes| {
                    // A list of one attachment that writes all four channels. It then leaves out green.
                    let found = bytes.windows(10).rposition(|it| matches!(it, [1, 1, 0 | 1, .., 15]));
                    found.into_iter().filter(|_| is_call(creation, index)).for_each(|at| bytes[at + 9] = 13);
                    true
                });
            }
            Fault::Dropped => remove_calls(self.sandbox, |call| draw["call"] == call),
            Fault::Driver => {
                let earlier = self.dump.draws.iter().take_while(|it| it.0 != draw.0);
                let (command, number) =
                    (draw["command"].as_str()?, earlier.filter(|it| it["command"] == draw["command"]).count());
                return Some(format!("skip:{}:{}", command.trim_end_matches("EXT"), number + 1));
            }
        }
        Some(String::new())
    }

    fn contents<'v>(&mut self, bindings: impl Iterator<Item = &'v Value>) -> Option<Vec<u8>> {
        let accessed = bindings.filter(|binding| binding["file"].is_string());
        self.random.choice(Vec::from_iter(accessed)).map(|binding| self.dump.contents(binding))
    }

    /// Only where the bytes are in one place, so that this is one fault.
    fn replace_once(&self, old: &[u8], new: &[u8]) {
        let (path, mut places) = (self.sandbox.path(CAPTURE), 0);
        let sound = fs::read(&path).unwrap();
        edit_records(&path, |_, bytes| {
            if let Some(at) = position_of(old, bytes) {
                places += 1 + usize::from(position_of(old, &bytes[at + 1..]).is_some());
                bytes[at..][..new.len()].copy_from_slice(new);
            }
            true
        });
        if places > 1 {
            fs::write(path, sound).unwrap();
        }
    }
}

fn first_difference(sound: &Dump, faulty: &Dump) -> [Value; 3] {
    let hashes = |draw: &Draw| {
        Vec::from_iter(draw.list("outputs").iter().map(|it| [&it["blake3"], &it["subresources"]].map(Value::clone)))
    };
    place(sound.draws.iter().zip(&faulty.draws).find(|(one, other)| hashes(one) != hashes(other)).unwrap().0)
}

/// Runs the suite on the driver that `$UNDER` sets up, or else on the one that blessed it.
fn run_suite(sandbox: &Sandbox, option: &str, fault: &str) -> Value {
    let mut command = sandbox.command(std::env::var_os("UNDER").unwrap_or("env".into()));
    // The wrapper may set the path of libraries anew.
    command.arg("env").args(altering(fault).iter().map(|(name, value)| match *name {
        "LD_LIBRARY_PATH" => format!("VKSCOPE_TEST_LIBRARIES={value}"),
        _ => format!("{name}={value}"),
    }));
    command.args(["sh", "-c", "LD_LIBRARY_PATH=$LD_LIBRARY_PATH:$VKSCOPE_TEST_LIBRARIES exec \"$@\"", "sh"]);
    command.arg(&binaries().vkscope).args(["test", "."]).args(option.split_whitespace()).only_test()
}

/// For each kind of fault that could be seeded, whether the draw and the cause were named.
fn verdicts(path: &Path) -> Vec<bool> {
    let (capture, keys) = (fs::read(path).unwrap(), std::env::var("KEYS").unwrap_or_default());
    let (sandbox, reference) = (suite(&capture, &keys), Sandbox::holding(&capture));
    sandbox.vkscope("test . --bless").succeed();
    let suggested = run_suite(&sandbox, "--suggest-tolerance", "")["suggested_tolerance"].as_str().unwrap().to_owned();
    println!("{}: {suggested}", path.display());
    set_keys(&sandbox, &format!("{keys}\n{suggested}"));
    assert_eq!(run_suite(&sandbox, "", "")["is_failure"], false);
    let dump = reference.dump("--raw --no-page --frames all");
    let mut seeder = Seeder { sandbox: &sandbox, dump: &dump, random: Rng::with_seed(7) };
    let faults = [Fault::Constant, Fault::Texel, Fault::Shader, Fault::Blend, Fault::Dropped, Fault::Driver];
    let mut attempt = |fault| {
        fs::write(sandbox.path(CAPTURE), &capture).unwrap();
        let draw = seeder.random.choice(dump.shader_draws())?;
        let altering = seeder.seed(fault, draw)?;
        let test = Some(run_suite(&sandbox, "", &altering)).filter(|test| test["status"] == "failed")?;
        let (draw, cause, change) = match fault {
            Fault::Driver => (place(draw), "driver", ""),
            // A command buffer that is submitted again loses the draw from its first submit on.
            Fault::Dropped => (place(dump.draws.iter().find(|it| it["call"] == draw["call"])?), "program", "removed"),
            _ => {
                let change = match fault {
                    Fault::Shader => "shader ",
                    Fault::Blend => "write_mask",
                    _ => ": ",
                };
                (first_difference(&dump, &sandbox.dump("--raw --no-page --frames all")), "program", change)
            }
        };
        let blame = &test["blame"];
        let named = if blame.is_null() { String::new() } else { changes(blame).join("; ") };
        let is_right = place(&blame["draw"]) == draw && blame["cause"] == cause && named.contains(change);
        println!("  {fault:?} in {}: {is_right}, {} {} {named:.150}", draw[1], blame["draw"]["index"], blame["cause"]);
        if !is_right {
            println!("    {} {}", test["differences"][0]["description"], test["suspects"]);
        }
        Some(is_right)
    };
    faults.into_iter().filter_map(|fault| (0..TRIES).find_map(|_| attempt(fault))).collect()
}

/// `CAPTURES=FOLDER [UNDER=WRAPPER] [KEYS=TOML] tools/test --test end_to_end each_seeded -- --ignored --nocapture`
#[test]
#[ignore = "needs a folder of captures of real programs"]
fn each_seeded_fault_is_named() {
    let mut paths =
        Vec::from_iter(fs::read_dir(std::env::var("CAPTURES").unwrap()).unwrap().map(|it| it.unwrap().path()));
    paths.sort();
    let all = Vec::from_iter(paths.iter().flat_map(|path| verdicts(path)));
    let named = all.iter().filter(|is_right| **is_right).count();
    println!("{named} of {} faults named", all.len());
    // With no expected pixels, another driver's noise can hide which reader of a changed constant it first affects.
    assert!(named > 0 && 30 * named >= 29 * all.len());
}
