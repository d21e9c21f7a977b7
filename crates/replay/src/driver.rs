//! The loader, the instance that replaces the captured ones, and the choice of a device.

use std::cell::RefCell;
use std::rc::Rc;
use std::sync::Arc;

use ash::ext::debug_utils;
use ash::vk;
use rustc_hash::FxHashSet;
use vkscope_capture_format::{CallIndex, Capture, DeviceInfo, Summary};
use vkscope_registry::{Arguments, args};

use crate::addresses::Stops;
use crate::application::Application;
use crate::validation::{self, Findings};
use crate::{Error, Experiments, Extras, Options, blame};

/// The newest Vulkan that the tables describe.
const API_VERSION: u32 = vk::make_api_version(0, 1, 4, 0);

pub struct Driver {
    pub instance: ash::Instance,
    pub application: Application,
    pub findings: Arc<Findings>,
    pub has_debug_utils: bool,
    /// The capture starts with a snapshot, so resources must be writable.
    pub restores: bool,
    pub stops: Stops,
    pub wants_executables: bool,
    pub extras: Extras,
    pub experiments: Experiments,
    /// Which subjects of the experiments have been found in the capture.
    pub found: Rc<RefCell<FxHashSet<String>>>,
    pub pushes_constants: bool,
    pub begins_queries: bool,
    /// Whether the capture copies query results. If not, no query can change a buffer or an image.
    pub copies_query_results: bool,
    pub binds_sparse: bool,
    pub captured: Vec<DeviceInfo>,
    version: u32,
    devices: Vec<Physical>,
    messenger: Option<(debug_utils::Instance, vk::DebugUtilsMessengerEXT)>,
    loader: ash::Entry,
}

#[derive(Clone)]
pub struct Physical {
    pub handle: vk::PhysicalDevice,
    pub name: String,
    /// The minor version of Vulkan 1 that both it and the loader have.
    pub minor_version: u32,
    pub driver: vk::DriverId,
    pub driver_version: u32,
    pub limits: vk::PhysicalDeviceLimits,
    kind: vk::PhysicalDeviceType,
}

impl Driver {
    /// For the commands that are newer than ash.
    pub fn instance_function(&self, name: &std::ffi::CStr) -> vk::PFN_vkVoidFunction {
        // SAFETY: the instance is this loader's.
        unsafe { self.loader.get_instance_proc_addr(self.instance.handle(), name.as_ptr()) }
    }

    pub fn load(options: &Options, capture: &Capture) -> Result<Self, Error> {
        Self::load_as(options, capture.summary(), Application::first_in(capture), None)
    }

    /// A further instance reports to the `first` of its replay.
    pub fn load_as(
        options: &Options,
        capture: &Summary,
        application: Application,
        first: Option<&Self>,
    ) -> Result<Self, Error> {
        let _span = tracing::debug_span!("load the driver").entered();
        let has_any = |commands: &[u32]| commands.iter().any(|command| capture.call_counts.contains_key(command));
        blame::set_timeout(options.timeout);
        // SAFETY: this loads the system's Vulkan loader, and calls it with valid arguments.
        unsafe {
            let loader = ash::Entry::load()
                .map_err(|cause| Error::NoDriver(format!("the Vulkan loader cannot be loaded: {cause}")))?;
            let has_layer = |layer: &vk::LayerProperties| layer.layer_name_as_c_str() == Ok(validation::LAYER);
            if options.validate && !loader.enumerate_instance_layer_properties()?.iter().any(has_layer) {
                return Err(Error::NoDriver("the Khronos validation layer is not installed".into()));
            }
            let is_debug_utils =
                |extension: &vk::ExtensionProperties| extension.extension_name_as_c_str() == Ok(debug_utils::NAME);
            let has_debug_utils = loader.enumerate_instance_extension_properties(None)?.iter().any(is_debug_utils);
            let version = loader.try_enumerate_instance_version()?.unwrap_or(vk::API_VERSION_1_0).min(API_VERSION);

            let application_info = application.info(version);
            let layers = Vec::from_iter(options.validate.then_some(validation::LAYER.as_ptr()));
            let extensions = Vec::from_iter(has_debug_utils.then_some(debug_utils::NAME.as_ptr()));
            let info = vk::InstanceCreateInfo::default()
                .application_info(&application_info)
                .enabled_layer_names(&layers)
                .enabled_extension_names(&extensions);
            let instance = loader
                .create_instance(&info, None)
                .map_err(|result| Error::NoDriver(format!("no Vulkan driver could be started ({result:?})")))?;

            let mut driver = Self {
                instance,
                application,
                findings: first.map(|first| first.findings.clone()).unwrap_or_default(),
                has_debug_utils,
                restores: capture.snapshot.is_some(),
                stops: Stops::of(capture),
                wants_executables: options.executables,
                extras: Stops::of(capture).widen(options.experiments.widen(options.extras.clone())),
                experiments: options.experiments.clone(),
                found: first.map(|first| first.found.clone()).unwrap_or_default(),
                pushes_constants: has_any(&[args::CmdPushConstants::ID]),
                begins_queries: has_any(&[args::CmdBeginQuery::ID, args::CmdBeginQueryIndexedEXT::ID]),
                copies_query_results: has_any(&[
                    args::CmdCopyQueryPoolResults::ID,
                    args::CmdCopyQueryPoolResultsToMemoryKHR::ID,
                ]),
                binds_sparse: capture.call_counts.contains_key(&args::QueueBindSparse::ID),
                captured: capture.devices.clone(),
                version,
                devices: Vec::new(),
                messenger: None,
                loader,
            };
            if options.validate {
                let functions = debug_utils::Instance::new(&driver.loader, &driver.instance);
                let messenger = functions.create_debug_utils_messenger(&driver.findings.messenger(), None)?;
                driver.messenger = Some((functions, messenger));
            }
            let handles = driver.instance.enumerate_physical_devices().unwrap_or_default();
            driver.devices = handles.into_iter().map(|handle| driver.describe(handle)).collect();
            driver.choose(options.device.as_deref(), "")?;
            Ok(driver)
        }
    }

