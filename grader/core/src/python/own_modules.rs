//! The modules beside a submitted file that it imports. The rest of its folder may hold
//! classmates' files, and stays closed.

use anyhow::Result;
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

/// More than any homework has, so that a chain of imports cannot hold the check up.
const MOST_FILES: usize = 40;

#[derive(Default)]
pub struct OwnModules {
    /// Their source files, relative to the submission's folder.
    pub files: BTreeSet<PathBuf>,
    /// What they import in turn, by absolute name.
    pub imports: BTreeSet<String>,
}

impl OwnModules {
    /// `imports_of` lists the imports in a file, if that is one of the submission's other files.
    pub fn find(
        imports: &[String],
        imports_of: impl Fn(&Path) -> Result<Option<Vec<String>>>,
    ) -> Result<OwnModules> {
        let mut found = OwnModules::default();
        let mut pending: Vec<PathBuf> =
            imports.iter().flat_map(|name| candidates(Path::new(""), name)).collect();
        while let Some(file) = pending.pop().filter(|_| found.files.len() < MOST_FILES) {
            if !found.files.contains(&file)
                && let Some(imports) = imports_of(&file)?
            {
                let package = file.parent().unwrap_or(Path::new(""));
                pending.extend(imports.iter().flat_map(|name| candidates(package, name)));
                found.imports.extend(imports.into_iter().filter(|name| !name.starts_with('.')));
                found.files.insert(file);
            }
        }
        Ok(found)
    }

    /// The files and package folders that lie in the submission's folder itself.
    pub fn entries(&self) -> BTreeSet<&Path> {
        self.files.iter().filter_map(|file| file.iter().next()).map(Path::new).collect()
    }

    /// The dotted names of the modules, and of the packages that they lie in.
    pub fn names(&self) -> BTreeSet<String> {
        let paths = self.files.iter().flat_map(|file| file.ancestors());
        let dotted = |path: &Path| path.with_extension("").to_string_lossy().replace('/', ".");
        paths.map(dotted).filter(|name| !name.is_empty() && !name.ends_with("__init__")).collect()
    }
}

/// The files that Python may read when a module in `package` imports `name`.
fn candidates(package: &Path, name: &str) -> Vec<PathBuf> {
    let dotted = name.trim_start_matches('.');
    let base = match name.len() - dotted.len() {
        0 => Some(Path::new("")),
        dots => package.ancestors().nth(dots - 1),
    };
    let Some(mut path) = base.map(Path::to_owned) else { return Vec::new() };
    let mut files = Vec::new();
    for part in dotted.split('.') {
        path.push(part);
        files.extend([path.join("__init__.py"), path.with_extension("py")]);
    }
    files
}
