//! The counts of the whole process, and the file that they go to.

use std::collections::BTreeMap;
use std::ffi::{CStr, c_char};
use std::sync::{Mutex, Once};
use std::{env, fs, mem};

use ash::vk;
use serde_json::{Value, json};
use vkscope_layer_chain::Key;

static TALLY: Mutex<Tally> = Mutex::new(Tally { calls: BTreeMap::new(), allocations: BTreeMap::new(), peak_bytes: 0 });

/// The names and versions of each instance, and those of each device's instance.
static INSTANCES: Mutex<BTreeMap<Key, Value>> = Mutex::new(BTreeMap::new());
static DEVICES: Mutex<Vec<Value>> = Mutex::new(Vec::new());

struct Tally {
    calls: BTreeMap<&'static str, u64>,
    allocations: BTreeMap<(vk::Device, vk::DeviceMemory), u64>,
    peak_bytes: u64,
}

pub fn count(command: &'static str) {
    *TALLY.lock().unwrap().calls.entry(command).or_default() += 1;
}

pub unsafe fn created_instance(instance: Key, info: &vk::ApplicationInfo) {
    let text = |name: *const c_char| (!name.is_null()).then(|| CStr::from_ptr(name).to_string_lossy());
    let (name, engine) = (text(info.p_application_name), text(info.p_engine_name));
    INSTANCES.lock().unwrap().insert(instance, json!([name, info.application_version, engine, info.engine_version]));
}

pub fn created_device(instance: Key) {
    DEVICES.lock().unwrap().extend(INSTANCES.lock().unwrap().get(&instance).cloned());
}

pub fn allocated(device: vk::Device, memory: vk::DeviceMemory, size: u64) {
    let mut tally = TALLY.lock().unwrap();
    tally.allocations.insert((device, memory), size);
    tally.peak_bytes = tally.peak_bytes.max(tally.allocations.values().sum());
}

pub fn freed(device: vk::Device, memory: vk::DeviceMemory) {
    TALLY.lock().unwrap().allocations.remove(&(device, memory));
}

pub extern "C" fn write() {
    let Some(path) = env::var_os("COUNTING_LAYER_FILE") else { return };
    let tally = TALLY.lock().unwrap();
    let report = json!({
        "applications": *DEVICES.lock().unwrap(),
        "calls": tally.calls,
        "peak_bytes": tally.peak_bytes,
        "peak_resident_bytes": peak_resident_bytes(),
        "live_bytes": tally.allocations.values().sum::<u64>(),
    });
    if let Err(error) = fs::write(&path, format!("{report:#}\n")) {
        eprintln!("counting layer: cannot write {}: {error}", path.display());
    }
}

/// Not from `getrusage`, whose peak starts at that of the process that started this one.
fn peak_resident_bytes() -> Option<u64> {
    let status = fs::read_to_string("/proc/self/status").ok()?;
    let kibibytes = status.lines().find_map(|line| line.strip_prefix("VmHWM:")?.strip_suffix("kB"))?;
    Some(kibibytes.trim().parse::<u64>().ok()? << 10)
}

pub unsafe fn write_at_exit() {
    static REGISTER: Once = Once::new();
    REGISTER.call_once(|| {
        // The loader unloads a layer with its instance, which would start the counts anew for the next one.
        let mut library: libc::Dl_info = mem::zeroed();
        libc::dladdr(write as _, &mut library);
        libc::dlopen(library.dli_fname, libc::RTLD_NOW | libc::RTLD_NODELETE);
        libc::atexit(write);
    });
}