    fn describe(&self, handle: vk::PhysicalDevice) -> Physical {
        let mut driver = vk::PhysicalDeviceDriverProperties::default();
        // SAFETY: the handle is this instance's, and is asked only what its version knows.
        let properties = unsafe {
            let properties = self.instance.get_physical_device_properties(handle);
            if properties.api_version.min(self.version) >= vk::API_VERSION_1_2 {
                self.instance.get_physical_device_properties2(
                    handle,
                    &mut vk::PhysicalDeviceProperties2::default().push_next(&mut driver),
                );
            }
            properties
        };
        Physical {
            handle,
            name: properties.device_name_as_c_str().unwrap_or_default().to_string_lossy().into_owned(),
            minor_version: vk::api_version_minor(properties.api_version.min(self.version)),
            driver: driver.driver_id,
            driver_version: properties.driver_version,
            limits: properties.limits,
            kind: properties.device_type,
        }
    }

    pub fn validates(&self) -> bool {
        self.messenger.is_some()
    }

    /// Names the call that is being replayed.
    pub fn enter(&self, call: CallIndex) {
        self.findings.enter(call);
        blame::set_latest(Some(call));
    }

    /// Whether the replay itself writes to the program's buffers and images.
    pub fn writes_resources(&self) -> bool {
        self.restores || self.extras.overwrites || !self.experiments.contents.is_empty()
    }

    pub fn captured_minor_version(&self) -> u32 {
        self.captured.iter().map(|device| vk::api_version_minor(device.api_version)).max().unwrap_or(0)
    }

    pub fn has_captured(&self, physical: &Physical) -> bool {
        self.captured
            .iter()
            .any(|device| device.name == physical.name && device.driver_version == physical.driver_version)
    }

    pub fn choose(&self, wanted: Option<&str>, captured: &str) -> Result<Physical, Error> {
        use vk::PhysicalDeviceType as Kind;
        let rank = |device: &&Physical| {
            (
                device.name != captured,
                [Kind::DISCRETE_GPU, Kind::INTEGRATED_GPU, Kind::VIRTUAL_GPU].map(|kind| device.kind != kind),
            )
        };
        let best = self
            .devices
            .iter()
            .min_by_key(rank)
            .ok_or_else(|| Error::NoDriver("no Vulkan driver offers a device".into()))?;
        let chosen = match wanted.map(str::trim) {
            None => best,
            Some(wanted) => (wanted.parse().ok().and_then(|index: usize| self.devices.get(index)))
                .or_else(|| {
                    self.devices
                        .iter()
                        .find(|device| wanted.len() > 1 && device.name.to_lowercase().contains(&wanted.to_lowercase()))
                })
                .ok_or_else(|| Error::NoSuchDevice {
                    wanted: wanted.to_owned(),
                    available: self
                        .devices
                        .iter()
                        .enumerate()
                        .map(|(index, device)| format!("{index}: {}", device.name))
                        .collect(),
                })?,
        };
        if chosen.minor_version == 0 {
            return Err(Error::Device(format!("{} has only Vulkan 1.0, and a replay needs 1.1", chosen.name)));
        }
        Ok(chosen.clone())
    }
}

impl Drop for Driver {
    fn drop(&mut self) {
        // SAFETY: every device holds the driver alive, so none is left.
        unsafe {
            if let Some((functions, messenger)) = &self.messenger {
                functions.destroy_debug_utils_messenger(*messenger, None);
            }
            self.instance.destroy_instance(None);
        }
        blame::set_latest(None);
    }
}
