//! How a worker gives up what a hostile capture could use. `docs/trust.md` tells users what is left.
//!
//! Landlock limits the files. A seccomp filter refuses what that does not cover, on any kernel. Neither can be undone,
//! and both bind only the calling thread and those that it starts.

#[cfg(target_os = "linux")]
mod driver;
#[cfg(target_os = "linux")]
mod files;
#[cfg(target_os = "linux")]
mod system_calls;

use std::env;
use std::sync::OnceLock;

use serde::{Deserialize, Serialize};
use vkscope_system::worker::Setup;

/// Turns confinement off if it is set, and not empty or 0.
pub const OFF_VARIABLE: &str = "VKSCOPE_UNCONFINED";
/// More files and folders that a worker may read and write, listed as in `PATH`.
pub const ALLOW_VARIABLE: &str = "VKSCOPE_ALLOW";

pub const SUGGESTION: &str =
    "VKSCOPE_UNCONFINED=1, if the driver needs more than confinement allows and you trust the file";

/// What the kernel enforces.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub struct Enforced {
    pub files: bool,
    pub system_calls: bool,
}

static ENFORCED: OnceLock<Enforced> = OnceLock::new();

/// Whether workers try to confine themselves.
pub fn is_on() -> bool {
    cfg!(target_os = "linux") && env::var_os(OFF_VARIABLE).is_none_or(|value| value.is_empty() || value == "0")
}

/// In this process.
pub fn enforced() -> Enforced {
    ENFORCED.get().copied().unwrap_or_default()
}

/// What to try when a driver fails in this process. A signal handler may call it.
pub fn suggestion() -> Option<&'static str> {
    ENFORCED.get().map(|_| SUGGESTION)
}

/// Confines this process to what `setup` names, and to what Vulkan drivers need if it `has_driver`.
///
/// # Safety
///
/// The process must have no other thread, since this changes its environment.
#[cfg_attr(not(target_os = "linux"), expect(unused_variables))]
pub unsafe fn confine(setup: &Setup, has_driver: bool) -> Result<(), String> {
    #[cfg(target_os = "linux")]
    if is_on() {
        let mut grants = files::Grants::of(setup);
        let changes = if has_driver { driver::grant(setup, &mut grants) } else { Vec::new() };
        for (name, value) in changes {
            // SAFETY: no other thread can read the environment.
            unsafe { value.map_or_else(|| env::remove_var(name), |value| env::set_var(name, value)) };
        }
        let files = grants.enforce().map_err(|cause| format!("cannot confine the worker: {cause}"))?;
        let system_calls = system_calls::restrict(sockets(setup)).is_ok();
        ENFORCED.get_or_init(|| Enforced { files, system_calls });
    }
    Ok(())
}

#[cfg(target_os = "linux")]
fn sockets(setup: &Setup) -> system_calls::Sockets {
    // As `ssh -X` sets it.
    let is_remote = env::var("DISPLAY").is_ok_and(|name| !name.is_empty() && !name.starts_with([':', '/']));
    match (setup.has_display, is_remote) {
        (false, _) => system_calls::Sockets::None,
        (true, false) => system_calls::Sockets::Local,
        (true, true) => system_calls::Sockets::Any,
    }
}
