//! Small pieces of Python source.

/// A parameter without its default value.
pub fn name_of(parameter: &str) -> &str {
    parameter.split('=').next().unwrap_or_default().trim()
}

pub fn call(name: &str, arguments: &[String]) -> String {
    format!("{name}({})", arguments.join(", "))
}

/// `text` as Python writes it.
pub fn literal(text: &str) -> String {
    format!("'{}'", text.replace('\\', "\\\\").replace('\'', "\\'"))
}
