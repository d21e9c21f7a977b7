//! The two drivers that `diff`, `reduce` and `debug` compare.

use std::path::{Path, PathBuf};

use vkscope::regression::Side;

use crate::failure::{BAD_INPUT, Failure};
use crate::test::launcher;

#[derive(clap::Args)]
pub struct SideArguments {
    /// The device for both: its index in `vkscope doctor`, or part of its name
    #[arg(long)]
    device: Option<String>,
    /// The device for A
    #[arg(long, value_name = "DEVICE")]
    device_a: Option<String>,
    /// The device for B
    #[arg(long, value_name = "DEVICE")]
    device_b: Option<String>,
    /// The driver manifest for A, as in VK_DRIVER_FILES
    #[arg(long, value_name = "JSON")]
    driver_a: Option<PathBuf>,
    /// The driver manifest for B
    #[arg(long, value_name = "JSON")]
    driver_b: Option<PathBuf>,
    /// Replay A under this command, such as a script that sets up a driver, or "env NAME=VALUE"
    #[arg(long, value_name = "COMMAND")]
    under_a: Option<String>,
    /// Replay B under this command
    #[arg(long, value_name = "COMMAND")]
    under_b: Option<String>,
}

impl SideArguments {
    pub fn resolve(&self, [a, b]: [&Path; 2]) -> Result<[Side; 2], Failure> {
        Ok([
            self.side(a, &self.device_a, &self.driver_a, &self.under_a)?,
            self.side(b, &self.device_b, &self.driver_b, &self.under_b)?,
        ])
    }

    pub fn files(&self) -> impl Iterator<Item = &Path> {
        self.driver_a.iter().chain(&self.driver_b).map(PathBuf::as_path)
    }

    /// Whether B runs on another driver than this process would load.
    pub fn b_has_own_driver(&self) -> bool {
        self.driver_b.is_some() || self.under_b.is_some()
    }

    /// Whether any flag is for one side alone.
    pub fn are_apart(&self) -> bool {
        self.name_b() || self.device_a.is_some() || self.driver_a.is_some() || self.under_a.is_some()
    }

    pub fn shared_device(&self) -> Option<String> {
        self.device.clone()
    }

    pub fn name_b(&self) -> bool {
        self.b_has_own_driver() || self.device_b.is_some()
    }

    fn side(
        &self,
        capture: &Path,
        device: &Option<String>,
        driver: &Option<PathBuf>,
        under: &Option<String>,
    ) -> Result<Side, Failure> {
        let unreadable = |path: &Path, cause| {
            Failure::new(BAD_INPUT, format_args!("cannot read {}: {cause}", path.display())).caused_by(&cause)
        };
        capture.metadata().map_err(|cause| unreadable(capture, cause))?;
        let mut launcher = launcher()?;
        if let Some(driver) = driver {
            let driver = driver.canonicalize().map_err(|cause| unreadable(driver, cause))?;
            launcher.environment =
                ["VK_DRIVER_FILES", "VK_ICD_FILENAMES"].map(|it| (it.into(), driver.clone().into())).into();
        }
        if let Some(under) = under {
            let unclosed = || Failure::new(BAD_INPUT, format_args!("a quote is not closed in: {under}"));
            launcher.under = shlex::split(under).ok_or_else(unclosed)?.into_iter().map(Into::into).collect();
        }
        let mut side = Side::new(capture.into(), launcher);
        side.device = device.clone().or(self.device.clone());
        Ok(side)
    }
}
