//! The teacher's tables and wishes for one run. They are kept in the folder, so that the desk
//! and `merge` work from the same ones.

use super::table;
use crate::class::say;
use crate::class::store::{FORMAT, Store};
use anyhow::{Context, Result, ensure};
use piskvorky::decoding::CodePage;
use serde::{Deserialize, Serialize};
use std::fs;
use std::path::{Path, PathBuf};

pub const OVERRIDES: &str = "overrides.csv";
pub const TABLES: &str = "tables.json";
/// Where `merge` puts the overrides that the shards were run with.
pub const FROM_SHARDS: &str = "shard-overrides";

#[derive(clap::Args)]
#[group(id = "gradebook")]
pub struct Options {
    /// A CSV of everyone enrolled, with the columns id and name, to show who handed in nothing
    #[arg(long, value_name = "FILE")]
    roster: Option<PathBuf>,
    /// A CSV of your own grades: id or student, points, adjust, remark, file; may be repeated
    /// [default: overrides.csv in --out]
    #[arg(long, value_name = "FILE")]
    overrides: Vec<PathBuf>,
    /// Also write grades-excel.csv, with semicolons and decimal commas
    #[arg(long)]
    czech_excel: bool,
    /// Also write feedback.zip, for Moodle's upload of feedback files
    #[arg(long)]
    feedback_zip: bool,
    /// Moodle's offline grading worksheet, to fill in as grades-moodle.csv
    #[arg(long, value_name = "FILE")]
    moodle: Option<PathBuf>,
    /// The title of the worksheet's column for the grade [default: Grade or Známka]
    #[arg(long, value_name = "TITLE", requires = "moodle")]
    moodle_column: Option<String>,
    /// The export of Canvas's gradebook, to fill in as grades-canvas.csv
    #[arg(long, value_name = "FILE")]
    canvas: Option<PathBuf>,
    /// The title of the assignment's column there [default: the only assignment]
    #[arg(long, value_name = "TITLE", requires = "canvas")]
    canvas_column: Option<String>,
    /// The export of an IS MU notebook, to fill in as grades-notebook.txt
    #[arg(long, value_name = "FILE")]
    notebook: Option<PathBuf>,
    /// The export's column for the content, from 1 [default: the empty one at the end]
    #[arg(long, value_name = "N", requires = "notebook")]
    #[arg(value_parser = clap::value_parser!(u8).range(2..))]
    notebook_column: Option<u8>,
    /// Of names and tables that are not Unicode [default: cp852 for names, a guess for tables]
    #[arg(long, value_name = "NAME")]
    pub encoding: Option<CodePage>,
}

impl Options {
    pub fn files(&self) -> impl Iterator<Item = &PathBuf> {
        let single = [&self.roster, &self.moodle, &self.canvas, &self.notebook];
        single.into_iter().flatten().chain(&self.overrides)
    }
}

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Tables {
    format: u32,
    pub roster: Option<Text>,
    /// Those given by `--overrides`.
    pub overrides: Vec<Text>,
    pub moodle: Option<Text>,
    pub moodle_column: Option<String>,
    pub canvas: Option<Text>,
    pub canvas_column: Option<String>,
    pub notebook: Option<Text>,
    pub notebook_column: Option<u8>,
    pub czech_excel: bool,
    pub feedback_zip: bool,
    #[serde(skip)]
    encoding: Option<CodePage>,
    /// Some while a merge has yet to write them to the folder.
    #[serde(skip)]
    from_shards: Option<Vec<Text>>,
}

/// A table's file, as text.
#[derive(Clone, Serialize, Deserialize)]
pub struct Text {
    /// Such as "the roster in/roster.csv".
    pub name: String,
    pub text: String,
}

impl Text {
    fn read(what: &str, path: &Path, encoding: Option<CodePage>) -> Result<Text> {
        let name = format!("the {what} {}", path.display());
        let text = table::read(path, encoding).with_context(|| format!("cannot use {name}"))?;
        Ok(Text { name, text })
    }

    pub fn parse<T>(&self, parse: impl FnOnce(&str) -> Result<T>) -> Result<T> {
        parse(&self.text).with_context(|| format!("cannot use {}", self.name))
    }
}

