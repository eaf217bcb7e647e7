//! The site's files that are not in this program: the grader built for WebAssembly, and Pyodide.

use anyhow::{Context, Result, ensure};
use std::fs;
use std::path::{Path, PathBuf};

const VERSION: &str = env!("CARGO_PKG_VERSION");
const HOW_TO_GET: &str = "This grader came without them, as one that cargo installs does. Install \
    the wheel with pip, which has them. Or run `.ci/site FOLDER` in the project's repository, and \
    give that folder with --site-files";

pub fn find(given: Option<PathBuf>) -> Result<PathBuf> {
    let named = given.or_else(|| std::env::var_os("PISKVORKY_SITE").map(PathBuf::from));
    let beside_program =
        || Some(std::env::current_exe().ok()?.parent()?.parent()?.join("share/piskvorky/site"));
    let folder = named.or_else(beside_program).unwrap_or_default();
    let version = fs::read_to_string(folder.join("version")).ok();
    let version = version.with_context(|| {
        format!("the site's files are not in {}. {HOW_TO_GET}", folder.display())
    })?;
    let (version, shown) = (version.trim(), folder.display());
    ensure!(
        version == VERSION,
        "the site's files in {shown} are of version {version}, not {VERSION}"
    );
    Ok(folder)
}

pub fn copy(from: &Path, to: &Path) -> std::io::Result<()> {
    fs::create_dir_all(to)?;
    for item in fs::read_dir(from)? {
        let item = item?;
        match item.path().is_dir() {
            true => copy(&item.path(), &to.join(item.file_name()))?,
            // Read first, since copying a file onto itself would empty it.
            false => fs::write(to.join(item.file_name()), fs::read(item.path())?)?,
        }
    }
    Ok(())
}
