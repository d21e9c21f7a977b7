//! What a capture really needs and a device lacks, found before anything is replayed.
//!
//! What the program enabled counts for nothing. Only the calls that it made, the commands that it submitted and the
//! shaders that it gave the driver do.

mod spirv;
mod uses;

use std::collections::BTreeSet;
use std::fmt;
use std::rc::Rc;

use serde::Serialize;
use vkscope_capture_format::{CallIndex, Capture, Record};
use vkscope_registry::{Adapter, Arena, Args, Call, Command, Level, vk};
use vkscope_state::{Batch, Cursor, Execution, Skip, State, Step, Taken, Visitor};

pub use self::spirv::unmet_capabilities;
use crate::device::{Device, Setup};
use crate::driver::Driver;
use crate::features::Capabilities;
use crate::{Error, Map, Needs, Options, calls};
use uses::Uses;

#[derive(Clone, Debug, Default, Serialize)]
#[non_exhaustive]
pub struct Compatibility {
    /// The names of the devices that a replay would run on.
    pub devices: Vec<String>,
    /// The missing requirements that stop a replay.
    pub lacks: Vec<Requirement>,
    /// The missing requirements that a replay does without, at some cost to the image.
    pub doubts: Vec<Requirement>,
    /// The extensions and features that the program enabled, and that a replay leaves off.
    pub left_off: BTreeSet<String>,
}

/// Something that the device does not have, with the first call that wants it.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Requirement {
    pub call: CallIndex,
    pub command: &'static str,
    pub needs: String,
}

impl fmt::Display for Requirement {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "call {} ({}) needs {}", self.call, self.command, self.needs)
    }
}

/// More requirements than this tell a user nothing new.
const MAX_REQUIREMENTS: usize = 64;
const NAMED_IN_REFUSAL: usize = 3;

impl Compatibility {
    pub(crate) fn refusal(&self) -> Option<Error> {
        let mut parts: Vec<_> = self.lacks.iter().take(NAMED_IN_REFUSAL).map(Requirement::to_string).collect();
        if self.lacks.len() > NAMED_IN_REFUSAL {
            parts.push(format!("`vkscope info --device` lists {} more", self.lacks.len() - NAMED_IN_REFUSAL));
        }
        (!parts.is_empty())
            .then(|| Error::Device(format!("{} cannot replay it: {}", self.devices.join(" and "), parts.join("; "))))
    }

    fn add(&mut self, call: CallIndex, command: &'static Command, uses: Uses) {
        for (list, found) in [(&mut self.lacks, uses.lacks), (&mut self.doubts, uses.doubts)] {
            for needs in found {
                if list.len() < MAX_REQUIREMENTS && list.iter().all(|known| known.needs != needs) {
                    list.push(Requirement { call, command: command.name, needs });
                }
            }
        }
    }
}

/// Whether the check is needed. It takes a pass over the capture, which a replay on the captured device is spared.
pub fn is_in_doubt(driver: &Driver, capture: &Capture, options: &Options) -> Result<bool, Error> {
    let summary = capture.summary();
    let commands = summary
        .call_counts
        .keys()
        .filter_map(|id| Command::by_id(*id))
        .filter(|command| command.level == Level::Recorded);
    for captured in &summary.devices {
        let physical = driver.choose(options.device.as_deref(), &captured.name)?;
        let extensions: Vec<_> = commands
            .clone()
            .flat_map(|command| command.layout.providers.extensions)
            .map(|name| (*name).to_owned())
            .collect();
        let offered = Capabilities::offered(driver, &physical, &extensions)?;
        if !driver.has_captured(&physical)
            || commands.clone().any(|command| !offered.provides(&command.layout.providers))
        {
            return Ok(true);
        }
    }
    Ok(summary.devices.is_empty())
}

pub fn find(driver: &Rc<Driver>, capture: &Capture, options: &Options) -> Result<Compatibility, Error> {
    let _span = tracing::debug_span!("check compatibility").entered();
    let summary = capture.summary();
    let imported_snapshot = summary.snapshot.filter(|_| summary.is_imported()).map(|snapshot| snapshot.last_call);
    let mut search = Search {
        driver,
        options,
        cursor: Cursor::default(),
        devices: Map::default(),
        captured: Map::default(),
        imported_snapshot,
        compatibility: Compatibility::default(),
    };
    let (mut records, mut arena) = (capture.records_without_contents(), Arena::default());
    while let Some((index, record)) = records.next()? {
        let (Record::Call { arguments, .. } | Record::Query { arguments, .. }) = record else { continue };
        let Taken::Call(call) = search.cursor.take(index, &record, &arena)? else { continue };
        search.call(index, call, arguments, &arena).map_err(|error| error.in_call(index, call.command.name))?;
        arena.reset();
        let Search { cursor, devices, compatibility, .. } = &mut search;
        let mut submitted = Submitted { devices, compatibility, running: None };
        while cursor.run_batch(&mut arena, &mut submitted)?.is_some() {}
    }
    Ok(search.compatibility)
}