impl Tables {
    pub fn read(options: &Options, out: &Path) -> Result<Tables> {
        let is_given = |name| {
            let path = out.join(name).canonicalize().ok();
            path.is_some() && options.files().any(|file| file.canonicalize().ok() == path)
        };
        for name in super::exports::NAMES {
            ensure!(!is_given(name), "each run writes {name} anew; give a copy of it");
        }
        if !options.overrides.is_empty() && out.join(OVERRIDES).exists() && !is_given(OVERRIDES) {
            let unread = out.join(OVERRIDES);
            say(&format!("Warning: {} is not read, as --overrides is given.", unread.display()));
        }
        let read = |what, path: &Option<PathBuf>| {
            path.as_ref().map(|path| Text::read(what, path, options.encoding)).transpose()
        };
        let overrides = options.overrides.iter();
        Ok(Tables {
            format: FORMAT,
            roster: read("roster", &options.roster)?,
            overrides: (overrides.map(|path| Text::read("overrides", path, options.encoding)))
                .collect::<Result<_>>()?,
            moodle: read("worksheet", &options.moodle)?,
            moodle_column: options.moodle_column.clone(),
            canvas: read("gradebook", &options.canvas)?,
            canvas_column: options.canvas_column.clone(),
            notebook: read("notebook export", &options.notebook)?,
            notebook_column: options.notebook_column,
            czech_excel: options.czech_excel,
            feedback_zip: options.feedback_zip,
            encoding: options.encoding,
            from_shards: None,
        })
    }

    /// Those of the latest run in `folder`. Version 0.1.0 kept none.
    pub fn of_last_run(folder: &Path) -> Result<Tables> {
        let path = folder.join(TABLES);
        let read = || {
            let tables: Tables = serde_json::from_slice(&fs::read(&path)?)?;
            ensure!(tables.format == FORMAT, "its format is {}, not {FORMAT}", tables.format);
            Ok(tables)
        };
        let damaged =
            || format!("cannot read {}, which `grader class` writes anew", path.display());
        if path.exists() { read().with_context(damaged) } else { Ok(Tables::default()) }
    }

    /// The teacher's own overrides for `folder`.
    pub fn own_overrides(&self, folder: &Path) -> Result<Vec<Text>> {
        let beside = folder.join(OVERRIDES);
        match self.overrides.is_empty() && beside.exists() {
            true => Ok(vec![Text::read("overrides", &beside, self.encoding)?]),
            false => Ok(self.overrides.clone()),
        }
    }

    pub fn shard_overrides(&self, folder: &Path) -> Result<Vec<Text>> {
        if let Some(texts) = &self.from_shards {
            return Ok(texts.clone());
        }
        let items = fs::read_dir(folder.join(FROM_SHARDS)).into_iter().flatten().flatten();
        let mut paths: Vec<PathBuf> = items.map(|item| item.path()).collect();
        paths.retain(|path| path.extension().is_some_and(|it| it == "csv"));
        paths.sort();
        paths.iter().map(|path| Text::read("overrides", path, self.encoding)).collect()
    }

    /// Takes the overrides that each shard was run with.
    pub fn inherit_overrides(&mut self, shards: &[PathBuf]) -> Result<()> {
        let mut texts: Vec<Text> = Vec::new();
        for shard in shards {
            let theirs = Tables { encoding: self.encoding, ..Tables::of_last_run(shard)? };
            for text in [theirs.own_overrides(shard)?, theirs.shard_overrides(shard)?].concat() {
                if texts.iter().all(|known| known.text != text.text) {
                    let name = format!("{}, of the shard {}", text.name, shard.display());
                    texts.push(Text { name, ..text });
                }
            }
        }
        self.from_shards = Some(texts);
        Ok(())
    }

    pub fn save(&self, store: &Store) -> Result<()> {
        if let Some(texts) = &self.from_shards {
            let folder = store.root.join(FROM_SHARDS);
            let names = (1..).map(|number| format!("{FROM_SHARDS}/{number}.csv"));
            for (name, text) in names.clone().zip(texts) {
                fs::create_dir_all(&folder)?;
                store.write(&name, &text.text)?;
            }
            let mut older = names.skip(texts.len());
            while older.next().is_some_and(|name| fs::remove_file(store.root.join(name)).is_ok()) {}
        }
        store.write(TABLES, serde_json::to_vec(self)?)
    }
}
