//! A submission's exceptions and functions, as the Python host describes them.

use crate::record::Crash;
use serde::Deserialize;

/// How the cause of a crash begins that a newer Python would not have.
pub const OLD_PYTHON: &str = "Too old a Python";

#[derive(Clone, Debug, Default, Deserialize)]
pub struct Exception {
    pub kind: String,
    pub message: String,
    pub line: Option<u32>,
    pub traceback: String,
    pub in_strategy: bool,
    /// The module or global that was not found.
    pub missing: Option<String>,
    /// Whether that is a module of the standard library, absent from this machine.
    pub missing_is_standard: bool,
    /// Such as `Python 3.10`, where that version would not have raised it.
    pub needs_python: Option<String>,
}

impl Exception {
    pub fn to_crash(&self) -> Crash {
        let place = self.line.map(|line| format!(" in line {line}")).unwrap_or_default();
        Crash {
            cause: format!(
                "{}{place}",
                self.needs_python.as_ref().map_or(&self.kind[..], |_| OLD_PYTHON)
            ),
            detail: self.traceback.clone(),
            line: self.line,
            in_strategy: self.in_strategy,
        }
    }

    pub fn missing_global(&self) -> Option<&str> {
        self.missing.as_deref().filter(|_| self.kind == "NameError")
    }

    /// A newer Python counts as one: the file needs it, and it is not installed.
    pub fn missing_module(&self) -> Option<&str> {
        let module = self.missing.as_deref().filter(|_| self.kind == "ModuleNotFoundError");
        self.needs_python.as_deref().or(module)
    }
}

#[derive(Clone, Debug, Deserialize)]
pub struct Signature {
    pub line: u32,
    pub parameters: Vec<Parameter>,
    /// Whether it has `*args`.
    pub takes_any: bool,
    pub needs_keywords: bool,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
pub struct Parameter {
    pub name: String,
    /// As Python shows it.
    pub default: Option<String>,
}

impl Parameter {
    /// Reads `name` or `name=default`, as an assignment writes it.
    pub fn parse(text: &str) -> Parameter {
        let mut parts = text.splitn(2, '=').map(str::trim);
        let name = parts.next().unwrap_or_default().to_owned();
        Parameter { name, default: parts.next().map(|value| value.replace('"', "'")) }
    }
}

impl Signature {
    /// The first `count` parameters, as Python writes them.
    pub fn written(&self, count: usize) -> Vec<String> {
        let written = |parameter: &Parameter| match &parameter.default {
            Some(default) => format!("{}={default}", parameter.name),
            None => parameter.name.clone(),
        };
        self.parameters.iter().take(count).map(written).collect()
    }

    /// Whether it can be called with this many arguments.
    pub fn takes(&self, count: usize) -> bool {
        let required = self.parameters.iter().filter(|each| each.default.is_none()).count();
        let enough_room = self.takes_any || count <= self.parameters.len();
        required <= count && enough_room && !self.needs_keywords
    }
}