struct Search<'s> {
    driver: &'s Rc<Driver>,
    options: &'s Options,
    cursor: Cursor,
    devices: Map<vk::DeviceId, Device>,
    /// The name of each captured physical device.
    captured: Map<u64, String>,
    /// The last call of a snapshot that GFXReconstruct took.
    imported_snapshot: Option<CallIndex>,
    compatibility: Compatibility,
}

impl Search<'_> {
    fn call(&mut self, index: CallIndex, call: Call, arguments: &[u8], arena: &Arena) -> Result<(), Error> {
        let command = call.command;
        let device = self.cursor.state.device_of(call.dispatchable()).filter(|_| command.level == Level::Device);
        self.cursor.apply_call(index, &call);
        match (call.args(), device.and_then(|device| self.devices.get(&device))) {
            _ if call.failed() => {}
            (Args::GetPhysicalDeviceProperties(a), _) => {
                let name =
                    a.properties.get().and_then(|all| std::ffi::CStr::from_bytes_until_nul(&all.device_name).ok());
                self.captured.extend(name.map(|name| (a.physical_device.0, name.to_string_lossy().into_owned())));
            }
            (Args::CreateDevice(a), _) => {
                let captured = self.captured.get(&call.dispatchable()).map_or("", String::as_str);
                let physical = self.driver.choose(self.options.device.as_deref(), captured)?;
                let device = Device::create(self.driver.clone(), physical, &call, arguments, Setup::default())?;
                if !self.compatibility.devices.contains(&device.physical.name) {
                    self.compatibility.devices.push(device.physical.name.clone());
                }
                self.compatibility.left_off.extend(device.capabilities.missing.iter().cloned());
                self.devices.insert(a.device.get().copied().unwrap_or_default(), device);
            }
            (Args::DestroyDevice(a), _) => drop(self.devices.remove(&a.device)),
            (args, Some(device)) => {
                let mut uses = Uses::new(device);
                if let Args::GetSwapchainImagesKHR(a) = args {
                    self.cursor
                        .state
                        .swapchain(a.swapchain)
                        .into_iter()
                        .for_each(|swapchain| uses.swapchain(swapchain));
                } else if calls::reaches_driver(&call, Needs::Nothing) {
                    Call::decode_with(command.id, arguments, arena, &mut uses)?;
                    uses.command(&self.cursor.state, &call);
                }
                if let Args::CreateBuffer(a) = args
                    && self.imported_snapshot.is_some_and(|last_call| index <= last_call && !device.is_captured())
                    && a.buffer
                        .get()
                        .and_then(|id| self.cursor.state.buffer(*id))
                        .is_some_and(vkscope_state::Buffer::holds_descriptors)
                {
                    uses.lacks.push("the captured driver, since a trimmed .gfxr file does not tell what the bytes of its descriptors mean".into());
                }
                self.compatibility.add(index, command, uses);
            }
            _ => {}
        }
        Ok(())
    }
}

/// Looks at the commands that are submitted.
struct Submitted<'s> {
    devices: &'s Map<vk::DeviceId, Device>,
    compatibility: &'s mut Compatibility,
    /// The device of the running batch, and what the command being decoded uses.
    running: Option<(&'s Device, Uses<'s>)>,
}

impl Visitor<Error> for Submitted<'_> {
    fn batch(&mut self, state: &State, batch: &Batch) {
        let device = state.device_of(batch.queue.0).and_then(|device| self.devices.get(&device));
        self.running = device.map(|device| (device, Uses::new(device)));
    }

    fn skips(&self) -> Skip {
        if self.running.is_some() { Skip::Nothing } else { Skip::All }
    }

    fn adapter(&mut self) -> Option<&mut dyn Adapter> {
        Some(&mut self.running.as_mut()?.1)
    }

    fn command(&mut self, state: &State, _: &Execution, step: &Step) {
        let Some((device, uses)) = &mut self.running else { return };
        uses.command(state, &step.call);
        self.compatibility.add(step.recorded.index(), step.call.command, std::mem::replace(uses, Uses::new(device)));
    }
}
