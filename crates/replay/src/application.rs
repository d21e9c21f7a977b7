//! The names and versions that the program gave its instances.
//!
//! Drivers choose workarounds by them, so each device is made on an instance that has those of the program's own.

use std::ffi::CString;
use std::rc::Rc;

use ash::vk as raw;
use vkscope_capture_format::{Capture, Record, Summary};
use vkscope_registry::{Arena, Args, Arguments, Call, args};
use vkscope_state::State;

use crate::driver::Driver;
use crate::{Error, Map, Options};

#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub struct Application {
    name: Option<CString>,
    version: u32,
    engine_name: Option<CString>,
    engine_version: u32,
}

impl Application {
    /// The application of the capture's first instance. If the file is damaged there, the replay itself will say so.
    pub fn first_in(capture: &Capture) -> Self {
        let (mut records, arena) = (capture.records_without_contents(), Arena::default());
        while let Ok(Some((_, record))) = records.next() {
            if let Record::Call { command, arguments, .. } = record {
                let call = (command == args::CreateInstance::ID).then(|| Call::decode(command, arguments, &arena).ok());
                if call.is_some() || command == args::CreateDevice::ID {
                    return call.flatten().and_then(|call| Self::of(&call)).unwrap_or_default().1;
                }
            }
        }
        Self::default()
    }

    /// With the id of the instance, if the call makes one.
    fn of(call: &Call) -> Option<(u64, Self)> {
        let Args::CreateInstance(a) = call.args() else { return None };
        let application = a.create_info.get()?.application_info.get().map(|info| Self {
            name: info.application_name.c_str().map(CString::from),
            version: info.application_version,
            engine_name: info.engine_name.c_str().map(CString::from),
            engine_version: info.engine_version,
        });
        Some((a.instance.get()?.0, application.unwrap_or_default()))
    }

    pub fn info(&self, api_version: u32) -> raw::ApplicationInfo<'_> {
        let pointer = |name: &Option<CString>| name.as_ref().map_or(std::ptr::null(), |name| name.as_ptr());
        raw::ApplicationInfo {
            p_application_name: pointer(&self.name),
            application_version: self.version,
            p_engine_name: pointer(&self.engine_name),
            engine_version: self.engine_version,
            api_version,
            ..Default::default()
        }
    }
}

/// The instances beyond the first. Captured instances with the same names and versions share one.
#[derive(Default)]
pub struct Instances {
    captured: Map<u64, Application>,
    made: Map<Application, Rc<Driver>>,
}

impl Instances {
    pub fn track(&mut self, call: &Call) {
        self.captured.extend(Application::of(call));
    }

    /// The instance to make a device on, for a physical device of the program's.
    pub fn owning(
        &mut self,
        state: &State,
        physical: u64,
        (first, options, summary): (&Rc<Driver>, &Options, &Summary),
    ) -> Result<Rc<Driver>, Error> {
        let application = state.object(physical).and_then(|object| self.captured.get(&object.owner?));
        let Some(application) = application.filter(|application| **application != first.application) else {
            return Ok(first.clone());
        };
        if let Some(made) = self.made.get(application) {
            return Ok(made.clone());
        }
        let driver = Rc::new(Driver::load_as(options, summary, application.clone(), Some(first))?);
        self.made.insert(application.clone(), driver.clone());
        Ok(driver)
    }
}
