//! The files that a worker may use, as Landlock rules.

use std::path::{Path, PathBuf};
use std::{env, mem};

use landlock::{
    ABI, Access, AccessFs, BitFlags, CompatLevel, Compatible, PathBeneath, PathFd, Ruleset, RulesetAttr,
    RulesetCreatedAttr, RulesetError, RulesetStatus, Scope,
};
use vkscope_system::worker::Setup;

/// The newest whose rights are all thought of here.
const NEWEST: ABI = ABI::V6;

#[derive(Clone, Copy)]
pub enum Grant {
    /// A file, or only the names in a folder.
    Input,
    /// A file, or all that is in a folder.
    Read,
    /// No links, pipes or devices can be made, so whoever reads the results finds only plain files.
    Write,
    Device,
}

impl Grant {
    fn rights(self, is_folder: bool) -> BitFlags<AccessFs> {
        use AccessFs::*;
        let rights = match self {
            Self::Input if is_folder => ReadDir.into(),
            Self::Input | Self::Read => ReadFile | ReadDir,
            Self::Write => {
                ReadFile | ReadDir | WriteFile | Truncate | MakeReg | MakeDir | RemoveFile | RemoveDir | Refer
            }
            Self::Device => ReadFile | ReadDir | WriteFile | Truncate | IoctlDev,
        };
        if is_folder { rights } else { rights & AccessFs::from_file(NEWEST) }
    }
}

pub struct Grants(Vec<(PathBuf, Grant)>);

impl Grants {
    pub fn of(setup: &Setup) -> Self {
        let mut grants = Self(Vec::new());
        grants.add(Grant::Input, &setup.inputs);
        grants.add(Grant::Read, &setup.input_folders);
        for capture in setup.inputs.iter().filter(|input| crate::is_gfxr(input)) {
            // It may name an asset file, which is looked for beside it.
            let beside = entries(&Path::new(".").join(capture).with_file_name(""));
            grants.add(Grant::Input, beside.filter(|file| file.extension().is_some_and(|ending| ending == "gfxa")));
        }
        // The commands look at what they would replace.
        grants.add(Grant::Input, setup.staged.iter().map(|file| &file.path));
        grants.add(Grant::Write, setup.staged.iter().map(|file| &file.unfinished));
        grants.add(Grant::Write, setup.outputs.iter().chain(&setup.temporary));
        grants
    }

    /// A path that does not exist is passed over.
    pub fn add(&mut self, grant: Grant, paths: impl IntoIterator<Item = impl Into<PathBuf>>) {
        self.0.extend(paths.into_iter().map(|path| (path.into(), grant)));
    }

    /// Returns false if the kernel cannot do it.
    pub fn enforce(self) -> Result<bool, RulesetError> {
        // Before Linux 5.19, Landlock lets no file move to another folder, which is how a dump is finished.
        let ruleset = Ruleset::default().set_compatibility(CompatLevel::HardRequirement);
        let Ok(ruleset) = ruleset.handle_access(AccessFs::from_all(ABI::V2)) else { return Ok(false) };
        let ruleset = ruleset.set_compatibility(CompatLevel::BestEffort).handle_access(AccessFs::from_all(NEWEST))?;
        let mut ruleset = ruleset.scope(Scope::Signal)?.create()?;
        for (path, grant) in self.0 {
            let Ok(file) = PathFd::new(&path) else { continue };
            // A pipe takes no rule, and needs none.
            let _ = (&mut ruleset).add_rule(PathBeneath::new(&file, grant.rights(path.is_dir())));
            if path.starts_with("/proc") {
                // A rule belongs to an inode, and the kernel makes a new one for a closed file of /proc at will.
                mem::forget(file);
            }
        }
        Ok(ruleset.restrict_self()?.ruleset != RulesetStatus::NotEnforced)
    }
}

/// Nothing if it is not a folder.
pub fn entries(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    folder.read_dir().into_iter().flatten().flatten().map(|entry| entry.path())
}

/// Those of a variable that lists them as `PATH` does.
pub fn paths_in(variable: &str) -> Vec<PathBuf> {
    let list = env::var_os(variable).unwrap_or_default();
    env::split_paths(&list).filter(|path| !path.as_os_str().is_empty()).collect()
}
