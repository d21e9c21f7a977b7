//! `vkscope doctor`

use std::io::{self, Write};
use std::process::{Command, ExitCode, Stdio};

use serde::Serialize;
use serde_json::{Value, json};
use vkscope::worker::confinement::{self, Enforced, OFF_VARIABLE};
use vkscope::{CallLog, Capture, Diagnosis, FoundDevice, Recording};

use crate::failure::{DEVICE_FAILED, Failure, Outcome};
use crate::terminal::{Table, api_version, counted, device, json};
use crate::worker;

#[derive(clap::Args)]
pub struct Arguments {
    /// Print one JSON document
    #[arg(long)]
    json: bool,
    /// Only use Vulkan, as the program that the capture layer is tried on
    #[arg(long, hide = true)]
    probe: bool,
}

#[derive(Serialize)]
struct Check {
    name: &'static str,
    ok: bool,
    /// Whether capture or replay is impossible without it.
    required: bool,
    detail: String,
    remedies: Vec<String>,
}

impl Check {
    fn new(name: &'static str, finding: Result<String, String>, remedies: &[&str]) -> Self {
        let ok = finding.is_ok();
        let remedies = if ok { Vec::new() } else { remedies.iter().map(|&remedy| remedy.into()).collect() };
        Self { name, ok, required: true, detail: finding.unwrap_or_else(|problem| problem), remedies }
    }
}

pub fn run(arguments: &Arguments, out: &mut impl Write) -> Outcome {
    let diagnosis = Diagnosis::run();
    if arguments.probe {
        return Ok(ExitCode::SUCCESS);
    }
    let checks = checks(&diagnosis);
    let devices = diagnosis.loader.iter().flat_map(|loader| &loader.devices).flatten().collect::<Vec<_>>();
    if arguments.json {
        let devices: Vec<_> = devices.iter().enumerate().map(|(index, found)| device_json(index, found)).collect();
        json::document(out, &json!({ "checks": checks, "devices": devices }))?;
    } else {
        print(&checks, &devices, out)?;
    }
    match checks.iter().find(|check| check.required && !check.ok) {
        None => Ok(ExitCode::SUCCESS),
        Some(Check { name, detail, remedies, .. }) => {
            let failure = Failure::new(DEVICE_FAILED, format_args!("no working {name}: {detail}"));
            Err(remedies.iter().fold(failure, Failure::suggest))
        }
    }
}

fn checks(diagnosis: &Diagnosis) -> Vec<Check> {
    let found = diagnosis.loader.as_ref().map(|loader| format!("Vulkan {}", api_version(loader.api_version)));
    let install = "sudo apt install libvulkan1   (Fedora: vulkan-loader, Arch: vulkan-icd-loader)";
    let mut checks = vec![Check::new("loader", found.map_err(Clone::clone), &[install])];
    let Ok(loader) = &diagnosis.loader else { return checks };

    let driver = driver_check(diagnosis, &loader.devices);
    let has_driver = driver.ok;
    checks.push(driver);
    if has_driver {
        let remedies = ["unset VKSCOPE_DISABLE", "VK_LOADER_DEBUG=layer vkscope capture -o test.vkcap -- vulkaninfo"];
        checks.push(Check::new("capture layer", try_capture(), &remedies));
    }

    let found = loader.validation_layer.map(|version| format!("Vulkan {}", api_version(version)));
    let found = found.ok_or_else(|| "not installed; only --validate needs it".into());
    let install = "sudo apt install vulkan-validationlayers   (Fedora, Arch: vulkan-validation-layers)";
    checks.push(Check { required: false, ..Check::new("validation layer", found, &[install]) });
    checks.push(Check { required: false, ..confinement_check(diagnosis) });
    checks
}

