//! What to say when no process reached the layer.
//!
//! That is all we know: the program may well have used Vulkan, by a way that leads past the layer.

use std::env;
use std::ffi::OsStr;
use std::fs::File;
use std::io::Read;
use std::process::ExitStatus;

use crate::failure::Failure;

pub fn explain(program: &OsStr, status: ExitStatus, code: u8) -> Failure {
    let name = program.display();
    if is_32_bit(program) {
        let message = format!("{name} is a 32-bit program, and vkscope records only 64-bit ones; nothing was captured");
        return Failure::new(code, message);
    }
    let ending = if status.success() { "ended".into() } else { format!("failed ({status})") };
    let known = format!("{name} {ending}, and no Vulkan call had reached vkscope's layer, so nothing was captured");
    if env::var_os("VKSCOPE_DISABLE").is_some() {
        return Failure::new(code, known).suggest("unset VKSCOPE_DISABLE, which turns the layer off");
    }
    let causes = "If it uses Vulkan, a launcher may have changed its environment, it may open the driver itself past \
                  the loader, or it may have found no driver";
    let mut failure = Failure::new(code, format_args!("{known}. {causes}"));
    if let Some(variable) = ["VK_DRIVER_FILES", "VK_ICD_FILENAMES"].into_iter().find(|it| env::var_os(it).is_some()) {
        failure = failure.suggest(format_args!("unset {variable}, from which programs such as ncnn open the driver"));
    }
    failure
        .suggest("vkscope register, if a launcher clears the environment")
        .suggest("vkscope doctor")
        .suggest("if it starts a 32-bit program or a container, see docs/capturing.md")
}

fn is_32_bit(program: &OsStr) -> bool {
    let search = env::var_os("PATH").filter(|_| !program.as_encoded_bytes().contains(&b'/')).unwrap_or_default();
    let found = env::split_paths(&search).map(|folder| folder.join(program)).find(|path| path.is_file());
    let mut start = [0; 5];
    found.is_some_and(|path| File::open(path).and_then(|mut file| file.read_exact(&mut start)).is_ok())
        && start == *b"\x7fELF\x01"
}