/// A driver that fails only in a worker would go unnoticed, since the loader then offers the other drivers.
fn confinement_check(diagnosis: &Diagnosis) -> Check {
    let lacking = |problem: &str, remedy: &str| Check::new("confinement", Err(problem.into()), &[remedy]);
    let contain = "replay a stranger's capture in a container or a virtual machine";
    if !cfg!(target_os = "linux") {
        return lacking("only Linux has it", contain);
    }
    if !confinement::is_on() {
        return lacking(&format!("{OFF_VARIABLE} turns it off"), &format!("unset {OFF_VARIABLE}"));
    }
    match worker::examine() {
        Err(error) => lacking(&format!("a confined worker failed: {error}"), confinement::SUGGESTION),
        Ok((_, devices)) if devices != worker::usable_devices(diagnosis) => {
            let devices = if devices.is_empty() { "none".into() } else { devices.join(", ") };
            lacking(&format!("a confined worker finds other devices: {devices}"), confinement::SUGGESTION)
        }
        Ok((Enforced { files: false, .. }, _)) => {
            lacking("a replay can use all your files; Landlock needs Linux 5.19, and must be enabled", contain)
        }
        Ok((Enforced { system_calls: false, .. }, _)) => {
            lacking("a replay can use the network, since seccomp filters do not work here", contain)
        }
        Ok(_) => Check::new("confinement", Ok("replays run under Landlock and seccomp".into()), &[]),
    }
}

fn driver_check(diagnosis: &Diagnosis, devices: &Result<Vec<FoundDevice>, String>) -> Check {
    let mut found = devices.as_ref().map_err(Clone::clone).and_then(|devices| {
        match devices.iter().filter(|device| device.problem.is_none()).count() {
            0 => Err("no device can be opened".into()),
            usable => Ok(counted(usable as u64, "usable device")),
        }
    });
    let install = "sudo apt install mesa-vulkan-drivers   (it includes lavapipe, which needs no GPU)";
    let Some(variable) = diagnosis.driver_variable else { return Check::new("driver", found, &[install]) };

    let (Ok(detail) | Err(detail)) = &mut found;
    *detail += &format!("; {variable} chooses the drivers");
    for file in &diagnosis.missing_driver_files {
        *detail += &format!(", and {} does not exist", file.display());
    }
    Check::new("driver", found, &[&format!("unset {variable}"), install])
}

/// Records a child that makes a device, and decodes the result.
fn try_capture() -> Result<String, String> {
    let attempt = || -> Result<String, Box<dyn std::error::Error>> {
        let folder = tempfile::tempdir()?;
        let mut probe = Command::new(crate::worker::own_file()?);
        probe.args(["doctor", "--probe"]).stdin(Stdio::null()).stdout(Stdio::null());
        let recorded = Recording::start(probe, &folder.path().join("probe.vkcap"))?.wait(|_| true)?;
        if !recorded.status.success() {
            return Err(format!("a program failed under it ({})", recorded.status).into());
        }
        if let Some(error) = recorded.lost.into_iter().next() {
            return Err(error.into());
        }
        let process = recorded.processes.first().ok_or("the loader did not load it")?;
        if process.summary.devices.is_empty() {
            return Err("it loaded, but recorded no device".into());
        }
        CallLog::new(&Capture::open(&process.path)?).verify(|_, _| {})?;
        Ok(format!("recorded {} of a test program", counted(process.summary.calls, "call")))
    };
    attempt().map_err(|error| error.to_string())
}

fn print(checks: &[Check], devices: &[&FoundDevice], out: &mut impl Write) -> io::Result<()> {
    let mut table = Table::untitled();
    for check in checks {
        let verdict = match (check.ok, check.required) {
            (true, _) => "ok",
            (false, true) => "FAILED",
            (false, false) => "missing",
        };
        table.row([&verdict, &check.name, &check.detail]);
        // The remedies for a required check come with the error.
        for remedy in check.remedies.iter().filter(|_| !check.required) {
            table.row([&"", &"", &format_args!("try: {remedy}")]);
        }
    }
    table.print(out)?;
    if devices.is_empty() {
        return Ok(());
    }

    let mut table = Table::new(["device", "name", "type", "Vulkan", "driver"]).align_right(&[0]);
    for (index, FoundDevice { info, kind, problem, .. }) in devices.iter().enumerate() {
        let problem = problem.as_ref().map(|problem| format!(" ({problem})")).unwrap_or_default();
        table.row([&index, &info.name, kind, &api_version(info.api_version), &(device::driver(info) + &problem)]);
    }
    writeln!(out)?;
    table.print(out)
}

fn device_json(index: usize, found: &FoundDevice) -> Value {
    let mut value = device::to_json(&found.info);
    value["index"] = index.into();
    value["type"] = found.kind.into();
    value["problem"] = found.problem.clone().into();
    value
}
